//! Saves that the game wrote when the player, enemies and wingmen were types of their own.
//! Players hold files like these. Never edit them: when the format changes, migrate.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};
use suns_base::TICK;
use suns_combat::content::{Rank, Stat, StatusDef};
use suns_combat::ship::{Culprit, Origin, ShipId, Status, Team};
use suns_game::state::{HiveStage, Mode};
use suns_game::{Command, Content};
use suns_storage::file::Stored;
use suns_storage::saves::{Opened, Save};

use super::set_aside::{reopened, without};
use super::{load, open_fixture, saved};
use suns_storage::survival::SurvivalRun;

use crate::scene::*;
use crate::stories::{content_with, harbour};

/// The ships and the creature of `save-format-3-fight.json` that have statuses.
const TURRET: ShipId = ShipId(13);
const RUSHER: ShipId = ShipId(17);
const HULK: ShipId = ShipId(18);

/// What was missing when the fight was saved again as `save-format-3-set-aside.json`.
const MISSING: [&str; 12] = [
    "the_deep",
    "rich_veins",
    "veterans",
    "turret",
    "rusher",
    "swift",
    "armoured",
    "hulk",
    "stasis",
    "gravity_well",
    "distress_call",
    "missile",
];

fn open(name: &str, content: &Arc<Content>) -> Opened {
    open_fixture(&format!("save-format-3-{name}.json"), content)
}

fn whole(name: &str, content: &Arc<Content>) -> Scene {
    let opened = open(name, content);
    assert!(opened.gone.is_empty() && opened.game.state().set_aside.is_empty());
    Scene(opened.game)
}

#[test]
fn running_boosts_go_on_as_statuses() {
    let mut scene = whole("fight", &CONTENT);
    let statuses = scene.player().statuses.clone();
    let seconds = |name| statuses.get(name).expect(name).seconds_left;
    assert_eq!(
        ["dash", "barrier", "overclock", "frenzy", "sprint"].map(seconds),
        [0.1, 3.0, 5.0, 4.0, 8.0]
    );
    assert_eq!(statuses.dash(), Some(Vec2::Y * 900.0));
    assert_near!(statuses.factor(Stat::SpeedPct), 1.15 * 1.45);
    assert_near!(statuses.factor(Stat::FireRatePct), 1.5 * 1.3);
    for id in ["overclock", "emergency_barrier"] {
        let mut fresh = Scene::arena().veteran().with(item(id));
        fresh.order(Command::Activate(0));
        let (given, ability) =
            (fresh.player().statuses.iter().next().unwrap(), fresh.loadout().abilities[0].unwrap());
        assert_eq!(statuses.get(given.name.as_str()), Some(given));
        assert!(scene.player().abilities.left(ability.id) > 0.0);
    }
    assert_eq!(
        scene.culprit(),
        Some(Culprit::Enemy { kind: CONTENT.enemies.find("sniper").unwrap(), rank: Rank::Normal })
    );

    scene.run(8.1);
    assert_eq!(scene.player().statuses.iter().count(), 0);
}

#[test]
fn a_fire_a_chill_and_a_stun_go_on() {
    let mut scene = whole("fight", &CONTENT);
    let (turret, hulk) = (&scene.enemy(TURRET).statuses, &scene.creature(HULK).statuses);
    for (statuses, burn, chilled_for) in [(turret, 1.0, 1.5), (hulk, 2.233, 7.85)] {
        let fire = statuses.get(StatusDef::BURNING).unwrap();
        assert_near!(fire.burn, burn);
        assert_eq!(fire.by, Some(PLAYER));
        assert_near!(statuses.get(StatusDef::CHILLED).unwrap().seconds_left, chilled_for);
        assert_near!(statuses.factor(Stat::SpeedPct), 0.6);
    }
    let rusher = scene.enemy(RUSHER);
    assert_eq!(rusher.statuses.iter().collect::<Vec<_>>(), [&Status::stun(3.0)]);
    assert_eq!((rusher.origin, rusher.rank()), (Origin::Ambush(1), Rank::Elite));

    scene.edit_enemy(RUSHER, |rusher| rusher.awake = true);
    let lost = scene.lost_by(HULK);
    scene.run(3.1);
    assert_near!(scene.lost_by(HULK) - lost, 2.233, 0.01);
    assert!(!scene.enemy(RUSHER).is_stunned());
}

#[test]
fn shots_of_every_side_keep_their_owners_and_land() {
    let mut scene = whole("fight", &CONTENT);
    let turret =
        Culprit::Enemy { kind: CONTENT.enemies.find("turret").unwrap(), rank: Rank::Elite };
    for (weapon, count, owner) in [
        ("gatling", 2, (Team::Friendly, Some(PLAYER), 0, None)),
        ("shard", 18, (Team::Friendly, Some(PLAYER), 1, None)),
        ("flak", 1, (Team::Hostile, None, 0, Some(turret))),
    ] {
        let shots = scene.space().fight.shots.iter().filter(|shot| shot.weapon.id() == weapon);
        let owners =
            shots.map(|shot| shot.owner).map(|it| (it.team, it.ship, it.depth, it.culprit));
        assert_eq!(owners.collect::<Vec<_>>(), vec![owner; count], "{weapon}");
    }

    scene.edit(|state| {
        let player = state.player_mut();
        (player.controls, player.statuses) = Default::default();
    });
    let log = scene.run_until(2.0, |scene, _| scene.culprit() == Some(turret));
    assert!(log.damage_to(TURRET) > 0.0 && log.damage_to(PLAYER) > 0.0);
}

