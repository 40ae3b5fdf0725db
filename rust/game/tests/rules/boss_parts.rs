//! The parts of a ship, and a boss's entrance and interludes.

use serde_json::json;
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Ship, ShipId};
use suns_game::{Command, Event};

use crate::enemies::duel;
use crate::scene::*;

fn parts(scene: &Scene) -> Vec<&Ship> {
    scene.space().enemies().filter(|ship| ship.mount().is_some()).collect()
}

fn part_ids(scene: &Scene) -> Vec<ShipId> {
    parts(scene).iter().map(|part| part.id).collect()
}

#[test]
fn parts_are_not_counted_pay_nothing_and_die_with_their_host() {
    let (mut scene, boss) = duel("warden", 2000.0);
    scene.run(TICK);
    assert_eq!((parts(&scene).len(), scene.space().enemies_left()), (2, 2));
    let log = scene.kill(part_ids(&scene)[0]);
    assert_eq!(log.count(|event| matches!(event, Event::Fight(FightEvent::PartLost { .. }))), 1);
    assert_near!(scene.enemy(boss).vitals.hull.share(), 1.0 - CONTENT.tactics.part_wound);
    assert!(scene.enemy(boss).awake && scene.loose_pay() == (0, 0));
    scene.kill(boss);
    assert!(parts(&scene).is_empty());
}

#[test]
fn a_part_keeps_its_place_on_a_moving_host() {
    let (mut scene, boss) = duel("lancer", 500.0);
    scene.watch(15.0, |scene| {
        for part in parts(scene) {
            let gap = part.body.position.distance(scene.enemy(boss).body.position);
            assert_near!(gap, part.mount().unwrap().at.length(), 0.1);
        }
    });
    assert!(!parts(&scene).is_empty() && scene.enemy(boss).body.position != ahead(500.0));
}

#[test]
fn a_host_cannot_be_hurt_until_its_last_shielding_part_has_gone() {
    let mut scene = Scene::arena().veteran().with(item("missile"));
    scene.order(Command::Assist(0.0));
    let core = scene.spawn("stronghold", Rank::Normal, ahead(330.0));
    scene.run(TICK);
    for pylon in part_ids(&scene) {
        assert_eq!(scene.clone().shoot_once(ahead(330.0)).damage_to(core), 0.0);
        scene.kill(pylon);
    }
    assert!(scene.shoot_once(ahead(330.0)).damage_to(core) > 0.0);
}

#[test]
fn a_boss_neither_attacks_nor_can_be_hurt_while_it_enters() {
    let (scene, boss) = duel("lancer", 400.0);
    let mut scene = scene.with(item("laser"));
    scene.run(TICK);
    scene.fire_at(ahead(400.0));
    let log = scene.run(CONTENT.tactics.entrance_seconds - 0.1);
    let harm = |log: &Log, scene: &Scene| {
        scene.space().enemies().map(|ship| log.damage_to(ship.id)).sum::<f32>()
    };
    assert_eq!((harm(&log, &scene), log.shots_by(boss), log.damage_to(PLAYER)), (0.0, 0, 0.0));
    assert!(harm(&scene.run(0.7), &scene) > 0.0);
}

#[test]
fn a_change_of_phase_clears_the_bosss_shots_and_mounts_new_parts() {
    let (mut scene, boss) = duel("warden", 500.0);
    scene.run_until(20.0, |scene, _| scene.space().fight.shots.len() > 2);
    scene.edit_enemy(boss, |ship| ship.vitals.hull.current = ship.vitals.hull.capacity / 2.0);
    scene.run(2.0 * TICK);
    assert!(scene.space().fight.shots.is_empty() && scene.enemy(boss).is_shielded());
    assert_eq!(parts(&scene).len(), 4);
}

#[test]
fn a_part_that_cannot_be_hit_or_has_parts_is_refused_by_name() {
    let host = |part: &str, at: f32| {
        json!([{ "id": "barge", "radius": 80, "speed": 1, "acceleration": 1, "turn_degrees": 1,
            "phases": [{ "steering": "fixed", "parts": [{ "enemy": part, "at": [at, 0] }] }] }])
    };
    for (entry, cause) in
        [(host("pylon", 30.0), "must stick out"), (host("barge", 200.0), "cannot have parts")]
    {
        let faults = content_plus(&json!({ "enemies": entry })).err().unwrap().to_string();
        assert!(faults.contains("barge.phases[0].parts[0]") && faults.contains(cause), "{faults}");
    }
}
