//! `lab story`, and `lab check` on a story.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const HARBOUR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../story/tests/story/harbour.json");

/// Runs the lab with `written` as a file after the other arguments.
fn lab(arguments: &[&str], written: &Value) -> Output {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("written.json");
    fs::write(&file, written.to_string()).unwrap();
    Command::new(env!("CARGO_BIN_EXE_lab")).args(arguments).arg(file).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn story_prints_what_fires_in_each_turn() {
    let moments = json!([{ "at": "tarn" }, { "choose": "decline" }, { "choose": "retire" }]);
    let turns = lines(&lab(&["--json", "story", HARBOUR], &moments));
    assert_eq!(
        (&turns[0]["fired"], &turns[0]["choices"]),
        (&json!(["greet"]), &json!(["accept", "decline"]))
    );
    assert_eq!(
        (&turns[1]["flags"]["trust"], &turns[2]["ending"]),
        (&json!(-1.0), &json!("stranger"))
    );
}

#[test]
fn story_names_the_moment_that_makes_no_sense() {
    let output = lab(&["story", HARBOUR], &json!([{}, { "at": "atlantis" }]));
    assert!(!output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("moment [1]: there is no place `atlantis`")
    );
}

#[test]
fn check_takes_a_lone_story_and_prints_every_fault() {
    let event = |action: Value| json!({ "id": "go", "when": { "on": "arrive", "place": "anywhere" }, "do": [action] });
    let sound = json!({ "storyVersion": 1, "events": [event(json!({ "recruit": "anyone" }))] });
    assert!(lab(&["check"], &sound).status.success());

    let events = [event(json!({ "show": "nothing" })), event(json!({ "tell": "[b]" }))];
    let output = lab(&["--json", "check"], &json!({ "storyVersion": 1, "events": events }));
    let places: Vec<Value> = lines(&output).iter().map(|fault| fault["place"].clone()).collect();
    assert_eq!(places, ["events[0].do[0].show", "events[1].do[0].tell", "events[1].id"]);
    assert_eq!(output.status.code(), Some(1));
}
