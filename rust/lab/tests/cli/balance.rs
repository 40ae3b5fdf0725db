//! A small seeded sample of the campaign is held to the same bands as the whole.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use suns_game::Content;

#[test]
fn a_campaign_of_each_ship_to_the_second_guardian_holds_every_band() {
    let out = tempfile::tempdir().unwrap();
    let run = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(["balance", "--json", "--seeds", "8", "--to", "30", "--out"])
        .arg(out.path())
        .output()
        .unwrap();
    let printed = String::from_utf8(run.stdout).unwrap();
    let bands: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let outside: Vec<&Value> = bands.iter().filter(|band| band["holds"] != true).collect();
    assert!(outside.is_empty(), "{outside:#?}");
    assert!(run.status.success());
    for measure in [
        "Kill a Normal",
        "Kill a Boss",
        "Any weapon in its best fight",
        "Time to the first boss",
        "Longest stretch",
        "Time before the clear",
        "Systems that are plain",
    ] {
        let measured = |band: &Value| band["measure"].as_str().unwrap().starts_with(measure);
        assert!(bands.iter().any(measured), "{measure} is missing");
    }
    let page = std::fs::read_to_string(out.path().join("bands.md")).unwrap();
    for id in ["siege", "raiders", "charted", "warden"] {
        assert!(page.lines().any(|line| line.starts_with(&format!("| {id} "))), "{id} has no row");
    }
    for chart in ["kill-times.svg", "deaths.svg", "time.svg"] {
        assert!(std::fs::read_to_string(out.path().join(chart)).unwrap().contains("<polyline"));
    }
}

#[test]
fn the_builds_part_has_a_row_for_each_family_and_ship_and_plays_nothing_else() {
    let out = tempfile::tempdir().unwrap();
    Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(["balance", "--only", "builds", "--seeds", "1", "--to", "2", "--out"])
        .arg(out.path())
        .output()
        .unwrap();
    assert_eq!(std::fs::read_dir(out.path()).unwrap().count(), 1);
    let page = std::fs::read_to_string(out.path().join("builds.md")).unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/content");
    let content = Content::from_dir(&folder).unwrap();
    for id in content.families.ids().chain(content.ships.ids()) {
        let row = page.lines().find(|line| line.starts_with(&format!("| {id} "))).unwrap();
        let mut figures = row.split('|').skip(2).take(6).map(|cell| cell.trim().parse::<f64>());
        assert!(figures.all(|figure| figure.is_ok_and(f64::is_finite)), "{row}");
    }
    assert!(page.contains("| Talents and perks that change nothing | at most 0 |"));
}
