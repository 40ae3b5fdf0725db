use serde_json::{Value, json};
use suns_story::format::{Rest, Season};
use suns_story::{Moment, PLAYER};

use crate::table::{Table, at, flag, harbour};

/// Does the actions in the first turn, at the wreck.
fn doing(actions: Value) -> (Table, Vec<String>) {
    let story = &harbour()["story"];
    let mut table = Table::with(json!({
        "events": [{ "id": "act", "when": { "on": "start" }, "do": actions }],
        "cutscenes": story["cutscenes"],
        "fights": story["fights"],
        "seasons": story["seasons"],
        "endings": [{ "id": "end", "title": "The End", "cutscene": "flare" }],
    }));
    let happened = table.happened(at("hulk"));
    (table, happened)
}

#[test]
fn set_and_add_stay_within_the_bounds() {
    let (_, happened) = doing(json!([
        { "set": "trust", "value": 9 }, { "add": "trust", "amount": -0.5 }, { "add": "trust", "amount": -99 },
    ]));
    assert_eq!(happened, ["flag trust: 0 -> 3", "flag trust: 3 -> 2.5", "flag trust: 2.5 -> -3"]);
}

#[test]
fn an_actions_condition_sees_the_actions_before_it() {
    let (_, happened) = doing(json!([
        { "tell": "early", "if": [flag("found", "=", true)] },
        { "set": "found", "value": true },
        { "tell": "late", "if": [flag("found", "=", true)] },
    ]));
    assert_eq!(happened, ["flag found: false -> true", "tell \"late\""]);
}

#[test]
fn every_kind_of_condition_is_judged() {
    let size = |is: &str, value: u32| json!({ "partySize": { "is": is, "value": value } });
    for (condition, holds) in [
        (flag("trust", "=", 1), true),
        (flag("trust", "!=", 1), false),
        (flag("trust", ">", 1), false),
        (flag("trust", ">=", 1), true),
        (flag("trust", "<", 1), false),
        (flag("trust", "<=", 1), true),
        (flag("found", "!=", true), true),
        (json!({ "party": "maelo", "is": "in" }), true),
        (json!({ "party": "maelo", "is": "out" }), false),
        (json!({ "party": "sefa", "is": "out" }), true),
        (size("=", 2), true),
        (size(">", 2), false),
        (json!({ "any": [size("=", 9), flag("trust", "=", 1)] }), true),
        (json!({ "any": [size("=", 9), flag("trust", "=", 2)] }), false),
    ] {
        let (table, _) = doing(json!([
            { "set": "trust", "value": 1 }, { "recruit": "tiko" }, { "recruit": "maelo" },
            { "set": "thawed", "value": true, "if": [condition] },
        ]));
        assert_eq!(table.number("thawed") == 1.0, holds, "{condition}");
    }
}

#[test]
fn show_reveals_a_hidden_quest_or_clock() {
    let seen = |table: &Table| {
        let (progress, flag) = (&table.progress, |id| table.script.flag(id).unwrap());
        [
            progress.shows_quest(flag("kills")),
            progress.shows_quest(flag("found")),
            progress.shows_clock(flag("tide")),
        ]
    };
    assert_eq!(seen(&doing(json!([])).0), [true, false, false]);
    assert_eq!(seen(&doing(json!([{ "show": "found" }, { "show": "tide" }])).0), [true; 3]);
}

#[test]
fn a_cutscene_withholds_pages_and_with_none_left_shows_nothing() {
    let page = |text: &str, found: bool| json!({ "text": text, "if": [flag("found", "=", found)] });
    let mut table = Table::with(json!({
        "events": [{ "id": "act", "when": { "on": "start" }, "do": [{ "cutscene": "some" }, { "cutscene": "none" }] }],
        "cutscenes": [
            { "id": "some", "kind": "pages", "pages": [page("hidden", true), page("shown", false)] },
            { "id": "none", "kind": "pages", "pages": [page("hidden", true)] },
        ],
    }));
    assert_eq!(table.happened(at("tarn")), ["cutscene some: \"shown\""]);
}

#[test]
fn deeds_gifts_and_fights_are_handed_to_the_game() {
    let (_, happened) = doing(json!([
        { "world": { "deed": "set_against", "group": "guild", "with": "The Breakers", "place": "mere", "who": "Tiko" } },
        { "give": { "item": ["weapons/harpoon", "laser"], "count": 2 } },
        { "fight": "salvage" },
    ]));
    assert_eq!(
        happened,
        ["deed set_against guild", "give weapons/harpoon or laser x2", "fight salvage"]
    );
}

#[test]
fn a_move_leaves_travels_and_arrives_in_the_same_turn() {
    let on = |id: &str, when: Value| json!({ "id": id, "when": when, "do": [] });
    let mut table = Table::events(json!([
        on("came", json!({ "on": "arrive", "place": "mere" })),
        on("went", json!({ "on": "leave", "place": "hulk" })),
        on("stayed", json!({ "on": "leave", "place": "coast" })),
        on("flew", json!({ "on": "travel", "to": "mere" })),
        { "id": "act", "when": { "on": "start" }, "do": [{ "move": "mere" }] },
    ]));
    assert_eq!(table.fired(at("hulk")), ["act", "came", "went", "flew"]);
    assert_eq!(table.progress.places, ["mere", "coast"]);
}

