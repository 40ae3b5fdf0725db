//! What space does to a fight: the star, props, and hazards that enemies can be drawn into.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::fight::Hazard;
use suns_combat::ship::{Origin, ShipId, Spawn, Status, Team};
use suns_game::Command;

use crate::scene::*;

const STAR: f32 = 250.0;

fn with_star(at: Vec2) -> Scene {
    let mut scene = Scene::arena().veteran();
    let hazard = |id| Hazard {
        kind: CONTENT.hazards.find(id).unwrap(),
        position: at,
        heading: Vec2::X,
        clock: 0.0,
        core: STAR,
    };
    scene.edit(|state| state.system.fight.hazards.extend(["star", "corona"].map(hazard)));
    scene
}

fn prop(scene: &mut Scene, kind: &str, at: Vec2) -> ShipId {
    let spawn = Spawn::normal(CONTENT.enemies.find(kind).unwrap(), 0, at);
    scene.edit(|state| state.system.fight.add_role(&CONTENT, Team::Neutral, Origin::Prop, spawn).id)
}

#[test]
fn the_star_burns_before_and_after_the_clear() {
    let mut scene = Scene::system(1, 5);
    for _ in 0..2 {
        scene.place(scene.space().layout.star.centre);
        assert!(scene.run(0.3).damage_to(PLAYER) > 0.0);
        scene.clear();
    }
    assert!(scene.space().cleared);
}

#[test]
fn skimming_the_star_feeds_energy_and_does_no_harm() {
    let [skimming, away] = [STAR + 100.0, STAR + 300.0].map(|distance| {
        let mut scene = with_star(ahead(distance));
        scene.edit(|state| state.player_mut().vitals.energy.charge.current = 0.0);
        assert_eq!(scene.run(1.0).damage_to(PLAYER), 0.0);
        scene.energy().share()
    });
    assert_near!(skimming - away, CONTENT.hazards[CONTENT.hazards.find("corona").unwrap()].feed);
}

#[test]
fn an_enemy_flies_round_the_star_but_burns_if_it_is_held_in_it() {
    let mut scene = with_star(ahead(500.0));
    let enemy = scene.spawn("strafer", Rank::Normal, ahead(950.0));
    scene.harm(enemy, 1.0);
    let mut held = scene.clone();
    assert_eq!(
        scene.run_until(20.0, |scene, _| scene.distance_to(enemy) < 300.0).damage_to(enemy),
        0.0
    );
    held.edit_enemy(enemy, |ship| {
        ship.body.position = ahead(500.0);
        ship.statuses.add(Status::stun(10.0));
    });
    held.run_until(3.0, |scene, _| scene.space().enemy(enemy).is_none());
    assert!(held.loose_pay().0 > 0);
}

#[test]
fn fuel_harms_enemies_of_any_level_the_player_and_other_fuel() {
    for level in [1, 1000] {
        let mut scene = Scene::arena_at(level);
        let enemy = scene.spawn("strafer", Rank::Elite, ahead(650.0));
        let [near, _] =
            [230.0, 450.0].map(|distance| prop(&mut scene, "fuel_tank", ahead(distance)));
        let log = scene.kill(near);
        let normal = scene.space().fight.normal_health(&CONTENT);
        assert!((0.7..1.5).contains(&(log.damage_to(enemy) / normal)), "level {level}");
        assert!(log.damage_to(PLAYER) > 0.0 && scene.space().fight.ships.neutral.is_empty());
    }
}

#[test]
fn a_rock_breaks_into_shards_that_fly_on_away_from_the_shot() {
    let mut scene = Scene::arena().veteran().with(item("plasma"));
    let (behind, aside) = (scene.dummy(ahead(420.0)), scene.dummy(Vec2::new(200.0, 220.0)));
    let rock = prop(&mut scene, "brittle_rock", ahead(200.0));
    let log = scene.shoot_once(ahead(200.0));
    assert!(scene.space().fight.ships.get(rock).is_none());
    assert!(log.damage_to(behind) > 0.0 && log.damage_to(aside) + log.damage_to(PLAYER) == 0.0);
}

#[test]
fn a_hazard_hurts_an_enemy_only_once_it_is_awake() {
    let mut scene = Scene::arena();
    let kind = CONTENT.hazards.find("rift").unwrap();
    let hazard = Hazard { kind, position: ahead(3000.0), heading: Vec2::X, clock: 0.0, core: 0.0 };
    scene.edit(|state| state.system.fight.hazards.push(hazard));
    let enemy = scene.spawn("turret", Rank::Elite, ahead(3000.0));
    scene.edit_enemy(enemy, |ship| ship.statuses.add(Status::stun(100.0)));
    assert_eq!(scene.run(8.0).damage_to(enemy), 0.0);
    scene.harm(enemy, 1.0);
    assert!(scene.run(8.0).damage_to(enemy) > 0.0);
}

#[test]
fn a_gravity_well_delays_the_weakest_engines_and_cannot_hold_them() {
    let [free, pulled] = [false, true].map(|has_well| {
        let (mut scene, kind) = (Scene::arena(), CONTENT.hazards.find("gravity_well").unwrap());
        let well =
            Hazard { kind, position: ahead(1000.0), heading: Vec2::X, clock: 0.0, core: 0.0 };
        scene.edit(|state| state.system.fight.hazards.extend(has_well.then_some(well)));
        scene.order(Command::Assist(0.0));
        let enemy = scene.spawn("carrier", Rank::Normal, ahead(990.0));
        scene.harm(enemy, 1.0);
        scene.run_until(30.0, |scene, _| scene.distance_to(enemy) < 600.0);
        scene.seconds()
    });
    assert!(pulled > 1.5 * free);
}

#[test]
fn the_ship_cruises_between_fights_and_slows_before_the_next() {
    let mut scene = Scene::arena();
    scene.order(Command::Assist(0.0));
    let enemy = scene.spawn("turret", Rank::Normal, ahead(4000.0));
    scene.thrust(Vec2::X);
    scene.run(3.0);
    assert_eq!(scene.player().cruise(), 1.0);
    scene.run_until(10.0, |scene, _| scene.enemy(enemy).awake);
    assert!(scene.player().cruise() < 0.8);
    scene.run(0.6 + TICK);
    assert_eq!(scene.player().cruise(), 0.0);
}
