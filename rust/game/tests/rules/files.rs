//! Content and settings, as people edit them by hand.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use suns_base::Fault;
use suns_game::Content;
use suns_storage::settings::{Language, Quality, Settings};

use crate::scene::*;

/// The ways in which Notepad saves text.
pub const NOTEPAD: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.replace('\n', "\r\n").into_bytes(),
    |text| format!("\u{feff}{text}").into_bytes(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

fn shipped(file: &str) -> String {
    fs::read_to_string(Path::new(CONTENT_FOLDER).join(file)).unwrap()
}

/// The faults of the shipped content with each of these files edited.
fn faults_with(files: &[&str], edit: impl Fn(String) -> String) -> Vec<Fault> {
    let read = |file: &str| {
        Ok(if files.contains(&file) { edit(shipped(file)) } else { shipped(file) }.into_bytes())
    };
    Content::load(read).map(drop).unwrap_err().0
}

fn with_value(text: String, pointer: &str, value: &Value) -> String {
    let mut file: Value = serde_json::from_str(&text).unwrap();
    *file.pointer_mut(pointer).expect(pointer) = value.clone();
    file.to_string()
}

fn settings_from(bytes: impl AsRef<[u8]>) -> (Settings, Vec<Fault>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, bytes).unwrap();
    Settings::read(&path)
}

#[track_caller]
fn assert_names(faults: &[Fault], file: &str, words: &[&str]) {
    let [fault] = faults else {
        panic!("expected one fault, found {faults:?}");
    };
    assert!(
        fault.file == file && words.iter().all(|word| fault.to_string().contains(word)),
        "{fault}"
    );
}

#[test]
fn content_saved_by_notepad_reads_the_same() {
    for save in NOTEPAD {
        let content = Content::load(|file| Ok(save(&shipped(file)))).unwrap();
        assert!(format!("{content:?}") == format!("{:?}", **CONTENT));
    }
}

#[test]
fn whole_numbers_written_with_a_point_read_the_same() {
    fn pointed(value: &mut Value) {
        match value {
            Value::Number(number) => *value = json!(number.as_f64()),
            Value::Array(entries) => entries.iter_mut().for_each(pointed),
            Value::Object(fields) => fields.values_mut().for_each(pointed),
            _ => {}
        }
    }
    let content = Content::load(|file| {
        let mut value = serde_json::from_str(&shipped(file))?;
        pointed(&mut value);
        Ok(value.to_string().into_bytes())
    });
    assert!(format!("{:?}", content.unwrap()) == format!("{:?}", **CONTENT));
}

#[test]
fn a_slip_in_content_is_named_by_file_place_and_cause() {
    for (text, words) in [
        ("{\n\"max_level\": 100,\n}", ["line 2", "trailing comma"]),
        ("{\n// mine\n}", ["line 2", "a comment"]),
        ("{\n\"max_level\": NaN\n}", ["max_level", "starts with `N`"]),
        ("{\n\"max_levle\": 100\n}", ["line 2", "unknown key `max_levle`"]),
        ("{\n\"par\": {\"at\": {\"1\": 1,5}}\n}", ["par.at", "decimal comma"]),
        ("{\n\"max_level\": \"many\"\n}", ["max_level", "expected a whole number from 0 to 255"]),
    ] {
        assert_names(&faults_with(&["pilot.json"], |_| text.to_owned()), "pilot.json", &words);
    }
}

#[test]
fn content_that_makes_no_sense_is_refused_with_its_place() {
    for (file, pointer, value, words) in [
        ("weapons.json", "/0/rate", json!(0), ["[0].rate", "above 0"]),
        ("weapons.json", "/1/id", json!("plasma"), ["`plasma`", "twice"]),
        ("regions.json", "/0/hazard", json!("fog"), [".hazard", "no hazard `fog`"]),
        ("loot.json", "/power/at/1", json!([9, 6]), ["power.at.1", "low <= high"]),
        (
            "loot.json",
            "/addons/hull_pct",
            json!("high"),
            ["addons.hull_pct: ", "expected an object"],
        ),
        (
            "loot.json",
            "/addons/hull_pct/at",
            json!(3),
            ["addons.hull_pct.at: ", "expected an object"],
        ),
        ("enemies.json", "/0/phases", json!([]), [".phases", "one at least"]),
        ("regions.json", "/0/hazard", json!("dust_clod"), ["`dust_clod`", "is `dust_cloud`"]),
        ("pilot.json", "/par/at", json!({ "10": 1, "010": 2 }), ["par.at.010", "as `10`"]),
    ] {
        assert_names(&faults_with(&[file], |text| with_value(text, pointer, &value)), file, &words);
    }
}