#[test]
fn an_ending_plays_its_scene_and_nothing_follows_it() {
    let (table, happened) = doing(json!([{ "ending": "end" }, { "tell": "never" }]));
    assert!(happened[0].starts_with("cutscene flare: \"Fuel boils"));
    assert_eq!(
        (&happened[1..], table.progress.ending.as_deref()),
        (&["ending end".into()][..], Some("end"))
    );

    let mut table = Table::of(&harbour());
    table.progress.ending = Some("stranger".into());
    assert!(table.happened(at("haze")).is_empty());
}

#[test]
fn music_holds_until_the_next_cue() {
    assert_eq!(doing(json!([{ "music": "boss" }])).0.progress.music.as_deref(), Some("boss"));
    assert_eq!(doing(json!([{ "music": "boss" }, { "music": null }])).0.progress.music, None);
}

#[test]
fn a_companion_joins_once_and_can_be_dismissed() {
    let (table, happened) = doing(json!([
        { "dismiss": "tiko" }, { "recruit": "tiko" }, { "recruit": "tiko" }, { "recruit": "maelo" }, { "dismiss": "tiko" },
    ]));
    assert_eq!(happened, ["recruit tiko", "recruit maelo", "dismiss tiko"]);
    assert_eq!(table.progress.party, ["maelo"]);
}

#[test]
fn the_nearest_season_counts_unless_an_outer_one_is_held_over_it() {
    let hold = |place: &str, to: Value, over: bool| json!({ "season": { "place": place, "to": to, "over": over } });
    let season = |actions: Value| {
        let (table, _) = doing(actions);
        table.progress.season(&table.script)
    };
    let (winter, summer) = (|| json!("winter"), || json!("summer"));
    assert_eq!(season(json!([hold("coast", winter(), false)])), Some(Season::Autumn));
    assert_eq!(season(json!([hold("tarn", winter(), false)])), Some(Season::Winter));
    assert_eq!(
        season(json!([hold("tarn", winter(), false), hold("tarn", Value::Null, false)])),
        Some(Season::Autumn)
    );
    assert_eq!(
        season(json!([hold("coast", summer(), true), hold("hulk", winter(), true)])),
        Some(Season::Summer)
    );
    assert_eq!(
        season(
            json!([{ "season": { "to": "spring", "over": true } }, hold("coast", summer(), true)])
        ),
        Some(Season::Spring)
    );
}

#[test]
fn unheld_seasons_last_90_days_in_a_story_that_has_any() {
    let (mut table, _) = doing(json!([]));
    let mut after = |days: f64| {
        table.happened(Moment { hours: days * 24.0, ..at("mere") });
        table.progress.season(&table.script).unwrap()
    };
    assert_eq!(
        [after(89.0), after(1.0), after(270.0)],
        [Season::Spring, Season::Summer, Season::Spring]
    );
    let plain = Table::events(json!([]));
    assert_eq!(plain.progress.season(&plain.script), None);
}

#[test]
fn a_sheet_action_reaches_every_ship_and_a_track_stops_at_its_limits() {
    let heat =
        |by: i32, up_to: u32| json!({ "sheet": { "track": "heat", "by": by, "upTo": up_to } });
    let jam = |state: &str| json!({ "sheet": { "condition": "jammed", "state": state } });
    let (table, _) =
        doing(json!([{ "recruit": "tiko" }, { "recruit": "maelo" }, jam("on"), heat(9, 2)]));
    assert_eq!([PLAYER, "tiko", "maelo"].map(|member| table.track(member, "heat")), [2, 2, 0]);
    assert!(table.suffers("tiko", "jammed"));

    let (table, _) = doing(json!([jam("on"), jam("off"), heat(9, 9), heat(1, 2), heat(-1, 2)]));
    assert_eq!((table.suffers(PLAYER, "jammed"), table.track(PLAYER, "heat")), (false, 4));
}

#[test]
fn rests_and_jumps_clear_what_the_world_says() {
    let on = |condition: &str| json!({ "sheet": { "condition": condition, "state": "on" } });
    let mark = |track: &str| json!({ "sheet": { "track": track, "by": 1 } });
    let (mut table, _) = doing(json!([on("dazed"), on("jammed"), mark("heat"), mark("debt")]));
    let mut left_after = |rest, jumped| {
        table.happened(Moment { rest, jumped, ..at("hulk") });
        table.progress.sheets[PLAYER]
            .statuses(&table.script)
            .map(|(status, _)| status.id.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(left_after(Some(Rest::Short), false), ["jammed", "heat", "debt"]);
    assert_eq!(left_after(Some(Rest::Long), false), ["heat", "debt"]);
    assert_eq!(left_after(None, true), ["debt"]);
}
