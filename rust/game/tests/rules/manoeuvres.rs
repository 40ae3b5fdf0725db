//! Each ship's start, manoeuvre and rule.

use glam::Vec2;
use serde_json::json;
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::ship::{Ship, ShipId};
use suns_game::{Command, Game, Refusal, Start};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::saves::{load, saved};
use crate::scene::*;

/// A bolt is 100 pixels from the ship, and on its way.
fn under_fire(ship: &str) -> (Scene, ShipId) {
    let mut scene =
        Scene::arena_plus(json!({ "enemies": [carrier_of("bolt", json!({}))] })).flying(ship);
    let bearer = scene.spawn("bearer", Rank::Normal, ahead(400.0));
    scene.run_until(5.0, |scene, _| {
        scene.space().fight.shots.iter().any(|shot| shot.position.x < 100.0)
    });
    (scene, bearer)
}

fn drones(scene: &Scene) -> Vec<&Ship> {
    scene.space().fight.ships.friendly.iter().filter(|ship| ship.escort().is_some()).collect()
}

#[test]
fn each_ship_starts_with_its_own_weapons_at_any_level() {
    for (key, ship) in CONTENT.ships.iter().filter(|(_, ship)| !ship.weapons.is_empty()) {
        for level in [1, 60] {
            let game = Game::new(CONTENT.clone(), Start::new(1).at_level(level).flying(Some(key)));
            let guns: Vec<_> = game.loadout().guns.iter().flatten().map(|gun| gun.weapon).collect();
            assert_eq!((guns, game.state().pilot.ship), (ship.weapons.clone(), key));
        }
    }
}

#[test]
fn a_manoeuvre_costs_no_energy_and_waits_for_its_cooldown() {
    let mut scene = Scene::arena();
    scene.order(Command::Manoeuvre);
    assert!(scene.energy().is_full());
    let cooldown = scene.loadout().manoeuvre.unwrap();
    scene.run(cooldown - 0.1);
    assert_eq!(scene.check(Command::Manoeuvre), Err(Refusal::CoolingDown));
    scene.run(0.2);
    assert_eq!(scene.check(Command::Manoeuvre), Ok(()));
    assert_near!(scene.with_talent("coolant").loadout().manoeuvre.unwrap(), cooldown * 0.9);
}

#[test]
fn the_wayfarer_dashes_through_a_shot() {
    let (mut scene, _) = under_fire("wayfarer");
    scene.thrust(Vec2::X);
    assert!(scene.clone().run(0.3).damage_to(PLAYER) > 0.0);
    scene.order(Command::Manoeuvre);
    assert_eq!(scene.run(0.3).damage_to(PLAYER), 0.0);
    assert!(scene.position().x > 180.0);
}

#[test]
fn the_needle_blinks_along_its_thrust_and_then_hits_critically() {
    let mut scene = Scene::arena().flying("needle");
    scene.thrust(Vec2::Y);
    scene.order(Command::Manoeuvre);
    assert!(scene.position().y > 300.0 && scene.player().situation().crit_chance() >= 0.5);
}

#[test]
fn the_aegis_throws_a_shot_back_at_whoever_fired_it() {
    let (mut scene, bearer) = under_fire("aegis");
    scene.order(Command::Manoeuvre);
    let log = scene.run(0.65);
    assert!(log.damage_to(PLAYER) == 0.0 && log.damage_to(bearer) > 0.0);
}

#[test]
fn the_ox_hurts_what_it_rams_once_and_not_what_it_only_touches() {
    let mut scene = Scene::arena().flying("ox");
    let target = scene.dummy(ahead(150.0));
    scene.thrust(Vec2::X);
    assert!(scene.clone().run(2.0).hits_on(target).is_empty());
    scene.order(Command::Manoeuvre);
    assert_eq!(scene.run(2.0).hits_on(target).len(), 1);
}

#[test]
fn nothing_fires_at_the_shade_while_it_hides() {
    let (mut scene, bearer) = under_fire("shade");
    scene.order(Command::Manoeuvre);
    assert_eq!(scene.run(2.0).shots_by(bearer), 0);
    assert!(!scene.player().is_visible());
    assert!(scene.run(2.0).shots_by(bearer) > 0 && scene.player().is_visible());
}

#[test]
fn the_shepherd_keeps_one_more_drone_and_calls_them_home() {
    let mut scene = Scene::arena().veteran().flying("shepherd").with(item("drone_bay"));
    scene.dummy(ahead(550.0));
    scene.fire_at(ahead(550.0));
    scene.run(8.0);
    assert_eq!(drones(&scene).len(), 4);
    assert!(drones(&scene).iter().all(|drone| drone.body.position.length() > 200.0));
    scene.order(Command::Manoeuvre);
    assert!(
        drones(&scene)
            .iter()
            .all(|drone| drone.body.position.length() < 100.0 && drone.statuses.has("rallied"))
    );
}

#[test]
fn only_linked_drones_set_off_their_carriers_talents() {
    let burns = |ship| {
        let mut scene =
            Scene::arena().veteran().flying(ship).with(item("drone_bay")).with_talent("kindling");
        let target = scene.dummy(ahead(400.0));
        scene.fire_at(ahead(400.0));
        scene.run_until(5.0, |_, log| log.damage_to(target) > 0.0);
        scene.enemy(target).statuses.has("burning")
    };
    assert!(burns("shepherd") && !burns("wayfarer"));
}

#[test]
fn the_salamander_hurts_and_throws_back_what_is_near() {
    let mut scene = Scene::arena().flying("salamander");
    let target = scene.dummy(ahead(150.0));
    assert!(scene.order(Command::Manoeuvre).damage_to(target) > 0.0);
    scene.run(1.0);
    assert!(scene.distance_to(target) > 180.0);
}

#[test]
fn the_anvil_hits_harder_while_it_stands_still() {
    let hit = |thrust| {
        let mut scene = Scene::arena().flying("anvil").with(item("laser"));
        let target = scene.dummy(ahead(700.0));
        scene.thrust(thrust);
        scene.run(0.5);
        scene.fire_at(ahead(400.0));
        scene.run(TICK).damage_to(target)
    };
    assert_near!(hit(Vec2::ZERO), 1.3 * hit(Vec2::X));
}

#[test]
fn a_missing_ship_is_set_aside_and_comes_back() {
    let ship =
        json!({ "id": "skiff", "look": "player", "manoeuvre": { "cooldown": 1, "effects": [] } });
    let scene = Scene::arena_plus(json!({ "ships": [ship] })).flying("skiff");
    let without = load(&saved(&scene)).unwrap();
    assert_eq!((without.state().pilot.ship.id(), without.state().set_aside.len()), ("wayfarer", 1));
    let save = Save::parse("", &saved(&without));
    let again = save.unwrap().open(scene.content().clone(), "").unwrap().game;
    assert_eq!(again.state().pilot.ship.id(), "skiff");
}
