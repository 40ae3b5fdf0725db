//! The checks of form.

use serde_json::{Value, json};
use suns_story::Script;

use crate::table::{assert_refused, edited, file_with, flag, harbour};

#[test]
fn the_harbour_loads_without_a_warning_and_every_list_is_optional() {
    assert_eq!(Script::read(&harbour()).unwrap().warnings, []);
    assert!(Script::read(&json!({ "storyVersion": 1 })).is_ok());
    assert_refused(&json!({ "flags": [] }), "storyVersion", "missing");
    assert_refused(&json!({ "storyVersion": 2 }), "storyVersion", "expected 1, found 2");
}

#[test]
fn each_list_takes_its_limit_and_not_one_more() {
    for (list, most, entry) in [
        ("flags", 256, json!({ "kind": "bool", "initial": false })),
        ("directions", 64, json!({ "text": "Hm." })),
        ("events", 256, json!({ "when": { "on": "start" }, "do": [] })),
        ("cutscenes", 64, json!({ "kind": "beats", "beats": ["Hm."] })),
        ("fights", 32, json!({ "name": "Hm", "creatures": [{ "creature": "drone" }] })),
        ("endings", 16, json!({ "title": "Hm" })),
        ("knowledge", 600, json!({ "keys": ["hm"], "text": "Hm." })),
    ] {
        let numbered = |number| {
            let mut entry = entry.clone();
            entry["id"] = json!(format!("n{number}"));
            entry
        };
        let story =
            |count| json!({ "storyVersion": 1, list: (0..count).map(numbered).collect::<Value>() });
        assert!(Script::read(&story(most)).is_ok(), "{list}");
        assert_refused(&story(most + 1), list, &format!("{most} entries at most"));
    }
}

#[test]
fn an_id_is_short_plain_and_unique_in_its_own_list() {
    let named = |id: &str| edited("/story/knowledge/0/id", json!(id));
    for id in ["9-a_z", "trust", &"x".repeat(40)] {
        assert!(Script::read(&named(id)).is_ok(), "{id}");
    }
    for id in ["", "Big", "a b", "żuk", &"x".repeat(41)] {
        assert_refused(&named(id), "story.knowledge[0].id", "1 to 40");
    }
    assert_refused(&named("ox"), "story.knowledge[1].id", "used twice");
}

#[test]
fn no_text_can_pass_for_markup() {
    for (text, cause) in
        [("a\nb", "line break"), ("[b", "`[`"), ("b]", "`]`"), ("{{x", "`{{`"), (" ", "empty")]
    {
        assert_refused(
            &edited("/story/directions/0/text", json!(text)),
            "story.directions[0].text",
            cause,
        );
    }
    assert!(Script::read(&edited("/story/directions/0/text", json!("\"{x}\" 100%"))).is_ok());
    let background = edited("/story/cutscenes/0/background", json!("a\"b"));
    assert_refused(&background, "story.cutscenes[0].background", "`\"`");
    let group = edited("/story/events/1/do/5/world/group", json!("a\"b"));
    assert_refused(&group, "story.events[1].do[5].world.group", "`\"`");
}

#[test]
fn an_intro_has_up_to_8000_characters_and_only_a_defined_one_has_brackets() {
    let intro =
        |mode: &str, text: &str| edited("/story/intro", json!({ "mode": mode, "text": text }));
    assert!(Script::read(&intro("defined", &"ż".repeat(8000))).is_ok());
    assert!(Script::read(&intro("defined", "[a]\nb")).is_ok());
    assert_refused(&intro("defined", &"a".repeat(8001)), "story.intro.text", "8000 characters");
    assert_refused(&intro("defined", "{{a"), "story.intro.text", "`{{`");
    assert_refused(&intro("guided", "[a]"), "story.intro.text", "guided");
}

