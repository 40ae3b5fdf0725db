//! Versions and their migration, and saves that have been through an editor.

use std::path::Path;

use serde_json::{Value, json};
use suns_base::message;
use suns_storage::file::{Format, FormatError, Stored};
use suns_storage::saves::{SAVE_VERSION, Save};

use super::{assert_refused, load, open_fixture, saved};
use crate::files::NOTEPAD;
use crate::scene::*;

/// Version 2 renamed `miles`, and version 3 counts in metres.
const LOG: Format = Format {
    name: "log",
    noun: &message!("log"),
    steps: &[
        |log| {
            let miles = log.remove("miles").ok_or(message!("it has no `miles`"))?;
            log.insert("way".into(), miles);
            Ok(())
        },
        |log| {
            log["way"] =
                json!(log["way"].as_u64().ok_or(message!("`way` is not a number"))? * 1609);
            Ok(())
        },
    ],
};

fn read_log(version: u32, key: &str, way: u64) -> Result<Value, FormatError> {
    LOG.parse(
        "log.json",
        json!({"format": "log", "version": version, key: way}).to_string().as_bytes(),
    )
}

#[test]
fn a_file_takes_each_step_after_its_version_in_order() {
    let newest = json!({"format": "log", "version": 3, "way": 3218});
    for (version, key, way) in [(1, "miles", 2), (2, "way", 2), (3, "way", 3218)] {
        assert_eq!(read_log(version, key, way).unwrap(), newest);
    }
    assert_eq!(read_log(4, "way", 2), Err(FormatError::TooNew { version: 4 }));
}

#[test]
fn a_step_that_fails_is_named() {
    let Err(FormatError::Damaged(fault)) = read_log(1, "way", 2) else {
        panic!("the log is refused");
    };
    assert_eq!(fault.to_string(), "log.json: it cannot be brought to version 2: it has no `miles`");
}

#[test]
fn every_version_of_the_save_has_a_fixture_that_is_written_back_as_the_newest() {
    for version in 1..=SAVE_VERSION {
        let old =
            Save::read(&Path::new(FIXTURES).join(format!("save-format-{version}.json"))).unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&old.to_bytes()).unwrap()["version"],
            SAVE_VERSION
        );
        assert!(Save::parse("", &old.to_bytes()).unwrap() == old);
    }
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn a_save_of_format_2_opens_with_its_name_its_picture_and_what_it_set_aside() {
    let save = Save::read(&Path::new(FIXTURES).join("save-format-2.json")).unwrap();
    let save = save.open(CONTENT.clone(), "fixture").unwrap();
    let missing = save.game.state().set_aside.missing();
    assert_eq!((save.name.as_str(), save.game.level()), ("Układ:01?", 3));
    assert!(save.thumbnail.jpeg().is_some() && save.gone.is_empty());
    assert_eq!(
        missing.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["region `pack.void`", "talent `pack.luck`", "weapon `pack.railgun`"]
    );
}

#[test]
fn a_save_of_format_3_opens_with_its_campaign() {
    let save = Save::read(&Path::new(FIXTURES).join("save-format-3.json")).unwrap();
    let save = save.open(CONTENT.clone(), "fixture").unwrap();
    assert_eq!((save.campaign.as_str(), save.game.level()), ("5f0c9a41d27be836", 3));
}

#[test]
fn a_save_of_format_4_opens_in_mid_fight_and_gives_back_what_it_set_aside() {
    let save = open_fixture("save-format-4.json", &CONTENT);
    assert_eq!(
        save.returned.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "creature `hulk`",
            "enemy `turret`",
            "hazard `gravity_well`",
            "perk `sunfire`",
            "trait `swift`",
            "weapon `missile`"
        ]
    );
    let mut scene = Scene(save.game);
    assert!(save.gone.is_empty() && scene.state().set_aside.is_empty());
    let fight = &scene.space().fight;
    let found = json!({
        "enemies": fight.ships.hostile.iter().map(|ship| (ship.kind(), &role(ship).spawn.traits)).collect::<Vec<_>>(),
        "creatures": fight.creatures.iter().map(|creature| creature.kind).collect::<Vec<_>>(),
        "hazards": fight.hazards.iter().map(|hazard| hazard.kind).collect::<Vec<_>>(),
        "statuses": fight.ships.iter().map(|ship| ship.statuses.iter().count()).collect::<Vec<_>>(),
        "shots": fight.shots.len(),
        "perks": scene.perks(),
    });
    let expected = json!({
        "enemies": [["strafer", []], ["turret", ["swift", "armoured"]], ["sniper", []], ["rusher", ["swift"]]],
        "creatures": ["mite", "hulk", "hulk"],
        "hazards": ["gravity_well", "dust_cloud", "gravity_well"],
        "statuses": [5, 0, 2, 1, 1],
        "shots": 19,
        "perks": ["sunfire", "deep_cold", "shatter_rounds"],
    });
    assert_eq!(found, expected);
    assert!(scene.run(1.0).shots_by(PLAYER) > 0);
}

