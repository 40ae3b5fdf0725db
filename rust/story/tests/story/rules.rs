//! The checks of meaning.

use serde_json::{Value, json};
use suns_story::Script;

use crate::table::{assert_refused, edited, flag};

/// Each case edits the harbour at a pointer, and is refused at a path for a cause.
#[track_caller]
fn assert_all_refused<const N: usize>(cases: [(&str, Value, &str, &str); N]) {
    for (pointer, value, path, cause) in cases {
        assert_refused(&edited(pointer, value), path, cause);
    }
}

#[test]
fn a_flag_agrees_with_its_kind_and_its_bounds() {
    let clock = json!({ "title": "Hm", "segments": 4 });
    assert_all_refused([
        ("/story/flags/0/initial", json!(true), "story.flags[0]", "cannot start as true"),
        ("/story/flags/0/initial", json!(4), "story.flags[0].initial", "outside"),
        ("/story/flags/0/min", json!(4), "story.flags[0].min", "above `max`"),
        ("/story/flags/1/max", json!(4), "story.flags[1].max", "only a number flag"),
        ("/story/flags/1/clock", clock, "story.flags[1].clock", "only a number flag"),
        ("/story/flags/1/quest/goal", json!(2), "story.flags[1].quest.goal", "only a number flag"),
    ]);
}

#[test]
fn a_flag_is_used_as_its_kind_allows_wherever_it_is_named() {
    let nested = json!([{ "any": [flag("found", "=", true), flag("trust", "=", true)] }]);
    let bad = || json!([flag("found", ">", true)]);
    assert_all_refused([
        ("/story/events/0/if", nested, "story.events[0].if[0].any[1].value", "holds a number"),
        ("/story/events/0/do/0/if", bad(), "story.events[0].do[0].if[0].is", "only `=`"),
        ("/story/directions/0/if", bad(), "story.directions[0].if[0].is", "only `=`"),
        ("/story/knowledge/0/if", bad(), "story.knowledge[0].if[0].is", "only `=`"),
        ("/story/exposures/0/if", bad(), "story.exposures[0].if[0].is", "only `=`"),
        ("/story/heldGround/0/if", bad(), "story.heldGround[0].if[0].is", "only `=`"),
        (
            "/story/cutscenes/0/pages/0/if",
            bad(),
            "story.cutscenes[0].pages[0].if[0].is",
            "only `=`",
        ),
        (
            "/story/events/0/do/0",
            json!({ "set": "found", "value": 1 }),
            "story.events[0].do[0].value",
            "true or false",
        ),
        (
            "/story/events/0/do/0",
            json!({ "add": "found", "amount": 1 }),
            "story.events[0].do[0].add",
            "not a number",
        ),
        (
            "/story/events/0/do/0",
            json!({ "show": "trust" }),
            "story.events[0].do[0].show",
            "no quest or clock",
        ),
    ]);
}

#[test]
fn triggers_and_actions_fit_the_world() {
    let step =
        |place: &str, x: u32, y: u32| json!({ "on": "step", "place": place, "x": x, "y": y });
    let when = "/story/events/0/when";
    assert_all_refused([
        (when, json!({ "on": "gm" }), "story.events[0].gm", "needs"),
        (
            when,
            json!({ "on": "broke", "prop": "Urn" }),
            "story.events[0].when.prop",
            "no battlefield has",
        ),
        (
            when,
            json!({ "on": "rest", "rest": "nap" }),
            "story.events[0].when.rest",
            "`short` or `long`",
        ),
        (when, step("haze", 0, 0), "story.events[0].when.place", "no battlefield"),
        (when, step("hulk", 0, 0), "story.events[0].when", "cannot be reached"),
        (when, step("hulk", 1, 1), "story.events[0].when", "cannot be reached"),
        (when, step("hulk", 8, 3), "story.events[0].when", "cannot be reached"),
        (
            "/story/events/0/do/0",
            json!({ "recruit": "sefa" }),
            "story.events[0].do[0].recruit",
            "not a companion",
        ),
    ]);
}

#[test]
fn scenes_knowledge_variants_and_ground_are_whole() {
    let variant = |party: Value| json!({ "party": party, "creatures": [{ "creature": "drone" }] });
    let variants = "/story/fights/0/variants/-";
    assert_all_refused([
        (
            "/story/cutscenes/1/kind",
            json!("pages"),
            "story.cutscenes[1].kind",
            "has pages and no beats",
        ),
        (
            "/story/cutscenes/0/pages/0/speaker",
            json!("x"),
            "story.cutscenes[0].pages[0].speaker",
            "no person",
        ),
        ("/story/knowledge/2/keys", json!([]), "story.knowledge[2].keys", "needs keys"),
        (variants, variant(json!(30)), "story.fights[0].variants[1].party", "a party of 30"),
        (
            variants,
            variant(json!({ "min": 3, "max": 1 })),
            "story.fights[0].variants[1].party",
            "above `max`",
        ),
        (
            "/story/heldGround/0/marks",
            json!([]),
            "story.heldGround[0].release.owing",
            "needs a `track`",
        ),
        (
            "/story/heldGround/0/release/owing/bonus",
            json!({ "flag": "found" }),
            "story.heldGround[0].release.owing.bonus.flag",
            "not a number",
        ),
        (
            "/story/seasons/-",
            json!({ "place": "tarn", "season": "winter" }),
            "story.seasons[1].place",
            "earlier entry",
        ),
    ]);
}

