//! `lab catalogue` and `lab gains`, as a designer runs them.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn lab(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lab")).args(args).output().unwrap()
}

fn rows(output: &Output) -> Vec<Value> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn row<'a>(rows: &'a [Value], id: &str) -> &'a Value {
    rows.iter().find(|row| row["id"] == id).expect(id)
}

fn pack_of_perks(perks: &Value) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let manifest = json!({ "format_version": 1, "id": "extra", "name": "Extra", "version": "1" });
    let english = json!({ "perk.ballast": "Ballast" });
    for (file, value) in
        [("pack.json", &manifest), ("content/perks.json", perks), ("locale/en.json", &english)]
    {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, value.to_string()).unwrap();
    }
    folder
}

#[test]
fn the_catalogue_names_and_describes_all_that_a_player_can_meet() {
    let rows = rows(&lab(&["catalogue", "--json"]));
    for (kind, least) in [
        ("weapon", 16),
        ("ship", 8),
        ("talent", 130),
        ("perk", 50),
        ("role", 10),
        ("boss", 7),
        ("goal", 7),
        ("faction", 3),
        ("feat", 60),
    ] {
        assert!(rows.iter().filter(|row| row["kind"] == kind).count() >= least, "{kind}");
    }
    for row in &rows {
        let text = row["text"].as_str().unwrap();
        assert!(row["name"] != row["id"] && text.ends_with('.') && !text.contains('{'), "{row}");
        assert_eq!(
            row["plain"].is_boolean(),
            row["kind"] == "talent" || row["kind"] == "perk",
            "{row}"
        );
    }
    assert!(rows.iter().all(|row| row["id"] != "pellet"), "an enemy's weapon is no entry");
    for id in ["pylon", "fuel_tank", "freighter"] {
        assert!(rows.iter().all(|row| row["id"] != id), "a part, a prop or a ward is no role");
    }
    assert_eq!(row(&rows, "kindling")["family"], "fire");
    let plain = rows.iter().filter(|row| row["plain"] == true).count();
    assert!(plain * 3 <= rows.iter().filter(|row| row["plain"] == false).count());
}

#[test]
fn only_a_number_with_no_condition_is_plain_and_a_pack_brings_its_own_names() {
    let pack = pack_of_perks(&json!([
        { "id": "ballast", "grants": { "bonuses": { "hull_pct": 20 } } },
        { "id": "lens", "grants": { "limited": [{ "scope": { "tag": "beam" }, "bonuses": { "damage_pct": 20 } }] } },
        { "id": "awl", "grants": { "bonuses": { "pierce": 1 } } },
        { "id": "match", "grants": { "bonuses": { "burn_pct": 10 } } },
        { "id": "nerve", "grants": { "limited": [{ "if": { "hull_below": 0.5 }, "bonuses": { "damage_pct": 20 } }] } },
        { "id": "pop", "grants": { "reactions": [{ "on": "kill", "effect": { "nova": { "radius": 99, "hit": 1 } } }] } }
    ]));
    let rows = rows(&lab(&[
        "catalogue",
        "--kind",
        "perk",
        "--json",
        "--pack",
        pack.path().to_str().unwrap(),
    ]));
    assert!(rows.iter().all(|row| row["kind"] == "perk" && row["family"].is_null()));
    assert_eq!(row(&rows, "ballast")["name"], "Ballast");
    let plain = ["ballast", "lens", "awl", "match", "nerve", "pop"]
        .map(|id| row(&rows, id)["plain"] == true);
    assert_eq!(plain, [true, true, false, false, false, false]);
}

#[test]
fn an_unknown_kind_is_refused_with_the_kinds_that_there_are() {
    let output = lab(&["catalogue", "--kind", "planet"]);
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("talent"));
}

#[test]
fn gains_measures_a_new_perk_and_fails_on_one_that_can_never_act() {
    let never = json!([{ "if": { "target_has": "haunted" }, "bonuses": { "damage_pct": 50 } }]);
    let pack = pack_of_perks(&json!([
        { "id": "ballast", "grants": { "bonuses": { "damage_pct": 20 } } },
        { "id": "exorcist", "grants": { "limited": never } }
    ]));
    let output = lab(&[
        "gains",
        "--json",
        "--pack",
        pack.path().to_str().unwrap(),
        "--only",
        "ballast,exorcist",
    ]);
    let rows = rows(&output);
    assert_eq!(rows.len(), 2);
    assert!((row(&rows, "ballast")["offence"].as_f64().unwrap() - 0.2).abs() < 1e-3);
    assert_eq!(row(&rows, "exorcist")["flaw"], "changes_nothing");
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("exorcist")
    );
    let unknown = lab(&["gains", "--only", "ballast"]);
    assert!(
        !unknown.status.success() && String::from_utf8_lossy(&unknown.stderr).contains("`ballast`")
    );
}
