//! A small seeded sample of the campaign is held to the same bands as the whole.

use std::process::Command;

use serde_json::Value;

#[test]
fn four_campaigns_to_the_second_guardian_hold_every_band() {
    let out = tempfile::tempdir().unwrap();
    let run = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(["balance", "--json", "--seeds", "4", "--to", "30", "--out"])
        .arg(out.path())
        .output()
        .unwrap();
    let printed = String::from_utf8(run.stdout).unwrap();
    let bands: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let outside: Vec<&Value> = bands.iter().filter(|band| band["holds"] != true).collect();
    assert!(outside.is_empty(), "{outside:#?}");
    assert!(run.status.success());
    for measure in
        ["Kill a Normal", "Kill a Boss", "Slowest over fastest", "Time to the first boss"]
    {
        let measured = |band: &Value| band["measure"].as_str().unwrap().starts_with(measure);
        assert!(bands.iter().any(measured), "{measure} is missing");
    }
    for chart in ["kill-times.svg", "deaths.svg", "time.svg"] {
        assert!(std::fs::read_to_string(out.path().join(chart)).unwrap().contains("<polyline"));
    }
}