#[test]
fn the_beats_of_gm_events_total_16000_characters() {
    let with_beats = |second: usize| {
        let mut file =
            edited("/story/cutscenes/1/beats", json!(["ż".repeat(8000), "a".repeat(second)]));
        file["story"]["events"][3]["gm"] = json!(true);
        file
    };
    assert!(Script::read(&with_beats(8000)).is_ok());
    assert_refused(&with_beats(8001), "story.cutscenes", "16001 characters");
}

#[test]
fn a_repeating_event_may_not_feed_its_own_trigger() {
    let event = |when: &Value, action: &Value, repeat: bool| {
        edited(
            "/story/events/-",
            json!({ "id": "it", "when": when, "do": [action], "repeat": repeat }),
        )
    };
    let meet = json!({ "on": "meet", "person": "sefa" });
    let help = json!({ "on": "deed", "deed": "help", "place": "tarn" });
    let help_in = |place: &str| json!({ "world": { "deed": "help", "place": place } });
    for (when, action) in [
        (&meet, json!({ "cutscene": "offer" })),
        (&meet, json!({ "tell": "Ask sefa." })),
        (&help, help_in("hulk")),
        (&json!({ "on": "fight", "outcome": "defeat" }), json!({ "fight": "salvage" })),
        (&json!({ "on": "arrive", "place": "hulk" }), json!({ "move": "haze" })),
    ] {
        assert_refused(&event(when, &action, true), "story.events[6].do[0]", "would loop");
        assert!(Script::read(&event(when, &action, false)).is_ok());
    }
    for (when, action) in [(&meet, json!({ "cutscene": "flare" })), (&help, help_in("mere"))] {
        assert!(Script::read(&event(when, &action, true)).is_ok());
    }
}

#[test]
fn places_nest_and_keep_to_their_kind() {
    let station = json!({ "id": "pier", "kind": "station", "name": "Pier", "in": "tarn" });
    assert_all_refused([
        ("/world/places/5/in", json!("coast"), "world.places[5].in", "a site lies in a system"),
        ("/world/places/0/in", json!("coast"), "world.places[0].in", "within itself"),
        ("/world/places/7/level", json!(1), "world.places[7].level", "no other has"),
        ("/world/places/7/until", json!(2), "world.places[7].until", "below `level`"),
        ("/world/places/5/level", json!(2), "world.places[5].level", "a nebula has none"),
        ("/world/places/-", station, "world.places[8].in", "one station"),
        (
            "/world/people/-",
            json!({ "id": "player", "name": "Me" }),
            "world.people[3].id",
            "player's own",
        ),
    ]);
}

#[test]
fn a_battlefield_is_a_grid_with_one_way_in() {
    let field = "world.battlefields[0]";
    let row = "/world/battlefields/0/rows/1";
    assert_all_refused([
        (row, json!("#.#.X"), &format!("{field}.rows[1]"), "same number"),
        (row, json!("#.#.X.?#"), &format!("{field}.rows[1]"), "a cell is"),
        (row, json!("#.#.E..#"), &format!("{field}.rows"), "found 2"),
        (row, json!("#X#....#"), &format!("{field}.rows"), "cannot be reached"),
        ("/world/battlefields/0/props/0/x", json!(0), &format!("{field}.props[0]"), "`.` cell"),
        (
            "/world/battlefields/0/seasons/0",
            json!("q......."),
            &format!("{field}.seasons[0]"),
            "seasonKeys",
        ),
    ]);
}

#[test]
fn a_ship_must_be_able_to_fly_in_to_the_entrance() {
    let cell = json!({ "id": "cell", "rows": ["###", "#E#", "###"] });
    assert_refused(
        &edited("/world/battlefields/-", cell),
        "world.battlefields[1].rows",
        "walled in",
    );
}

#[test]
fn a_binding_reaches_only_what_is_marked_gm() {
    let (add, path) = ("/world/bindings/-", "world.bindings[5]");
    assert_all_refused([
        (
            add,
            json!({ "on": "boss", "event": "won" }),
            &format!("{path}.event"),
            "not a `gm` event",
        ),
        (
            add,
            json!({ "on": "sell", "flag": "trust", "add": 1 }),
            &format!("{path}.flag"),
            "not a `gm` flag",
        ),
        (add, json!({ "on": "sell", "flag": "kills" }), path, "one of `value` and `add`"),
        (add, json!({ "on": "clear" }), path, "needs `event` or `flag`"),
        (add, json!({ "on": "hail", "event": "accept" }), path, "needs `person`"),
        (add, json!({ "on": "clear", "event": "accept", "least": 2 }), path, "has no `least`"),
        (
            add,
            json!({ "on": "scene", "event": "accept", "cutscene": "flare" }),
            &format!("{path}.cutscene"),
            "`pages`",
        ),
    ]);
}
