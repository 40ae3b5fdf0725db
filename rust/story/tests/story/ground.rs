use serde_json::{Value, json};
use suns_story::{Moment, PLAYER};

use crate::table::{Table, at, edited, flag, harbour};

fn in_haze(hours: f64) -> Moment {
    Moment { hours, ..at("haze") }
}

#[test]
fn an_exposure_acts_once_a_period_and_stops_at_its_cap() {
    let mut table = Table::of(&harbour());
    let mut heat_after = |hours| {
        table.happened(in_haze(hours));
        table.track(PLAYER, "heat")
    };
    assert_eq!([9.0, 0.4, 0.1, 0.5, 9.0].map(&mut heat_after), [0, 0, 1, 2, 3]);
    assert!(table.suffers(PLAYER, "jammed"));
}

#[test]
fn leaving_shade_or_a_failed_condition_starts_the_count_again_and_a_jump_adds_nothing() {
    for pause in [at("tarn"), Moment { shaded: true, ..in_haze(5.0) }] {
        let mut table = Table::of(&harbour());
        for moment in [
            in_haze(0.0),
            in_haze(0.4),
            pause,
            in_haze(0.4),
            Moment { jumped: true, ..in_haze(0.4) },
        ] {
            table.happened(moment);
        }
        assert!(!table.suffers(PLAYER, "jammed"));
    }
    let mut table = Table::of(&edited("/story/exposures/0/if", json!([flag("found", "=", true)])));
    table.happened(in_haze(0.0));
    assert!(table.progress.exposures.is_empty());
}

#[test]
fn each_ship_rolls_its_own_save_and_a_resisting_module_rolls_twice() {
    let save = json!({ "save": "hull", "difficulty": 12, "against": { "conditions": ["jammed"] } });
    let mut table = Table::of(&edited("/story/exposures/0/save", save));
    table.progress.party.push("tiko".into());
    table.happened(in_haze(0.0));
    table.rolls.extend([2, 10, 11]);
    let fitted = vec!["targeting_matrix".into()];
    let happened = table.happened(Moment { fitted, save_bonus: 2, ..in_haze(0.5) });
    assert_eq!(
        happened[..2],
        ["exposure sour spares player, who rolled 12", "exposure sour acts on tiko, who rolled 11"]
    );
    assert_eq!([PLAYER, "tiko"].map(|member| table.track(member, "heat")), [0, 1]);
}

/// On the Still Field with Tiko. Choosing `thaw` releases it.
fn held(release: Value) -> Table {
    let mut grounds = harbour()["story"]["heldGround"].clone();
    grounds[0]["release"] = release;
    grounds.as_array_mut().unwrap().push(json!({ "id": "wide", "label": "Wide", "place": "tarn" }));
    let thaw = json!({ "id": "thaw", "when": { "on": "gm" }, "gm": true, "note": "Thaw", "do": [
        { "set": "thawed", "value": true }, { "set": "trust", "value": 3 },
    ] });
    let mut table = Table::with(json!({ "heldGround": grounds, "events": [thaw] }));
    table.progress.party.push("tiko".into());
    assert_eq!(table.happened(at("still")), ["held calm entered", "tell \"Nothing dies here.\""]);
    table
}

fn fell(table: &mut Table, member: &str, times: usize) {
    table.happened(Moment { felled: vec![member.into(); times], ..at("still") });
}

/// What is settled at the release.
fn thaw(table: &mut Table, disabled: &[&str]) -> Vec<String> {
    let disabled = disabled.iter().map(|member| (*member).into()).collect();
    let happened = table.happened(Moment { chosen: Some("thaw".into()), disabled, ..at("still") });
    happened
        .into_iter()
        .filter(|line| !line.starts_with("flag") && !line.starts_with("held"))
        .collect()
}

#[test]
fn the_first_ground_that_applies_counts_and_marks_the_felled() {
    let mut table = held(json!({}));
    fell(&mut table, "tiko", 2);
    assert_eq!((table.track("tiko", "debt"), table.suffers("tiko", "dazed")), (2, true));
    assert_eq!(table.track(PLAYER, "debt"), 0);
    assert_eq!(table.happened(at("hulk")), ["held calm left", "held wide entered"]);
}

#[test]
fn at_the_release_the_disabled_die_or_go_down() {
    let mut table = held(json!({}));
    assert_eq!(thaw(&mut table, &["tiko"]), ["tiko dies"]);
    assert!(table.progress.party.is_empty());
    assert_eq!(thaw(&mut held(json!({ "felled": "down" })), &[PLAYER]), ["player is down"]);
}

#[test]
fn marks_are_spent_on_death_saves_until_three_of_a_kind_and_never_again() {
    let mut table = held(json!({ "owing": { "bonus": { "flag": "trust" } } }));
    fell(&mut table, PLAYER, 6);
    fell(&mut table, "tiko", 6);
    table.rolls.extend([7, 6, 7, 7, 6, 20, 1, 6]);
    assert_eq!(thaw(&mut table, &[]), ["player lives", "tiko dies"]);
    assert_eq!((table.rolls.len(), table.track(PLAYER, "debt")), (0, 0));
    assert!(table.happened(at("still")).is_empty());
}

#[test]
fn fewer_than_three_marks_cannot_kill() {
    let mut table = held(json!({ "owing": { "track": "debt", "bonus": -5 } }));
    fell(&mut table, PLAYER, 2);
    table.rolls.extend([1, 1]);
    assert_eq!(thaw(&mut table, &[]), ["player lives"]);
}
