//! `lab fuzz`

use std::fs;

use serde_json::json;

use crate::desk::{Desk, column, json_lines, number};

#[test]
fn a_few_hundred_damaged_files_do_no_harm_and_many_of_them_are_played() {
    let rows = Desk::new().rows("fuzz --count 450");
    assert_eq!(
        column(&rows, "kind"),
        json!(["save", "replay", "content", "pack", "run", "profile", "code"])
    );
    assert_eq!(column(&rows, "cases"), json!([120, 60, 120, 60, 30, 30, 30]));
    assert!(rows.iter().all(|row| number(&row["accepted"]) > number(&row["cases"]) / 5.0));
}

#[test]
fn the_fuzzer_outlives_a_case_that_runs_out_of_memory_and_keeps_its_file() {
    let desk = Desk::new();
    let output = desk.run("fuzz --from 5 --count 2 --memory 0 --out found --json");
    assert_eq!(output.status.code(), Some(1));
    let rows = json_lines(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(column(&rows[..2], "case"), json!([5, 6]));
    assert!(rows[0]["cause"].as_str().unwrap().contains("memory allocation"), "{}", rows[0]);
    assert_eq!(fs::read_dir(desk.path().join("found")).unwrap().count(), 2);
}
