//! Saves: what survives one, and how a damaged one is refused.

mod backups;
mod campaigns;
mod disk;
mod format_3;
mod formats;
mod labels;
mod set_aside;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use suns_base::json::MAX_FILE_BYTES;
use suns_combat::content::Rank;
use suns_game::Content;
use suns_game::command::Route;
use suns_loot::content::MAX_AMOUNT;
use suns_storage::file::{SaveError, Stored};
use suns_storage::saves::{Opened, Save, SaveFolder, SaveSlot, SlotKind};

use crate::scene::*;

pub fn load(bytes: &[u8]) -> Result<Scene, SaveError> {
    Save::parse("slot-1.json", bytes)?.resume(CONTENT.clone(), "slot-1.json").map(Scene)
}

fn open_fixture(file: &str, content: &Arc<Content>) -> Opened {
    Opened::read(&Path::new(FIXTURES).join(file), content).unwrap()
}

pub fn saved(scene: &Scene) -> Vec<u8> {
    serde_json::to_vec_pretty(&Save::of(scene, 0)).unwrap()
}

/// A save with the value at a JSON pointer replaced.
fn edited(pointer: &str, value: Value) -> Vec<u8> {
    let mut save: Value = serde_json::from_slice(&saved(&Scene::system(1, 5))).unwrap();
    *save.pointer_mut(pointer).expect(pointer) = value;
    serde_json::to_vec(&save).unwrap()
}

#[track_caller]
fn assert_refused(bytes: &[u8], words: &[&str]) {
    let message = load(bytes).err().expect("the save is refused").to_string();
    assert!(
        message.starts_with("slot-1.json: ") && words.iter().all(|word| message.contains(word)),
        "{message}"
    );
}

#[test]
fn a_slot_gives_back_the_game_and_the_time_that_were_written() {
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveFolder::new(folder.path().join("saves"));
    let slot = SaveSlot::new(SlotKind::Named, 3).unwrap();
    let scene = Scene::system(u64::MAX, 60).jumped(Route::STEP);
    saves.store(slot, &Save::of(&Scene::system(1, 1), 1), &CONTENT).unwrap();
    saves.store(slot, &Save::of(&scene, 1234), &CONTENT).unwrap();
    let Opened { game, saved_at, .. } = Opened::read(&saves.path(slot), &CONTENT).unwrap();
    assert!(game.state() == scene.state());
    assert_eq!((game.loadout(), saved_at), (scene.loadout(), 1234));
    assert_eq!(saves.slots(), [slot]);

    saves.delete(slot).unwrap();
    assert!(
        matches!(Save::read(&saves.path(slot)), Err(SaveError::Io { file, .. }) if file == "slot-3.json")
    );
}

#[test]
fn a_write_that_fails_says_so_and_leaves_what_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let in_the_way = folder.path().join("saves");
    fs::write(&in_the_way, "mine").unwrap();
    let outcome = SaveFolder::new(&in_the_way).store(
        SaveSlot::first(SlotKind::Auto),
        &Save::of(&Scene::system(1, 1), 0),
        &CONTENT,
    );
    assert!(matches!(outcome, Err(SaveError::Io { file, .. }) if file == "auto.json"));
    assert_eq!(fs::read_to_string(in_the_way).unwrap(), "mine");
}

#[test]
fn a_save_made_while_dead_loads_a_living_ship_at_the_start() {
    let mut scene = Scene::system(1, 5);
    scene.place(ahead(100.0));
    scene.kill(PLAYER);
    let loaded = load(&saved(&scene)).unwrap();
    assert!(!loaded.player().destroyed && loaded.hull().is_full());
    assert_eq!((loaded.position(), loaded.space().deaths), (loaded.space().layout.start, 1));
}

#[test]
fn credits_and_exp_load_exactly_up_to_their_cap() {
    for amount in [(1 << 31) + 1, (1 << 32) + 1, MAX_AMOUNT] {
        let mut scene = Scene::system(1, 5);
        scene.edit(|state| (state.progress.credits, state.pilot.exp) = (amount, amount));
        let loaded = load(&saved(&scene)).unwrap();
        assert_eq!([loaded.credits(), loaded.state().pilot.exp], [amount; 2]);
    }
}

#[test]
fn new_items_never_take_the_serial_of_one_that_was_added_by_hand() {
    let mut loaded = load(&edited("/state/inventory/weapons/0/serial", json!(5000))).unwrap();
    assert_eq!(loaded.edit(|state| state.progress.serials.register(item("laser"))).serial, 5001);
}

#[test]
fn an_empty_cut_short_or_zero_filled_save_is_refused_by_cause() {
    let whole = saved(&Scene::system(1, 5));
    assert_refused(b"", &["empty"]);
    assert_refused(&vec![0; whole.len()], &["empty"]);
    assert_refused(&whole[..whole.len() / 2], &["cut short", "line"]);
    assert_refused(&[&whole[..999], &[0; 999]].concat(), &["cut short"]);
    assert_refused(&[0xC3, 0x28], &["not UTF-8"]);
}

#[test]
fn a_save_from_a_newer_game_or_another_program_is_named_as_such() {
    let newer = br#"{"format": "thousand-suns-save", "version": 99, "unheard_of": []}"#;
    assert!(matches!(load(newer), Err(SaveError::TooNew { version: 99, .. })));
    assert_refused(&edited("/format", json!("other")), &["not a Thousand Suns save"]);
}

