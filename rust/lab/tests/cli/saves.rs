//! `lab kill-saves`, and `lab check` on the files that a player keeps.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/tests/fixtures");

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
    assert_eq!((code, rows.len()), (Some(0), 2));
    for (row, mode) in rows.iter().zip(["campaign", "expedition"]) {
        assert_eq!((&row["mode"], &row["kills"]), (&json!(mode), &json!(12)));
        assert!(row["saves"].as_u64() >= Some(24));
    }
}

/// Every released save, with its system, its credits and how many items, waiting picks and things set aside it has.
const RELEASED: [(&str, [u64; 5]); 3] = [
    ("game/tests/fixtures/save-format-1.json", [101, 15250, 11, 53, 0]),
    ("game/tests/fixtures/save-format-2.json", [3, 0, 6, 3, 3]),
    ("packs/tests/fixtures/save-format-2-campaign.json", [13, 968, 7, 13, 0]),
];

fn show(path: &str) -> Value {
    let (code, mut rows) = lab(&["show", path]);
    assert_eq!((code, rows.len()), (Some(0), 1), "{path}");
    rows.remove(0)
}

#[test]
fn each_released_save_opens_whole_and_can_be_played_on() {
    let folder = tempfile::tempdir().unwrap();
    let later = folder.path().join("later.json");
    for (file, expected) in RELEASED {
        let path = format!("{}/../{file}", env!("CARGO_MANIFEST_DIR"));
        let save = show(&path);
        let number = |key: &str| {
            save[key]
                .as_array()
                .map_or_else(|| save[key].as_u64().unwrap(), |list| list.len() as u64)
        };
        assert_eq!(
            ["level", "credits", "items", "picks_waiting", "set_aside"].map(number),
            expected,
            "{file}"
        );
        assert_eq!(number("talents"), 0, "{file}: the old tree's points come back as picks");
        for key in ["serial", "kind", "level", "addons", "perk"] {
            assert!(save["items"][0].get(key).is_some(), "{key}");
        }

        let to = (expected[0] + 1).to_string();
        let (code, rows) =
            lab(&["autoplay", "--load", &path, "--to", &to, "--save", later.to_str().unwrap()]);
        assert_eq!((code, &rows[0]["level"]), (Some(0), &save["level"]), "{file}");
        let later = show(later.to_str().unwrap());
        assert!(
            later["exp"].as_u64() > save["exp"].as_u64() && later["picks_waiting"] == 0,
            "{file}"
        );
        assert_eq!(later["campaign"], save["campaign"]);
        assert_eq!(lab(&["autoplay", "--load", &path, "--to", "1"]).0, Some(1));
    }
}

#[test]
fn check_names_every_fault_of_a_save() {
    let mut save: Value = serde_json::from_str(&fixture("save-format-1.json")).unwrap();
    save["state"]["player"]["vitals"]["hull"]["current"] = json!(-1);
    save["state"]["system"]["layout"]["level"] = json!(0);
    let places = json!([
        "system.layout.level",
        "system.fight.level",
        "system.fight.ships.friendly[0].vitals.hull"
    ]);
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
