use serde_json::{Value, json};

use crate::table::{Table, at, flag, harbour};

fn ids(table: &Table, places: Vec<usize>) -> Vec<String> {
    places.into_iter().map(|index| table.script.story.knowledge[index].id.clone()).collect()
}

fn topics(table: &Table, people: &[&str]) -> Vec<String> {
    ids(table, table.progress.topics(&table.script, people))
}

/// So many entries for each person, or for the codex, after a line that raises the codex's key.
fn chatter(counts: &[(&str, usize)]) -> Table {
    let entry = |who: &str, number: usize| match who {
        "codex" => json!({ "id": format!("codex{number}"), "keys": ["tide"], "text": "Hm." }),
        _ => json!({ "id": format!("{who}{number}"), "person": who, "text": "Hm." }),
    };
    let entries =
        counts.iter().flat_map(|(who, count)| (0..*count).map(move |number| entry(who, number)));
    let line =
        json!({ "id": "line", "when": { "on": "start" }, "do": [{ "tell": "The Tide turns." }] });
    let mut table =
        Table::with(json!({ "knowledge": entries.collect::<Value>(), "events": [line] }));
    table.happened(at("tarn"));
    table
}

fn tally(topics: &[String]) -> [usize; 4] {
    ["sefa", "codex", "tiko", "maelo"]
        .map(|who| topics.iter().filter(|id| id.starts_with(who)).count())
}

#[test]
fn a_keyed_entry_waits_for_its_key_and_one_topic_can_open_another() {
    let mut table = Table::of(&harbour());
    assert_eq!(topics(&table, &["sefa"]), ["self"]);
    table.happened(at("tarn"));
    assert_eq!(topics(&table, &["sefa"]), ["self", "ox"]);
    assert!(table.progress.codex(&table.script).is_empty());
    table.progress.learn(&table.script, &table.script.story.knowledge[1]);
    assert_eq!(ids(&table, table.progress.codex(&table.script)), ["lighthouse"]);
}

#[test]
fn an_entry_needs_its_conditions_and_its_person() {
    let table = Table::with(json!({ "knowledge": [
        { "id": "early", "person": "sefa", "text": "Hm.", "if": [flag("found", "=", false)] },
        { "id": "late", "person": "sefa", "text": "Hm.", "if": [flag("found", "=", true)] },
        { "id": "absent", "person": "tiko", "text": "Hm." },
    ] }));
    assert_eq!(topics(&table, &["sefa"]), ["early"]);
}

#[test]
fn people_in_the_scene_share_the_twelve_by_turns_and_come_before_the_codex() {
    let table = chatter(&[("codex", 5), ("sefa", 20), ("tiko", 4)]);
    assert_eq!(tally(&topics(&table, &["sefa", "tiko"])), [8, 0, 4, 0]);
    assert_eq!(tally(&topics(&table, &["tiko"])), [0, 5, 4, 0]);
}

#[test]
fn companions_keep_two_between_them_and_all_is_shown_in_the_scripts_order() {
    let mut table = chatter(&[("tiko", 9), ("codex", 9), ("sefa", 7), ("maelo", 9)]);
    table.progress.party = vec!["tiko".into(), "maelo".into()];
    let picked = topics(&table, &["sefa"]);
    assert_eq!(tally(&picked), [7, 3, 1, 1]);
    assert_eq!([&picked[0], &picked[1], &picked[11]], ["tiko0", "codex0", "maelo0"]);
    assert_eq!(tally(&topics(&table, &[])), [0, 9, 2, 1]);
}

#[test]
fn a_person_can_be_hailed_in_their_place_or_in_the_party() {
    let mut table = Table::of(&harbour());
    table.progress.party.push("maelo".into());
    let mut hailable = |place| {
        table.happened(at(place));
        let people = table.script.world.people.iter();
        people.map(|person| table.progress.can_hail(&table.script, person)).collect::<Vec<_>>()
    };
    assert_eq!([hailable("hulk"), hailable("mere")], [[true, false, true], [false, false, true]]);
}
