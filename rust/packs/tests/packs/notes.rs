//! What can have no effect is noted, and the pack still loads.

use std::fs;

use serde_json::{Value, json};

use crate::support::{BASE, Draft, checkout, hit_of, read_zip};

fn notes(draft: &Draft) -> Vec<String> {
    draft.laid().unwrap().notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_note(draft: &Draft, start: &str, end: &str) {
    let notes = notes(draft);
    let is_so = matches!(&notes[..], [note] if note.starts_with(start) && note.ends_with(end));
    assert!(is_so, "expected {start} … {end}, found {notes:#?}");
}

fn picture() -> Vec<u8> {
    fs::read(checkout("godot/assets/icons/items/laser.png")).unwrap()
}

/// A pack with the game's own entry of this id, changed at a JSON pointer.
fn changed(table: &str, id: &str, pointer: &str, value: Value) -> Draft {
    let file = format!("content/{table}.json");
    let entries: Vec<Value> =
        serde_json::from_slice(&fs::read(checkout("godot").join(&file)).unwrap()).unwrap();
    let mut entry = entries.into_iter().find(|entry| entry["id"] == id).unwrap();
    let (owner, key) = pointer.rsplit_once('/').unwrap();
    entry.pointer_mut(owner).unwrap()[key] = value;
    Draft::new("a").with(&file, json!([entry]).to_string())
}

#[test]
fn the_games_own_content_has_no_note() {
    assert_eq!(BASE.notes(), []);
}

#[test]
fn a_stray_file_is_noted_with_the_nearest_known_name_also_in_the_imported_copy() {
    let sound = changed("weapons", "plasma", "/hit", json!(2));
    for (stray, meant) in [
        ("content/weapons - Copy.json", "content/weapons.json"),
        ("content/weapons (1).json", "content/weapons.json"),
        ("content/Copy of weapons.json", "content/weapons.json"),
        ("content/enemies.json.txt", "content/enemies.json"),
        ("content/perk.json", "content/perks.json"),
        ("talents.json", "content/talents.json"),
        ("locales/pl.json", "locale/pl.json"),
    ] {
        let draft = sound.clone().with(stray, "not even JSON");
        assert_one_note(&draft, &stray.to_lowercase(), &format!("known name is `{meant}`"));
        let copy = read_zip(&draft.read_as_zip().unwrap().files().to_zip().unwrap()).unwrap();
        let laid = copy.lay_over(&BASE).unwrap();
        assert_eq!((hit_of(&laid.content, "plasma"), laid.notes.len()), (Some(2.0), 1));
    }
}

#[test]
fn a_part_of_the_content_that_nothing_uses_is_noted_at_its_place() {
    let ramp = json!({ "factor": 3, "seconds": 1, "cooling": 4 });
    let fire = "/phases/0/attacks/0/action/fire";
    let bay = json!({ "deploy": { "weapon": "laser", "limit": 1, "seconds": 1, "radius": 9,
        "hull": 1, "speed": 1, "leash": 99 } });
    for (table, id, pointer, value, end) in [
        ("weapons", "plasma", "/ramp", ramp, "only a beam uses it"),
        ("weapons", "laser", "/homing", json!(90), "only a bolt uses it"),
        ("weapons", "laser", "/blast", json!({ "radius": 9, "share": 1 }), "only a bolt uses it"),
        ("weapons", "bolt", "/spin_up", json!(1), "only the player's guns use it"),
        ("weapons", "gravity_orb", "/drop_weight", json!(0), "would make it loot"),
        ("weapons", "plasma", "/look", json!("plamsa"), "known name is `plasma`"),
        (
            "weapons",
            "laser",
            "/look",
            json!("plasma"),
            "no beam has the look `plasma`, so it gets a plain one",
        ),
        ("weapons", "plasma", "/delivery", bay, "the game has no ship `plasma` of its own"),
        ("enemies", "strafer", "/phases/0/from_hull", json!(0.5), "begins at a full hull"),
        ("enemies", "warden", "/phases/1/from_hull", json!(1), "unless this share is lower"),
        ("enemies", "strafer", &format!("{fire}/arc_degrees"), json!(30), "has one shot"),
        ("enemies", "strafer", &format!("{fire}/count"), json!(0), "fires nothing"),
        ("enemies", "sniper", "/phases/0/attacks/0/wind_up", json!(0), "without `wind_up`"),
        ("hazards", "dust_cloud", "/aims_ahead", json!(1), "without `cycle`"),
        ("regions", "the_deep", "/favours", json!(["drone"]), "which has no `weight`"),
        ("power_ups", "repair", "/effects", json!([]), "it gives nothing"),
    ] {
        assert_one_note(
            &changed(table, id, pointer, value),
            &format!("content/{table}.json: {id}"),
            end,
        );
    }
}

#[test]
fn new_content_needs_a_name_and_a_name_needs_its_content() {
    let popgun = Draft::new("a").with_weapon("popgun", 1.0);
    assert_one_note(&popgun, "locale/en.json: \"item.popgun\"", "the game shows `popgun`");
    let named = popgun.with("locale/en.json", r#"{"item.popgun": "Popgun", "Back": "Return"}"#);
    assert_eq!(notes(&named), [""; 0]);
    for (key, meant) in [
        ("item.popgnu", "item.popgun"),
        ("items.popgun", "item.popgun"),
        ("region.the_deep.text", "region.the_deep"),
        ("family.frots.text", "family.frost.text"),
        ("ship.nedle", "ship.needle"),
        ("manoeuvre.nedle", "manoeuvre.needle"),
        ("shot.popgnu", "shot.popgun"),
    ] {
        let draft = named.clone().with("locale/pl.json", json!({ key: "Pukawka" }).to_string());
        assert_one_note(&draft, "locale/pl.json", &format!("known name is `{meant}`"));
    }
    assert_one_note(&named.with("locale/pl.json", r#"{"Back": ""}"#), "locale/pl.json", "left out");
}

#[test]
fn a_look_or_a_picture_that_names_nothing_is_noted() {
    for (looks, meant) in [
        (json!({ "ships": { "snyper": "carrier" } }), "sniper"),
        (json!({ "ships": { "sniper": "carier" } }), "carrier"),
        (json!({ "regions": { "the_depe": { "like": "rust_belt" } } }), "the_deep"),
        (json!({ "regions": { "the_deep": { "like": "rustbelt" } } }), "rust_belt"),
    ] {
        let draft = Draft::new("a").with("looks.json", looks.to_string());
        assert_one_note(&draft, "looks.json", &format!("known name is `{meant}`"));
    }
    let with = |path: &str| Draft::new("a").with(path, picture());
    assert_one_note(&with("pictures/item/laser.png"), "pictures/item/laser.png", "`items/laser`");
    for path in ["cover", "items/laser", "ships/player_glow", "glyphs/lock", "portraits/sefa_sad"] {
        assert_eq!(notes(&with(&format!("pictures/{path}.png"))), [""; 0]);
    }
    let pictured = changed("weapons", "plasma", "/look", json!("pea"))
        .with("pictures/shots/pea.png", picture());
    assert_eq!(notes(&pictured), [""; 0]);
    let wav = fs::read(checkout("godot/assets/sound/effects/plasma.wav")).unwrap();
    assert_one_note(
        &Draft::new("a").with("sounds/plazma.wav", wav),
        "sounds/plazma.wav",
        "`plasma`",
    );
}

#[test]
fn a_ring_of_events_is_noted_before_it_is_played_and_a_long_chain_is_not() {
    let with = |repeat: bool| {
        let flags =
            (0..40).map(|at| json!({ "id": format!("f{at}"), "kind": "bool", "initial": at == 0 }));
        let events = (0..40).map(|at| {
            let (flag, next) = (format!("f{at}"), format!("f{}", (at + 1) % 40));
            json!({
                "id": flag, "when": { "on": "flags" }, "repeat": repeat,
                "if": [{ "flag": flag, "is": "=", "value": true }],
                "do": [{ "set": flag, "value": false }, { "set": next, "value": true }],
            })
        });
        let (flags, events) = (Value::from_iter(flags), Value::from_iter(events));
        let story = json!({ "storyVersion": 1, "flags": flags, "events": events });
        Draft::new("a").with("world.json", json!({ "world": {}, "story": story }).to_string())
    };
    assert_one_note(&with(true), "world.json: story.events: they set each other off", "`");
    assert_eq!(notes(&with(false)), [""; 0]);
}

#[test]
fn a_board_that_cannot_be_played_or_has_anothers_name_is_noted() {
    let with = |text: &str| Draft::new("a").with("boards/a.txt", text);
    assert_one_note(&with("- - -\n 1 1\n"), "boards/a.txt: line 1", "the board is left out");
    assert_one_note(&with("name: A\n0 0\n\nname: A\n1 1\n"), "boards/a.txt: line 5", "one record");
}

#[test]
fn a_borrowed_look_that_names_nothing_is_noted() {
    let with = |look: &str, borrowed: Value| {
        Draft::new("a").with("looks.json", json!({ "weapons": { look: borrowed } }).to_string())
    };
    let sound =
        json!({ "like": "rail", "flash": "muzzle_arc", "sound": "disc", "colour": "#00ff00" });
    assert_eq!(notes(&with("plasma", sound)), [""; 0]);
    assert_one_note(&with("plazma", json!({})), "looks.json: weapons.plazma", "`plasma`");
    for (key, wrong, nearest) in [
        ("like", "rale", "`rail`"),
        ("flash", "muzzle_ark", "`muzzle_arc`"),
        ("sound", "disk", "`disc`"),
    ] {
        let place = format!("looks.json: weapons.plasma.{key}");
        assert_one_note(&with("plasma", json!({ key: wrong })), &place, nearest);
    }
}

#[test]
fn a_dye_under_the_id_of_a_weapon_that_shows_another_look_is_noted() {
    let looks = json!({ "weapons": { "acid_shell": { "colour": "#ff00ff" } } });
    let draft = Draft::new("a").with("looks.json", looks.to_string());
    let [note] = &notes(&draft)[..] else { panic!("one note") };
    assert!(note.contains("no weapon has the look `acid_shell`"), "{note}");
}

#[test]
fn a_fault_in_a_condition_is_placed_at_its_if() {
    let limited = json!([{ "if": { "hull_below": 1e12 }, "bonuses": { "damage_pct": 5 } }]);
    let perks = json!([{ "id": "a", "grants": { "limited": limited } }]).to_string();
    let refusal = Draft::new("a").with("content/perks.json", perks).refusal();
    assert!(refusal.contains("grants.limited[0].if.hull_below"), "{refusal}");
}
