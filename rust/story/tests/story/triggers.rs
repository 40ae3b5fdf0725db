use serde_json::{Value, json};
use suns_story::format::{Outcome, Rest};
use suns_story::{FightEnd, Moment};

use crate::table::{Table, at, file_with, flag, harbour};

/// Whether a repeating event with this trigger fires in each of the moments.
fn firings<const N: usize>(when: Value, moments: [Moment; N]) -> [bool; N] {
    let event = json!({ "id": "it", "when": when, "repeat": true, "gm": true, "do": [] });
    let fights = &harbour()["story"]["fights"];
    let mut table = Table::of(&file_with(json!({ "events": [event], "fights": fights })));
    moments.map(|moment| !table.fired(moment).is_empty())
}

fn quiet() -> Moment {
    at("tarn")
}

fn ended(outcome: Outcome, fight: Option<&str>) -> Moment {
    Moment { fights_ended: vec![FightEnd { outcome, fight: fight.map(Into::into) }], ..quiet() }
}

#[test]
fn start_fires_in_the_first_turn_and_ignores_repeat() {
    assert_eq!(firings(json!({ "on": "start" }), [quiet(), quiet()]), [true, false]);
}

#[test]
fn turn_fires_once_from_its_number_on() {
    assert_eq!(
        firings(json!({ "on": "turn", "turn": 2 }), [(); 3].map(|()| quiet())),
        [false, true, false]
    );
}

#[test]
fn a_day_is_a_jump_or_24_hours() {
    let flown = |hours| Moment { hours, ..quiet() };
    let moments = [Moment { jumped: true, ..quiet() }, flown(23.0), flown(1.0), flown(24.0)];
    assert_eq!(firings(json!({ "on": "day", "day": 3 }), moments), [false, false, true, false]);
}

#[test]
fn arrive_counts_the_places_within_and_repeats_once_a_visit() {
    let moments = ["berth", "hulk", "mere", "tarn"].map(at);
    assert_eq!(
        firings(json!({ "on": "arrive", "place": "tarn" }), moments),
        [true, false, false, true]
    );
}

#[test]
fn arrive_waits_in_the_place_for_its_conditions() {
    let mut table = Table::events(json!([
        { "id": "late", "when": { "on": "arrive", "place": "tarn" }, "if": [flag("found", "=", true)], "do": [] },
        { "id": "find", "when": { "on": "turn", "turn": 2 }, "do": [{ "set": "found", "value": true }] },
    ]));
    assert!(table.fired(quiet()).is_empty());
    assert_eq!(table.fired(quiet()), ["find", "late"]);
}

#[test]
fn leave_waits_until_all_within_the_place_is_left() {
    let moments = ["berth", "hulk", "mere", "tarn", "mere"].map(at);
    let fired = firings(json!({ "on": "leave", "place": "tarn" }), moments);
    assert_eq!(fired, [false, false, true, false, true]);
}

#[test]
fn travel_is_a_jump_or_a_change_of_site_but_not_docking() {
    let moments = [at("quay"), at("berth"), at("tarn"), Moment { jumped: true, ..quiet() }];
    assert_eq!(firings(json!({ "on": "travel" }), moments), [false, false, true, true]);
    let moments = ["hulk", "mere", "hulk", "haze"].map(at);
    let fired = firings(json!({ "on": "travel", "from": "tarn", "to": "mere" }), moments);
    assert_eq!(fired, [false, true, false, false]);
}

#[test]
fn step_needs_its_own_cell() {
    let on = |cell| Moment { step: Some(("hulk".into(), cell)), ..at("hulk") };
    let when = json!({ "on": "step", "place": "hulk", "x": 3, "y": 2 });
    assert_eq!(
        firings(when, [on([2, 3]), on([3, 2]), at("hulk"), on([3, 2])]),
        [false, true, false, true]
    );
}

#[test]
fn meet_fires_on_a_hail() {
    let hail = |person: &str| Moment { hailed: Some(person.into()), ..quiet() };
    let moments = [hail("tiko"), hail("sefa"), quiet()];
    assert_eq!(firings(json!({ "on": "meet", "person": "sefa" }), moments), [false, true, false]);
}

