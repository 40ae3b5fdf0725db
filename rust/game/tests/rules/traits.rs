//! The eight traits of Elites, each against an Elite without one.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{Rank, TraitEffect};
use suns_combat::event::FightEvent;
use suns_combat::ship::ShipId;
use suns_game::Event;

use crate::scene::*;

fn elite(traits: &[&str]) -> (Scene, ShipId) {
    let mut scene = Scene::arena().veteran();
    let id = scene.spawn_with("turret", Rank::Elite, ahead(400.0), traits);
    (scene, id)
}

/// The number of a trait that has only one.
fn strength(id: &str) -> f32 {
    use TraitEffect::{Armoured, Regenerating, Siphoning, Swift};
    match CONTENT.traits[CONTENT.traits.find(id).unwrap()].effect.unwrap() {
        Armoured(number) | Swift(number) | Regenerating(number) | Siphoning(number) => number,
        other => panic!("{other:?} has several numbers"),
    }
}

fn shots_a_minute((mut scene, id): (Scene, ShipId)) -> usize {
    scene.run(60.0).shots_by(id)
}

#[test]
fn armoured_softens_damage_to_the_hull() {
    let (mut scene, id) = elite(&["armoured"]);
    let shield = scene.enemy(id).vitals.shield.charge.current;
    assert_near!(scene.harm(id, shield + 20.0).damage_to(id), shield + 20.0 * strength("armoured"));
}

#[test]
fn swift_flies_faster() {
    let speed = |(mut scene, id): (Scene, ShipId)| {
        scene.harm(id, 1.0);
        scene.place(ahead(-9000.0));
        scene.run(5.0);
        scene.enemy(id).body.velocity.length()
    };
    assert_near!(speed(elite(&["swift"])), speed(elite(&[])) * strength("swift"));
}

#[test]
fn regenerating_mends_its_hull_but_never_returns_from_the_dead() {
    let (mut scene, id) = elite(&["regenerating"]);
    scene.edit_enemy(id, |enemy| enemy.vitals.hull.current /= 10.0);
    scene.run(2.0);
    assert_near!(scene.enemy(id).vitals.hull.share(), 0.1 + 2.0 * strength("regenerating"));
    scene.kill(id);
    assert!(scene.space().enemy(id).is_none());
}

#[test]
fn regenerating_stops_when_its_supplies_run_out() {
    let (mut scene, id) = elite(&["regenerating"]);
    scene.place(ahead(-40_000.0));
    let mut mended = 0.0;
    for _ in 0..6 {
        scene.edit_enemy(id, |enemy| {
            (enemy.awake, enemy.vitals.hull.current) = (true, enemy.vitals.hull.capacity / 10.0);
        });
        scene.run(10.0);
        mended += scene.enemy(id).vitals.hull.share() - 0.1;
    }
    assert_near!(mended, CONTENT.threat.instincts.mending_reserve);
}

#[test]
fn volatile_bursts_into_a_ring_of_shots() {
    let (mut scene, id) = elite(&["volatile"]);
    scene.kill(id);
    let shots = &scene.space().fight.shots;
    assert!(shots.len() >= 6 && shots.iter().all(|shot| shot.is_hostile()));
    assert!(shots.iter().map(|shot| shot.course()).sum::<Vec2>().length() < 1e-3);
}

#[test]
fn siphoning_takes_energy_with_each_hit() {
    let (mut scene, _) = elite(&["siphoning"]);
    let damage = scene.run_until(5.0, |_, log| log.damage_to(PLAYER) > 0.0).damage_to(PLAYER);
    assert_near!(scene.energy().capacity - scene.energy().current, damage * strength("siphoning"));
}

#[test]
fn berserk_attacks_sooner_only_once_it_is_hurt() {
    let calm = shots_a_minute(elite(&[]));
    assert_eq!(shots_a_minute(elite(&["berserk"])), calm);
    let (mut scene, id) = elite(&["berserk"]);
    scene.edit_enemy(id, |enemy| enemy.vitals.hull.current = 1.0);
    assert!(shots_a_minute((scene, id)) > calm * 11 / 10);
}

#[test]
fn blinking_jumps_aside_when_hit_but_not_twice_running() {
    let (mut scene, id) = elite(&["blinking"]);
    let blinks =
        |log: Log| log.count(|event| matches!(event, Event::Fight(FightEvent::Blinked { .. })));
    assert_eq!(blinks(scene.harm(id, 1.0)), 1);
    assert!(scene.enemy(id).body.position.y.abs() > 100.0);
    scene.run(TICK);
    assert_eq!(blinks(scene.harm(id, 1.0)), 0);
}

#[test]
fn commanding_hurries_its_allies_and_not_itself() {
    assert_eq!(shots_a_minute(elite(&["commanding"])), shots_a_minute(elite(&[])));
    let led_by = |traits| {
        let (mut scene, _) = elite(traits);
        let ally = scene.spawn("turret", Rank::Normal, Vec2::new(400.0, 200.0));
        shots_a_minute((scene, ally))
    };
    assert!(led_by(&["commanding"]) > led_by(&[]) * 21 / 20);
}