#[test]
fn set_aside_parts_of_every_kind_come_back_to_the_system_and_the_refuge() {
    let (back, expected) = (open("set-aside", &CONTENT), whole("fight", &CONTENT));
    let returned: BTreeSet<_> = back.returned.iter().map(|missing| missing.id.as_str()).collect();
    assert_eq!(returned, BTreeSet::from(MISSING));
    assert_eq!(back.game.state(), expected.state());
}

#[test]
fn set_aside_parts_wait_through_a_save_of_the_newest_format() {
    let waiting = open("set-aside", &without(&MISSING));
    assert!(waiting.gone.is_empty() && waiting.returned.is_empty());
    assert_eq!(reopened(&waiting.game, &CONTENT).game.state(), whole("fight", &CONTENT).state());
}

#[test]
fn a_wingman_a_prop_and_a_stasis_field_go_on() {
    let mut scene = whole("story", &content_with(&[harbour()]));
    assert!(scene.state().in_stasis && scene.player().is_disabled());
    assert_eq!(scene.transcript().unwrap().log.len(), 17);
    assert_eq!(
        scene.state().pilot.story_grants.amounts().collect::<Vec<_>>(),
        [(Stat::PickupRangePct, 20.0)]
    );

    scene.run(TICK);
    let (rules, player) = (&CONTENT.narrative, scene.loadout());
    let wingman = scene.ship_of(&scene.story(0).unwrap().run.wingmen[0]).unwrap();
    assert!(wingman.body.position.distance(Vec2::new(-429.0, 905.0)) < 2.0);
    assert_near!(wingman.vitals.hull.capacity, (player.hull + player.shield) * rules.wingman.hull);
    assert_near!(wingman.vitals.hull.share(), 0.5, 0.01);
    assert!(wingman.loadout.guns[0].unwrap().damage > 0.0);
    let ships = &scene.space().fight.ships;
    assert_eq!((ships.friendly.len(), ships.neutral.len()), (2, 1));
    assert_eq!(ships.neutral[0].vitals.hull.share(), 0.25);

    scene.edit(|state| state.system.pickups.clear());
    scene.run(3.9);
    assert!(scene.player().is_disabled());
    scene.run(0.2);
    assert!(!scene.player().is_disabled());
    assert_near!(scene.hull().share(), rules.revived_hull, 0.02);
    scene.kill(PLAYER);
    assert!(scene.player().is_disabled() && !scene.player().destroyed);
}

#[test]
fn what_a_story_changed_in_a_ship_is_kept_whether_it_is_out_or_queued() {
    let changes = json!({ "name": "Old Ox", "stuns_ignored": 2, "launches": "rusher" });
    let upgraded = |name: &str, edit: &dyn Fn(&mut Value)| {
        let text = std::fs::read(format!("{FIXTURES}/save-format-3-{name}.json")).unwrap();
        let mut save: Value = serde_json::from_slice(&text).unwrap();
        edit(&mut save["state"]);
        json!(Save::parse(name, save.to_string().as_bytes()).unwrap())["state"].take()
    };
    let out =
        upgraded("fight", &|state| state["system"]["enemies"][0]["billing"] = changes.clone());
    assert_eq!(out["system"]["fight"]["ships"]["hostile"][0]["helm"]["role"]["overrides"], changes);

    let queue = json!([{ "kind": "strafer", "rank": "elite", "count": 2, "billing": changes }]);
    let fights =
        json!([{ "fight": "salvage", "readiness": "running", "queue": queue, "ships": [] }]);
    let queued =
        upgraded("story", &|state| state["narrative"]["runs"]["first"]["fights"] = fights.clone());
    assert_eq!(queued["narrative"]["runs"]["first"]["fights"][0]["queue"][0]["overrides"], changes);
}

#[test]
fn a_survival_run_goes_on_from_round_to_round() {
    let mut scene = whole("survival", &CONTENT);
    let hive = scene.hive();
    assert_eq!((scene.mode(), hive.stage), (Mode::Survival, HiveStage::Fighting));
    assert_eq!((hive.cleared, hive.kills, hive.queued), (1, 14, 20));
    assert_eq!(scene.space().fight.creatures.len(), 10);
    assert!(load(&saved(&scene)).unwrap().state() == scene.state());

    let has_old_rules = |scene: &Scene| SurvivalRun::of(scene.state(), 0).unwrap().old_rules;
    assert!(has_old_rules(&scene));

    scene.win_round();
    assert_eq!((scene.hive().cleared, scene.hive().stage), (2, HiveStage::Resting));
    assert_eq!((scene.picks_waiting(), has_old_rules(&scene)), (11, false));
    scene.order(Command::Undock);
    scene.win_round();
    assert_eq!(whole("fight", &CONTENT).mode(), Mode::Campaign);
}