#[test]
fn meet_fires_in_the_turn_after_a_person_speaks_or_is_named_in_whole() {
    let meet = |id: &str| json!({ "id": id, "when": { "on": "meet", "person": id }, "do": [] });
    let talk = json!({ "id": "talk", "when": { "on": "start" }, "do": [{ "cutscene": "talk" }] });
    let pages = json!([{ "speaker": "sefa", "text": "Ask TIKO about the maelodrama." }]);
    let mut table = Table::with(json!({
        "events": [talk, meet("sefa"), meet("tiko"), meet("maelo")],
        "cutscenes": [{ "id": "talk", "kind": "pages", "pages": pages }],
    }));
    assert_eq!(table.fired(quiet()), ["talk"]);
    assert_eq!(table.fired(quiet()), ["sefa", "tiko"]);
}

#[test]
fn deed_needs_its_kind_and_its_place() {
    let on = |id: &str, deed: &str, place: &str| json!({ "id": id, "when": { "on": "deed", "deed": deed, "place": place }, "do": [] });
    let act =
        json!({ "id": "act", "when": { "on": "start" }, "do": [{ "world": { "deed": "help" } }] });
    let events = json!([
        on("here", "help", "coast"),
        on("away", "help", "mere"),
        on("other", "take", "tarn"),
        act
    ]);
    assert_eq!(Table::events(events).fired(at("hulk")), ["act", "here"]);
}

#[test]
fn fight_needs_its_outcome_and_the_fight_that_it_names() {
    let moments = || {
        [
            ended(Outcome::Defeat, None),
            ended(Outcome::Victory, None),
            ended(Outcome::Victory, Some("salvage")),
        ]
    };
    assert_eq!(
        firings(json!({ "on": "fight", "outcome": "victory" }), moments()),
        [false, true, true]
    );
    let named = json!({ "on": "fight", "outcome": "victory", "fight": "salvage" });
    assert_eq!(firings(named, moments()), [false, false, true]);
}

#[test]
fn broke_ignores_letter_case() {
    let moments =
        ["Crate", "Fuel tank"].map(|name| Moment { broken: vec![name.into()], ..quiet() });
    assert_eq!(firings(json!({ "on": "broke", "prop": "FUEL TANK" }), moments), [false, true]);
}

#[test]
fn rest_takes_any_rest_or_the_one_that_it_names() {
    let moments =
        || [None, Some(Rest::Short), Some(Rest::Long)].map(|rest| Moment { rest, ..quiet() });
    assert_eq!(firings(json!({ "on": "rest" }), moments()), [false, true, true]);
    assert_eq!(firings(json!({ "on": "rest", "rest": "Long" }), moments()), [false, false, true]);
}

#[test]
fn idle_counts_again_after_a_fight_a_journey_or_an_event() {
    let fight = Moment { fighting: true, ..quiet() };
    let moments =
        [quiet(), fight, quiet(), at("hulk"), at("hulk"), at("hulk"), at("hulk"), at("hulk")];
    let fired = firings(json!({ "on": "idle", "turns": 2 }), moments);
    assert_eq!(fired, [false, false, false, false, false, true, false, true]);
}

#[test]
fn flags_repeats_each_time_that_its_conditions_come_to_hold() {
    let set = |turn: u32, value: bool| json!({ "id": format!("t{turn}"), "when": { "on": "turn", "turn": turn }, "do": [{ "set": "found", "value": value }] });
    let watch = json!({ "id": "it", "when": { "on": "flags" }, "repeat": true, "if": [flag("found", "=", true)], "do": [] });
    let mut table = Table::events(json!([watch, set(1, true), set(3, false), set(4, true)]));
    let fired = [(); 4].map(|()| table.fired(quiet()).contains(&"it".into()));
    assert_eq!(fired, [true, false, false, true]);
}

#[test]
fn gm_fires_only_when_chosen() {
    let moments = [quiet(), Moment { chosen: Some("it".into()), ..quiet() }];
    assert_eq!(firings(json!({ "on": "gm" }), moments), [false, true]);
}
