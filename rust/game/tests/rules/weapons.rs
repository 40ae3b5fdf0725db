//! The four energy weapons in play, each with the part that sets it apart.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{Rank, WeaponDef};
use suns_combat::ship::{Controls, Shield};
use suns_game::Command;

use crate::scene::*;

fn armed(id: &str) -> Scene {
    Scene::arena().with(item(id)).veteran()
}

fn weapon(id: &str) -> &'static WeaponDef {
    &CONTENT.weapons[CONTENT.weapons.find(id).unwrap()]
}

#[test]
fn each_weapon_fires_at_its_exact_rate() {
    for (id, shots) in [("plasma", 35), ("laser", 50), ("missile", 8), ("gatling", 100)] {
        let mut scene = armed(id);
        scene.fire_at(ahead(300.0));
        scene.run_until(1.0, |_, log| log.shots_by(PLAYER) == 1);
        assert_eq!(scene.run(10.0 + TICK).shots_by(PLAYER), shots, "{id}");
    }
}

#[test]
fn tapping_the_trigger_is_no_faster_than_holding_it() {
    let mut scene = armed("plasma");
    let tap = |tick: u32| {
        scene.order(Command::Steer(Controls {
            fire: [tick.is_multiple_of(2); 2],
            ..Controls::default()
        }));
        scene.run(TICK).shots_by(PLAYER)
    };
    assert!((30..=35).contains(&(0..595).map(tap).sum::<usize>()));
}

#[test]
fn each_shot_costs_its_energy() {
    for (id, cost) in [("plasma", 4.0), ("laser", 6.0), ("missile", 25.0), ("gatling", 3.0)] {
        let mut scene = Scene::arena().with(item(id));
        scene.fire_at(ahead(300.0));
        scene.run_until(1.0, |_, log| log.shots_by(PLAYER) == 1);
        assert_near!(scene.energy().capacity - scene.energy().current, cost);
    }
}

#[test]
fn each_weapon_reaches_its_range_and_no_further() {
    for (id, range) in
        [("plasma", 350.0), ("laser", 800.0), ("missile", 1000.0), ("gatling", 550.0)]
    {
        let hits_at = |distance: f32| {
            let mut scene = armed(id);
            let target = scene.dummy(ahead(distance));
            scene.fire_at(ahead(distance));
            !scene.run(5.0).hits_on(target).is_empty()
        };
        // The muzzle and the target's rim are each some 25 px from their ship's centre.
        assert!(hits_at(range + 30.0) && !hits_at(range + 80.0), "{id}");
    }
}

#[test]
fn the_laser_hits_at_once_and_ramps_up_on_one_target() {
    let ramp = weapon("laser").ramp.unwrap();
    let mut scene = armed("laser");
    let (first, second) = (scene.dummy(ahead(700.0)), scene.dummy(Vec2::Y * 700.0));
    scene.fire_at(ahead(700.0));
    assert_near!(scene.run(TICK).damage_to(first), 7.5);
    let hits = scene.run(ramp.seconds + 0.5).hits_on(first);
    assert!(hits.is_sorted());
    assert_near!(hits[hits.len() - 1], 7.5 * ramp.factor);

    scene.fire_at(Vec2::Y * 700.0);
    let on_another = scene.run(0.5).hits_on(second)[0];
    assert!(on_another <= 7.5 * (1.0 + (ramp.factor - 1.0) * 0.21 / ramp.seconds));
}

#[test]
fn a_missile_turns_to_the_nearest_enemy() {
    let mut scene = armed("missile");
    let (near, far) = (scene.dummy(Vec2::new(300.0, 400.0)), scene.dummy(ahead(900.0)));
    let log = scene.shoot_once(ahead(900.0));
    assert_near!(log.damage_to(near), 57.5);
    assert_eq!(log.damage_to(far), 0.0);
}

#[test]
fn a_missiles_blast_hurts_the_others_within_120_px() {
    let mut scene = armed("missile");
    let [struck, inside, outside] =
        [400.0, 480.0, 560.0].map(|distance| scene.dummy(ahead(distance)));
    let log = scene.shoot_once(ahead(400.0));
    assert_near!(log.damage_to(struck), 57.5);
    assert_near!(log.damage_to(inside), 57.5 * weapon("missile").blast.unwrap().share);
    assert_eq!(log.damage_to(outside), 0.0);
}

#[test]
fn the_gatling_spins_up_before_it_fires() {
    let mut scene = armed("gatling");
    scene.fire_at(ahead(300.0));
    scene.run_until(1.0, |_, log| log.shots_by(PLAYER) == 1);
    assert_near!(scene.seconds(), weapon("gatling").spin_up, 1.5 * TICK);
    assert!(scene.seconds() > 0.1);
}

#[test]
fn the_gatling_bites_harder_into_hull_than_into_shield() {
    let mut scene = armed("gatling");
    let target = scene.dummy(ahead(200.0));
    assert_near!(
        scene.shoot_once(ahead(200.0)).damage_to(target),
        4.0 * weapon("gatling").hull_factor
    );
    scene.edit_enemy(target, |enemy| enemy.vitals.shield = Shield::full(100.0));
    assert_near!(scene.shoot_once(ahead(200.0)).damage_to(target), 4.0);
}

#[test]
fn each_trigger_fires_its_own_gun() {
    let mut scene = armed("plasma").with(item("laser"));
    let target = scene.spawn("warden", Rank::Boss, ahead(750.0));
    scene.order(Command::Steer(Controls {
        aim: ahead(750.0),
        fire: [false, true],
        ..Controls::default()
    }));
    let log = scene.run(TICK);
    assert_eq!((log.shots_by(PLAYER), log.hits_on(target).len()), (1, 1));
}