#[test]
fn a_save_of_format_5_opens_in_mid_fight_with_its_ship_and_its_build() {
    let mut scene = Scene(open_fixture("save-format-5.json", &CONTENT).game);
    let (pilot, fight) = (&scene.state().pilot, &scene.space().fight);
    let talents: Vec<_> = pilot.talents.iter().map(|talent| talent.id()).collect();
    assert_eq!(
        talents,
        ["acid_rounds", "escort_wing", "trapper", "spool_up", "etching", "etching"]
    );
    assert_eq!((pilot.ship.id(), pilot.deck.banished.len(), pilot.deck.rerolls), ("ox", 1, 1));
    assert!(
        fight.shots.iter().any(|shot| shot.weapon.id() == "blades")
            && fight.ships.friendly.len() > 1
    );
    assert!(scene.player().statuses.stacks("spooled") > 1 && scene.player().manoeuvre_in() > 0.0);
    assert!(scene.run(1.0).shots_by(PLAYER) > 0);
}

#[test]
fn a_save_of_format_6_opens_in_the_middle_of_its_goal() {
    let mut scene = Scene(open_fixture("save-format-6.json", &CONTENT).game);
    let (goal, fight) = (scene.goal_report().unwrap(), &scene.space().fight);
    assert_eq!((goal.kind.id(), <&str>::from(goal.stage)), ("escort", "running"));
    assert!(goal.done > 0.0 && goal.ward.is_some() && !fight.reserves.is_empty());
    assert!(
        fight.ships.enemies().any(|ship| ship.mount().is_some()) && !fight.ships.neutral.is_empty()
    );
    scene.run(1.0);
    assert!(scene.goal_report().unwrap().done > goal.done);
}

#[test]
fn a_save_from_before_goals_goes_on_in_its_system_as_it_was() {
    let mut scene = Scene(open_fixture("save-format-5.json", &CONTENT).game);
    let layout = scene.space().layout.clone();
    scene.die_and_retry();
    let fight = &scene.space().fight;
    assert!(
        scene.goal_report().is_none()
            && fight.ships.neutral.is_empty()
            && fight.star(&CONTENT).is_none()
    );
    assert_eq!(scene.space().enemies().count(), layout.enemies.len());
    assert!(scene.jumped(suns_game::command::Route::STEP).goal_report().is_some());
}

#[test]
fn a_save_from_before_the_draft_flies_the_wayfarer_and_gets_its_points_back_as_picks() {
    let file = Path::new(FIXTURES).join("save-format-3.json");
    let stored: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let points = stored["state"]["pilot"]["talents"].as_array().unwrap().len();
    let mut scene = Scene(open_fixture("save-format-3.json", &CONTENT).game);
    let pilot = &scene.state().pilot;
    assert_eq!((pilot.ship.id(), usize::from(pilot.refunded)), ("wayfarer", points));
    assert!(points > 0 && scene.picks_waiting() == pilot.level(&CONTENT) as usize);
    scene.order(suns_game::Command::Acknowledge);
    assert_eq!(scene.state().pilot.refunded, 0);
}

#[test]
fn a_save_that_notepad_saved_reads_the_same() {
    let scene = Scene::system(1, 5);
    let text = String::from_utf8(saved(&scene)).unwrap();
    for save in NOTEPAD {
        assert!(load(&save(&text)).unwrap().state() == scene.state());
    }
}

#[test]
fn a_slip_in_a_save_is_named_by_place_and_cause() {
    let text = String::from_utf8(saved(&Scene::system(1, 5))).unwrap();
    for (from, to, words) in [
        (
            "\"locked\": false\n",
            "\"locked\": false,\n",
            ["state.system.fight.ships.friendly[0].vitals.energy", "trailing comma"],
        ),
        ("\"credits\"", "\"credist\"", ["state.progress", "unknown key `credist`"]),
        ("\"damage_assist\": 1.0", "\"damage_assist\": 0,5", ["line", "decimal comma"]),
    ] {
        assert_refused(text.replacen(from, to, 1).as_bytes(), &words);
    }
}