#[test]
fn numbers_stay_in_their_ranges() {
    let size = |value: u32| json!([{ "partySize": { "is": "=", "value": value } }]);
    let any = |count: usize| json!([{ "any": vec![flag("found", "=", true); count] }]);
    for (pointer, good, bad, path) in [
        (
            "/story/flags/3/clock/segments",
            [json!(2), json!(12)],
            [json!(1), json!(13)],
            "story.flags[3].clock.segments",
        ),
        (
            "/story/events/0/priority",
            [json!(-100), json!(100)],
            [json!(101), json!(0.5)],
            "story.events[0].priority",
        ),
        (
            "/story/events/0/if",
            [size(1), size(32)],
            [size(0), size(33)],
            "story.events[0].if[0].partySize.value",
        ),
        ("/story/events/0/if", [any(2), any(8)], [any(1), any(9)], "story.events[0].if[0].any"),
        (
            "/story/fights/0/variants/0/party",
            [json!(1), json!(32)],
            [json!(0), json!(33)],
            "story.fights[0].variants[0].party",
        ),
    ] {
        good.into_iter()
            .for_each(|value| assert!(Script::read(&edited(pointer, value)).is_ok(), "{pointer}"));
        bad.into_iter().for_each(|value| assert_refused(&edited(pointer, value), path, "expected"));
    }
}

#[test]
fn whatever_an_action_or_a_trigger_names_must_exist() {
    for (action, key) in [
        (json!({ "set": "x", "value": 1 }), "set"),
        (json!({ "add": "x", "amount": 1 }), "add"),
        (json!({ "show": "x" }), "show"),
        (json!({ "cutscene": "x" }), "cutscene"),
        (json!({ "fight": "x" }), "fight"),
        (json!({ "ending": "x" }), "ending"),
        (json!({ "move": "x" }), "move"),
        (json!({ "music": "x" }), "music"),
        (json!({ "recruit": "x" }), "recruit"),
        (json!({ "dismiss": "x" }), "dismiss"),
        (json!({ "world": { "deed": "help", "with": "x" } }), "world.with"),
        (json!({ "season": { "place": "x", "to": null } }), "season.place"),
        (json!({ "sheet": { "track": "x", "by": 1 } }), "sheet.track"),
        (json!({ "sheet": { "condition": "x", "state": "on" } }), "sheet.condition"),
        (json!({ "tell": "Hm.", "if": [{ "party": "x", "is": "in" }] }), "if[0].party"),
    ] {
        assert_refused(
            &edited("/story/events/0/do/0", action),
            &format!("story.events[0].do[0].{key}"),
            "there is no",
        );
    }
    for (when, key) in [
        (json!({ "on": "arrive", "place": "x" }), "place"),
        (json!({ "on": "travel", "from": "x" }), "from"),
        (json!({ "on": "meet", "person": "x" }), "person"),
        (json!({ "on": "fight", "outcome": "flee", "fight": "x" }), "fight"),
    ] {
        assert_refused(
            &edited("/story/events/0/when", when),
            &format!("story.events[0].when.{key}"),
            "there is no",
        );
    }
}

#[test]
fn a_lone_story_is_checked_for_all_that_needs_no_world() {
    let mut story = harbour()["story"].clone();
    assert!(Script::read(&story).is_ok() && Script::read(&json!({ "story": story })).is_ok());
    story["events"][0]["do"][1] = json!({ "cutscene": "x" });
    assert_refused(&story, "events[0].do[1].cutscene", "no cutscene `x`");
}

#[test]
fn every_reason_is_given_at_once_each_with_its_path() {
    let file = file_with(json!({
        "events": [
            { "id": "a", "when": { "on": "sneeze" }, "do": [{ "sing": 1 }, { "set": "found", "value": 3 }], "repaet": true },
            { "id": "b", "when": { "on": "gm" }, "do": [{ "tell": "a", "show": "found" }], "repeat": "yes" },
        ],
        "endings": 5,
    }));
    let paths: Vec<String> =
        Script::read(&file).unwrap_err().into_iter().map(|reason| reason.path).collect();
    let events = ["[0].when.on", "[0].do[0]", "[0].repaet", "[1].do[0].show", "[1].repeat"];
    let of_meaning = ["[0].do[1].value", "[1].gm"];
    let event = |path| format!("story.events{path}");
    assert_eq!(
        paths,
        [&events.map(event)[..], &["story.endings".into()], &of_meaning.map(event)].concat()
    );
}
