//! The commands that the bot plays: `autoplay`, `attacks` and `stalls`.

use std::fs;

use serde_json::{Value, json};
use suns_game::Content;

use crate::desk::{Desk, column, number};

#[test]
fn attacks_counts_what_gets_through_and_more_does_against_a_novice() {
    let desk = Desk::new();
    let [novice, expert] = ["novice", "expert"].map(|skill| {
        let rows = desk.rows(&format!("attacks --enemy warden --count 4 --skill {skill}"));
        assert!(rows.iter().all(|row| number(&row["landed"]) <= number(&row["uses"])), "{rows:?}");
        let sum = |key| rows.iter().map(|row| number(&row[key])).sum::<f64>();
        (sum("landed") / sum("uses"), sum("damage"))
    });
    assert!(novice.0 > expert.0 && novice.1 > expert.1, "{novice:?}, {expert:?}");
}

#[test]
fn stalls_fails_on_a_system_that_cannot_be_finished_and_names_what_is_left() {
    let desk = Desk::new();
    let rows = desk.rows("stalls --count 1");
    assert!(rows[0]["stall"].is_null() && rows[0]["goal"].is_string(), "{rows:?}");

    for rank in ["normal", "boss"] {
        desk.edit("content/threat.json", &format!("/ranks/{rank}/health"), json!(20_000));
    }
    let output = desk.run("stalls --count 1 --content content");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("% hull at "), "{output:?}");
}

#[test]
fn autoplay_clears_the_first_ten_systems_and_writes_a_save_that_passes_the_check() {
    let desk = Desk::new();
    let rows = desk.rows("autoplay --seed 1 --to 10 --save end.json");
    assert_eq!(column(&rows, "level"), Value::from_iter(1..=10));
    assert_eq!(column(&rows, "cleared"), Value::from_iter([true; 10]));
    assert!(
        rows.iter()
            .all(|row| (10.0..600.0).contains(&number(&row["seconds"])) && row["deaths"].is_u64())
    );
    assert_eq!(desk.text("check end.json"), "end.json: no faults\n");

    desk.edit("end.json", "/state/system/layout/level", json!(0));
    let output = desk.run("check end.json");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("end.json: system.layout.level: "));
}

#[test]
fn autoplay_names_each_first_meeting_once_and_a_loaded_game_remembers_them() {
    let desk = Desk::new();
    let met = |line: &str| -> Vec<Vec<String>> {
        serde_json::from_value(column(&desk.rows(line), "met")).unwrap()
    };
    let (early, late) =
        (met("autoplay --to 9 --save end.json"), met("autoplay --load end.json --to 15"));
    let region = desk.rows("system --level 1")[0]["region"].as_str().unwrap().to_owned();
    assert!(early[0].contains(&format!("region:{region}")), "{early:?}");
    assert!(early[0].contains(&"goal:sweep".into()), "{early:?}");
    assert!(early[0].contains(&"weapon:plasma".into()), "{early:?}");
    assert!(early[0].iter().any(|name| name.starts_with("role:")), "{early:?}");
    assert!(late.last().unwrap().contains(&"boss:warden".into()), "{late:?}");
    let all = [early.concat(), late.concat()].concat();
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), all.len(), "{all:?}");
}

#[test]
fn autoplay_steps_through_every_system_when_told_to() {
    let rows = Desk::new().rows("autoplay --from 20 --to 22 --skill expert --route step");
    assert_eq!(column(&rows, "level"), json!([20, 21, 22]));
}

#[test]
fn autoplay_flies_the_ship_and_favours_the_family_that_it_is_told_to() {
    let desk = Desk::new();
    desk.text("autoplay --to 1 --ship shade --save end.json");
    let save = fs::read(desk.path().join("end.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&save).unwrap()["state"]["pilot"]["ship"], "shade");

    let content = Content::from_dir(&desk.path().join("content")).unwrap();
    let picks = |way: &str| -> Vec<Value> {
        let rows = desk.rows(&format!("autoplay --to 14 --draft {way} --save end.json"));
        let picks = rows.iter().flat_map(|row| row["picks"].as_array().unwrap().clone()).collect();
        assert_eq!(desk.rows("show end.json")[0]["talents"].as_array(), Some(&picks));
        picks
    };
    let count = |picks: &[Value], family: &str| {
        let talent =
            |id: &Value| &content.talents[content.talents.find(id.as_str().unwrap()).unwrap()];
        picks.iter().filter(|id| talent(id).families.iter().any(|key| key.id() == family)).count()
    };
    let [mines, frost] = ["mines", "frost"].map(picks);
    assert!(
        count(&mines, "mines") + count(&frost, "frost")
            > count(&frost, "mines") + count(&mines, "frost")
    );
    assert_ne!(picks("synergy"), picks("random"));
}

#[test]
fn hive_plays_survival_with_the_ship_kit_and_draft_that_it_is_given() {
    let desk = Desk::new();
    let play = |flags: &str| desk.rows(&format!("hive --count 1 --rounds 1 {flags}")).remove(0);
    let usual = play("");
    assert_eq!((&usual["rounds"], &usual["lost"]), (&json!(1), &json!(false)));
    assert_eq!(play("--ship wayfarer --kit standard --draft synergy"), usual);
    for flags in ["--ship ox", "--kit sapper", "--draft random"] {
        assert_ne!(play(flags), usual, "{flags}");
    }
    let refused = desk.run("hive --kit teapot");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("sapper"), "{refused:?}");
}
