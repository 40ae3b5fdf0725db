//! Recording a run, and `lab replay`.

use serde_json::json;

use crate::desk::{Desk, json_lines, number};

#[test]
fn a_recorded_run_replays_and_an_altered_one_names_its_first_differing_tick() {
    let desk = Desk::new();
    assert_eq!(desk.rows("autoplay --to 2 --record run.json"), desk.rows("autoplay --to 2"));
    let whole = &desk.rows("replay run.json")[0];
    assert!(whole["matches"] == true && whole["played"] == whole["ticks"], "{whole}");
    assert_eq!(whole["changed_content"], json!([]));
    assert_eq!(desk.rows("replay run.json --until 90 --save at.json")[0]["played"], 90);
    assert_eq!(desk.text("check at.json"), "at.json: no faults\n");

    desk.edit("run.json", "/commands/0", json!({ "after": 0, "command": { "assist": 0.5 } }));
    let output = desk.run("replay run.json");
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(text.starts_with("run.json: the first tick that differs is 1; what differs: ship"));
}

#[test]
fn replay_says_which_content_has_changed() {
    let desk = Desk::new();
    desk.text("autoplay --to 1 --record run.json");
    desk.edit("content/ship.json", "/flight/grip", json!(1.25));
    let output = desk.run("replay run.json --content content --json");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("other content in ship.json"));
    let row = &json_lines(&String::from_utf8_lossy(&output.stdout))[0];
    assert!(number(&row["tick"]) < 60.0 && row["parts"][0] == "ship", "{row}");
}