#[test]
fn a_save_that_is_too_large_or_too_deep_is_refused() {
    assert_refused(&vec![b' '; MAX_FILE_BYTES + 1], &["16 MiB"]);
    let nest = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    let deep = format!(r#"{{"format": "thousand-suns-save", "version": 1, "state": {nest}}}"#);
    assert_refused(deep.as_bytes(), &["state"]);
}

#[test]
fn an_impossible_value_is_refused_with_its_place() {
    for (pointer, value, words) in [
        ("/state/system/layout/level", json!(0), ["layout.level", "found 0"]),
        (
            "/state/system/fight/ships/friendly/0/statuses",
            json!([{ "name": "dash", "seconds_left": 1, "rule": { "dash": [1e30, 0] } }]),
            ["statuses[0].rule", "out of range"],
        ),
        (
            "/state/system/fight/ships/friendly/0/vitals/hull/current",
            json!(-5),
            ["vitals.hull", "found -5"],
        ),
        ("/state/inventory/cargo", json!(vec![(); 21]), ["inventory.cargo", "expected 20 entries"]),
        ("/state/inventory/weapons/0/level", json!(0), ["inventory.weapons[0]", "found 0"]),
        ("/state/pilot/talents", json!(vec!["gunnery"; 256]), ["pilot.talents", "255 entries"]),
        (
            "/state/inventory/weapons/0/kind",
            json!({"module": "hull"}),
            ["inventory", "does not fit"],
        ),
        ("/state/inventory/weapons/0/roll", json!(7), ["weapons[0].roll", "found 7"]),
        ("/state/inventory/weapons/0/serial", json!(2), ["inventory", "one serial"]),
        ("/state/system/fight/ships/hostile/1/id", json!(1), ["hostile[1]", "one id"]),
        ("/state/pilot/exp", json!((1u64 << 53) + 1), ["pilot.exp", "found 9007199254740993"]),
        ("/state/progress/credits", json!(u64::MAX), ["progress.credits", "at most"]),
        (
            "/state/system/fight/ships/friendly/0/body/position",
            json!([1e30, 0]),
            ["friendly[0].body", "out of range"],
        ),
    ] {
        assert_refused(&edited(pointer, value), &words);
    }
}

#[test]
fn no_extreme_number_in_a_save_can_crash_the_game() {
    fn numbers(value: &Value, pointer: String) -> Vec<String> {
        match value {
            Value::Number(_) => vec![pointer],
            Value::Object(fields) => fields
                .iter()
                .flat_map(|(key, field)| numbers(field, format!("{pointer}/{key}")))
                .collect(),
            Value::Array(entries) if !entries.is_empty() => {
                numbers(&entries[0], format!("{pointer}/0"))
            }
            _ => Vec::new(),
        }
    }
    let mut scene = Scene::arena().with(item("plasma")).with(item("laser"));
    scene.edit(|state| {
        state.system.fight.ships.hostile.clear();
        state.system.shop.stock.clear();
    });
    scene.spawn("warden", Rank::Boss, ahead(300.0));
    scene.fire_at(ahead(300.0));
    scene.run(0.1);
    let whole: Value = serde_json::from_slice(&saved(&scene)).unwrap();
    for pointer in numbers(&whole, String::new()) {
        for extreme in [json!(0), json!(255), json!(u32::MAX), json!(u64::MAX), json!(-3e38)] {
            let mut save = whole.clone();
            *save.pointer_mut(&pointer).unwrap() = extreme.clone();
            if let Ok(mut scene) = load(&serde_json::to_vec(&save).unwrap()) {
                scene.run(0.5);
                scene.clear();
                assert!(
                    scene.position().is_finite() && scene.hull().current.is_finite(),
                    "{pointer} = {extreme}"
                );
            }
        }
    }
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn a_save_of_format_1_opens_whole_and_plays_on() {
    let path = Path::new(FIXTURES).join("save-format-1.json");
    let save = Save::read(&path).unwrap();
    assert_eq!(save.saved_at, 1_800_000_000);
    let mut scene = Scene(save.resume(CONTENT.clone(), "fixture").unwrap());
    let (state, space) = (scene.state(), scene.space());
    let of_rank = |rank| space.enemies().filter(|enemy| enemy.rank() == rank).count();
    let found = json!({
        "level": scene.level(),
        "refuge": state.refuge.as_ref().map(|refuge| refuge.layout.level),
        "credits": scene.credits(),
        "exp": state.pilot.exp,
        "picks_returned": state.pilot.refunded,
        "items": state.inventory.items().count(),
        "perks": scene.perks(),
        "prizes": state.progress.prizes.len(),
        "enemies": Rank::ALL.map(of_rank),
        "shots": space.fight.shots.len(),
        "loose_items": space.loose_items(),
    });
    let expected = json!({
        "level": 101,
        "refuge": 100,
        "credits": 15_250,
        "exp": 579_582,
        "picks_returned": 52,
        "items": 11,
        "perks": ["sunfire"],
        "prizes": 1,
        "enemies": [3, 5, 1],
        "shots": 16,
        "loose_items": 2,
    });
    assert_eq!(found, expected);

    assert!(scene.run(1.0).shots_by(PLAYER) > 0);
    assert_eq!(scene.refilled().jumped(Route::STEP).level(), 102);
}
