//! The committed schemas are current, and agree with the game's own validator.

use std::fs;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};
use suns_game::Content;
use suns_packs::{Files, Pack};
use suns_schemas::{checkout, files, schema_path};

fn read(path: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(checkout().join(path)).expect(path)).expect(path)
}

fn shipped(file: &str) -> Value {
    read(&format!("godot/content/{file}"))
}

fn validate(file: &str, value: &Value) -> Result<(), String> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:schema", read(&schema_path(file))).unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    schemas.validate(value, schema).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_committed_files_are_current() {
    let files = files().unwrap();
    for (path, text) in &files {
        let committed = fs::read_to_string(checkout().join(path)).unwrap_or_default();
        assert!(committed.lines().eq(text.lines()), "{path} is stale; run `cargo schemas`");
    }
    let count = fs::read_dir(checkout().join("schemas")).unwrap().count();
    let written = files.iter().filter(|(path, _)| path.starts_with("schemas/")).count();
    assert_eq!(count, written, "schemas/ holds a file that describes nothing");
}

#[test]
fn the_shipped_content_matches_its_schemas() {
    for file in Content::file_names() {
        assert_eq!(validate(file, &shipped(file)), Ok(()), "{file}");
    }
}

#[test]
fn the_schema_and_the_game_take_and_refuse_the_same_pack_files() {
    let manifest = read("rust/packs/tests/fixtures/pack-format-1/pack.json");
    let looks = read("rust/packs/tests/fixtures/pack-format-1/looks.json");
    for (file, pointer, good, bad) in [
        ("pack.json", "/format_version", json!(1), json!(2)),
        ("pack.json", "/id", json!("deep.water_2"), json!("Deep Water")),
        ("pack.json", "/name", json!("ż".repeat(60)), json!("ż".repeat(61))),
        ("pack.json", "/version", json!("2"), json!(2)),
        ("looks.json", "/regions/salt_flats/gas", json!("#A0b1c2"), json!("#a0b")),
    ] {
        for (value, valid) in [(good, true), (bad, false)] {
            let mut pack = [("pack.json", manifest.clone()), ("looks.json", looks.clone())];
            let (_, edited) = pack.iter_mut().find(|(name, _)| *name == file).unwrap();
            *edited.pointer_mut(pointer).expect(pointer) = value.clone();
            let by_schema = validate(file, edited).is_ok();
            let used = pack.map(|(name, json)| (name.to_owned(), json.to_string().into_bytes()));
            let base = Content::from_dir(&checkout().join("godot/content")).unwrap();
            let by_game = Pack::of(Files { used: used.into(), unused: Vec::new() })
                .is_ok_and(|pack| pack.lay_over(&base).is_ok());
            assert_eq!((by_schema, by_game), (valid, valid), "{file}{pointer} = {value}");
        }
    }
}

#[test]
fn the_schema_and_the_game_take_and_refuse_the_same_values() {
    for (file, pointer, good, bad) in [
        ("weapons.json", "/0/rate", json!(60), json!(60.5)),
        ("weapons.json", "/0/hit", json!(0.001), json!(0)),
        ("weapons.json", "/0/look", json!("a.b_2"), json!("Plasma")),
        ("weapons.json", "/0/delivery", json!({"beam": {"half_width": 1}}), json!({"beem": {}})),
        ("enemies.json", "/0/phases/0/steering", json!({"close": 0}), json!({"close": -1})),
        ("enemies.json", "/0/phases/0/attacks/0/action/fire/volleys", json!(255), json!(256)),
        ("threat.json", "/speed/at", json!({"1": 0.1}), json!({"1": 0.09})),
        ("threat.json", "/health/at", json!({"10": 1}), json!({"0": 1})),
        ("threat.json", "/damage/at", json!({"1": 1}), json!({})),
        ("layout.json", "/planets", json!([0, 20]), json!([0, 21])),
        ("loot.json", "/ranks/boss/drop_chance", json!(1), json!(1.01)),
        ("perks.json", "/0/grants/bonuses", json!({"chain": 1}), json!({"chains": 1})),
    ] {
        for (value, valid) in [(good, true), (bad, false)] {
            let mut edited = shipped(file);
            *edited.pointer_mut(pointer).expect(pointer) = value.clone();
            let text = |name: &str| if name == file { edited.clone() } else { shipped(name) };
            let game = Content::load(|name| Ok(text(name).to_string().into_bytes()));
            let verdicts = (validate(file, &edited).is_ok(), game.is_ok());
            assert_eq!(verdicts, (valid, valid), "{file}{pointer} = {value}");
        }
    }
}

#[test]
fn the_world_schema_and_the_story_reader_agree() {
    let sound = read("rust/story/tests/story/harbour.json");
    assert_eq!(validate("world.json", &sound), Ok(()));
    for (pointer, bad) in [
        ("/story/storyVersion", json!(2)),
        ("/story/flags/0/id", json!("Trust")),
        ("/story/directions/0/text", json!("[b]loud")),
        ("/story/events/0/when", json!({"on": "arrive"})),
        ("/story/events/0/do/0", json!({"sing": "tide"})),
        ("/world/places/0/kind", json!("moon")),
    ] {
        let mut edited = sound.clone();
        *edited.pointer_mut(pointer).expect(pointer) = bad;
        assert!(validate("world.json", &edited).is_err(), "{pointer}");
        assert!(suns_story::Script::read(&edited).is_err(), "{pointer}");
    }
}

#[test]
fn every_field_of_a_struct_has_a_description() {
    fn gather(schema: &Value, place: &str, bare: &mut Vec<String>) {
        // A variant's one key, and the keys of a map, which requires none, are described above them.
        let fields = schema["properties"].as_object();
        let fields = fields.filter(|fields| fields.len() > 1 && schema["required"].is_array());
        for (key, field) in fields.into_iter().flatten() {
            if !field["description"].is_string() {
                bare.push(format!("{place}/{key}"));
            }
        }
        let keyed = schema.as_object().into_iter().flatten();
        keyed.for_each(|(key, inner)| gather(inner, &format!("{place}/{key}"), bare));
        schema.as_array().into_iter().flatten().for_each(|inner| gather(inner, place, bare));
    }

    let mut bare = Vec::new();
    for file in Content::file_names() {
        gather(&read(&schema_path(file)), file, &mut bare);
    }
    assert!(bare.is_empty(), "these need a /// comment on their Rust field: {bare:#?}");
}

#[test]
fn every_word_of_the_reference_is_explained() {
    let (_, page) = files()
        .unwrap()
        .into_iter()
        .find(|(path, _)| path == "docs/designers/reference.md")
        .unwrap();
    let rows: Vec<_> = page.lines().filter(|line| line.starts_with("| ")).collect();
    let bare: Vec<_> = rows.iter().filter(|row| row.split('|').nth(2) == Some("  ")).collect();
    assert!(rows.len() > 200 && bare.is_empty(), "these need a /// comment: {bare:#?}");
    assert!(page.contains("| `damage_pct` | The damage that it deals. | per weapon, live |"));
}
