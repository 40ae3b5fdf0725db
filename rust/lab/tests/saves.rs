//! `lab kill-saves`, and `lab check` on the files that a player keeps.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sim/tests/fixtures");

/// The exit code and the JSON lines.
fn lab(args: &[&str]) -> (Option<i32>, Vec<Value>) {
    let output = Command::new(env!("CARGO_BIN_EXE_lab")).args(args).arg("--json").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (output.status.code(), lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// The exit code, and one key of each line, for a file of this name and text.
fn check(file: &str, text: &str, key: &str) -> (Option<i32>, Value) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::write(&path, text).unwrap();
    let (code, rows) = lab(&["check", path.to_str().unwrap()]);
    (code, rows.iter().map(|row| row[key].clone()).collect())
}

fn fixture(file: &str) -> String {
    fs::read_to_string(Path::new(FIXTURES).join(file)).unwrap()
}

#[test]
fn killing_a_saving_process_loses_nothing() {
    let (code, rows) = lab(&["kill-saves", "--count", "12"]);
    assert_eq!((code, &rows[0]["kills"]), (Some(0), &json!(12)));
    assert!(rows[0]["saves"].as_u64() >= Some(24));
}

#[test]
fn check_names_every_fault_of_a_save() {
    let mut save: Value = serde_json::from_str(&fixture("save-format-1.json")).unwrap();
    save["state"]["player"]["vitals"]["hull"]["current"] = json!(-1);
    save["state"]["system"]["layout"]["level"] = json!(0);
    let places = json!(["player.vitals.hull", "system.layout.level"]);
    assert_eq!(check("a.json", &save.to_string(), "place"), (Some(1), places));
    save["version"] = json!(99);
    assert_eq!(check("a.json", &save.to_string(), "place"), (Some(1), json!(["version"])));
}

#[test]
fn check_passes_a_save_with_missing_content_and_says_what_it_is() {
    let save = fixture("save-format-1.json").replace("\"warden\"", "\"dragon\"");
    let note = json!(["there is no enemy `dragon`; what needs it is set aside"]);
    assert_eq!(check("a.json", &save, "cause"), (Some(0), note));
}

#[test]
fn check_takes_settings_and_a_lone_content_file() {
    assert_eq!(
        check("settings.json", &fixture("settings-format-1.json"), "place"),
        (Some(0), json!([]))
    );
    assert_eq!(check("settings.json", r#"{"shake": 7}"#, "place"), (Some(1), json!(["shake"])));
    assert_eq!(
        check("pilot.JSON", r#"{"max_level": -1}"#, "place"),
        (Some(1), json!(["max_level"]))
    );
}

#[test]
fn check_plays_a_replay_through() {
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/../autopilot/tests/golden/late.json");
    assert_eq!(lab(&["check", golden]), (Some(0), vec![]));
    let mut replay: Value = serde_json::from_slice(&fs::read(golden).unwrap()).unwrap();
    replay["start"]["progress"]["credits"] = json!(123_456);
    assert_eq!(check("a.json", &replay.to_string(), "place"), (Some(1), json!(["checksums"])));
}