#[test]
fn a_number_that_could_make_a_save_unloadable_is_refused_at_its_place() {
    for (file, pointer, value, words) in [
        ("enemies.json", "/1/speed", json!(1e6), [".speed: ", "pixels a second"]),
        ("enemies.json", "/1/radius", json!(1e6), [".radius: ", "a length"]),
        ("difficulties.json", "/2/enemies/speed", json!(1e3), ["ace.enemies.speed: ", "a speed"]),
        (
            "difficulties.json",
            "/2/enemies/damage",
            json!(1e9),
            ["ace.enemies.damage: ", "a factor"],
        ),
        ("threat.json", "/ranks/boss/size", json!(1e3), ["ranks.boss.size: ", "a length"]),
        ("hazards.json", "/3/drift", json!(3e38), ["[3].drift: ", "to 1e9, found 3e38"]),
        ("weapons.json", "/0/rate", json!(1e-45), ["[0].rate: ", "from 1e-6"]),
        ("talents.json", "/152/grants/bonuses/speed_pct", json!(1e6), ["", "a speed"]),
    ] {
        let faults = faults_with(&[file], |text| with_value(text, pointer, &value));
        assert_names(&faults[..1], file, &words);
    }
}

#[test]
fn numbers_that_are_each_accepted_are_refused_if_their_product_is_too_large() {
    let with = |files: &[(&str, &str)]| {
        Content::load(|file| {
            let edit = files.iter().find(|(name, _)| *name == file);
            let text = edit
                .into_iter()
                .fold(shipped(file), |text, (_, pointer)| with_value(text, pointer, &json!(8)));
            Ok(text.into_bytes())
        })
    };
    let (ace, swift) =
        (("difficulties.json", "/2/enemies/speed"), ("traits.json", "/1/effect/swift"));
    assert!(with(&[ace]).is_ok() && with(&[swift]).is_ok());
    assert!(with(&[ace, swift]).unwrap_err().to_string().contains("pixels a second"));
}

#[test]
fn every_broken_content_file_is_reported_at_once() {
    let faults = faults_with(&["perks.json", "ship.json"], |_| String::new());
    assert_eq!(
        faults.iter().map(Fault::to_string).collect::<Vec<_>>(),
        ["perks.json: the file is empty", "ship.json: the file is empty"]
    );
}

#[test]
fn settings_survive_a_write_and_need_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    assert_eq!(Settings::read(&path), (Settings::default(), vec![]));
    let mut settings = Settings::default();
    (settings.language, settings.music_volume) = (Language::Pl, 0.1);
    settings.write(&path).unwrap();
    assert_eq!(Settings::read(&path), (settings, vec![]));
}

#[test]
fn settings_fall_back_field_by_field() {
    let (settings, faults) = settings_from(
        r#"{"language": "pl", "music_volume": 7, "quality": "best", "shak": 0, "vsync": "0,5"}"#,
    );
    let mut expected = Settings::default();
    expected.language = Language::Pl;
    assert_eq!(settings, expected);
    assert_eq!(
        faults.iter().map(|fault| fault.place.as_str()).collect::<Vec<_>>(),
        ["music_volume", "quality", "shak", "vsync"]
    );
    assert_eq!(faults[0].to_string(), "settings.json: music_volume: expected 0 to 1, found 7");
}

#[test]
fn settings_saved_by_notepad_read_the_same() {
    for save in NOTEPAD {
        let (settings, faults) = settings_from(save("{\n  \"shake\": 0.5\n}\n"));
        assert_eq!((settings.shake, faults), (0.5, vec![]));
    }
}

#[test]
fn settings_that_cannot_be_parsed_give_the_defaults_and_name_the_cause() {
    let deep = format!("{{\"shake\": {}}}", "[".repeat(10_000));
    for (text, words) in [
        ("{\"fullscreen\": true,\n}", ["line 1", "trailing comma"]),
        ("{\"fullscreen\": true,\n\"shake\": 0,5}", ["line 2", "decimal comma"]),
        (&deep, ["shake", "deeper than 128"]),
    ] {
        let (settings, faults) = settings_from(text);
        assert_eq!(settings, Settings::default());
        assert_names(&faults, "settings.json", &words);
    }
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn settings_of_format_1_open_whole() {
    let (settings, faults) = Settings::read(&Path::new(FIXTURES).join("settings-format-1.json"));
    assert_eq!(faults, []);
    assert_eq!((settings.language, settings.quality), (Language::Pl, Quality::Ultra));
    assert_eq!((settings.fullscreen, settings.vsync), (true, false));
    assert_eq!([settings.interface_scale, settings.world_zoom, settings.shake], [1.25, 1.1, 0.5]);
    assert_eq!(
        [settings.master_volume, settings.music_volume, settings.effects_volume],
        [0.9, 0.3, 0.7]
    );
    assert_eq!([settings.enemy_damage, settings.game_speed], [0.75, 0.85]);
}
