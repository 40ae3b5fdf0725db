//! A weapon is one entry of data, made of parts, and any ship can carry it.

use glam::Vec2;
use serde_json::{Value, json};
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Origin, Ship, Team};
use suns_game::{Command, Event};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::scene::*;

fn shotgun() -> Value {
    json!({ "id": "gun", "look": "shard", "hit": 1, "rate": 1, "range": 400, "energy": 10,
        "delivery": { "bolt": { "speed": 900, "radius": 4 } },
        "pattern": { "count": 7, "arc_degrees": 30 } })
}

fn chain_gun() -> Value {
    json!({ "id": "gun", "look": "laser", "hit": 2, "rate": 2, "range": 400,
        "delivery": { "arc": { "arc_degrees": 60 } },
        "grants": { "reactions": [
            { "on": "hit", "effect": { "chain": { "leaps": 2, "range": 250, "share": 0.5 } } }
        ] } })
}

fn drone_bay() -> Value {
    json!({ "id": "gun", "look": "drone", "hit": 1, "rate": 2, "range": 500,
        "delivery": { "deploy": { "weapon": "sting", "limit": 3, "seconds": 6,
            "radius": 10, "hull": 0.2, "speed": 1.5, "leash": 700 } } })
}

fn armed_with(weapon: Value) -> Scene {
    Scene::arena_plus(json!({ "weapons": [weapon] })).with_gun("gun")
}

fn against(weapon: Value, distance: f32) -> (Scene, suns_combat::ship::ShipId) {
    let tables = json!({ "weapons": [weapon], "enemies": [carrier_of("gun", json!({}))] });
    let mut scene = Scene::arena_plus(tables);
    let bearer = scene.spawn("bearer", Rank::Normal, ahead(distance));
    (scene, bearer)
}

fn drones(scene: &Scene, team: Team) -> Vec<&Ship> {
    scene.space().fight.ships[team].iter().filter(|ship| ship.escort().is_some()).collect()
}

#[test]
fn a_shotgun_lands_every_pellet_up_close_and_few_from_afar_for_the_energy_of_one() {
    let pellets = |distance| {
        let mut scene = armed_with(shotgun());
        let target = scene.dummy(ahead(distance));
        scene.shoot_once(ahead(distance)).hits_on(target).len()
    };
    assert_eq!((pellets(80.0), pellets(380.0)), (7, 1));

    let mut scene = armed_with(shotgun());
    scene.fire_at(ahead(300.0));
    scene.run(TICK);
    assert_eq!(scene.space().fight.shots.len(), 7);
    assert_near!(scene.energy().capacity - scene.energy().current, 10.0, 0.1);
}

#[test]
fn a_chain_gun_strikes_the_nearest_ship_ahead_and_leaps_on_twice() {
    let mut scene = armed_with(chain_gun());
    let behind = scene.dummy(ahead(-100.0));
    let line = [300.0, 500.0, 700.0, 900.0].map(|distance| scene.dummy(ahead(distance)));
    let log = scene.shoot_once(ahead(300.0));
    let [first, second, third, fourth] = line.map(|ship| log.damage_to(ship));
    assert_near!(first, scene.loadout().guns[0].unwrap().damage, 0.02);
    assert_near!(second, first / 2.0, 0.02);
    assert_near!(third, first / 2.0, 0.02);
    assert_eq!((fourth, log.damage_to(behind)), (0.0, 0.0));
    assert_eq!(log.count(|event| matches!(event, Event::Fight(FightEvent::Arc { .. }))), 3);
}

#[test]
fn a_rock_or_a_guard_stops_lightning() {
    let mut scene = armed_with(chain_gun()).with_rock(ahead(150.0), 40.0);
    let covered = scene.dummy(ahead(300.0));
    assert_eq!(scene.shoot_once(ahead(300.0)).damage_to(covered), 0.0);

    let mut scene = armed_with(chain_gun());
    let guarded = scene.spawn("shield_bearer", Rank::Normal, ahead(300.0));
    scene.edit_enemy(guarded, |ship| ship.body.heading = Vec2::NEG_X);
    scene.fire_at(ahead(300.0));
    let log = scene.run(TICK);
    assert_eq!((log.shots_by(PLAYER), log.damage_to(guarded)), (1, 0.0));
}

#[test]
fn a_drone_bay_keeps_its_limit_out_and_the_drones_fight_and_run_down() {
    let mut scene = armed_with(drone_bay());
    scene.fire_at(ahead(300.0));
    scene.run(4.0);
    assert_eq!(drones(&scene, Team::Friendly).len(), 3);

    let raider = scene.spawn("strafer", Rank::Normal, ahead(400.0));
    scene.run_until(20.0, |scene, _| scene.space().enemy(raider).is_none());
    assert!(scene.tracker().statistics.damage_dealt > 0.0);
    scene.order(Command::Steer(Default::default()));
    scene.run(6.1);
    assert!(drones(&scene, Team::Friendly).is_empty());
}

#[test]
fn an_enemy_can_carry_the_shotgun_and_the_chain_gun() {
    let (mut scene, bearer) = against(shotgun(), 90.0);
    let mut log = scene.run_until(5.0, |_, log| log.shots_by(bearer) == 1);
    log.0.extend(scene.run(0.3).0);
    assert_eq!(log.hits_on(PLAYER).len(), 7);

    // The lightning leaps from the player to the player's drones.
    let mut lightning = chain_gun();
    lightning["id"] = json!("lightning");
    let tables = json!({ "weapons": [lightning, drone_bay()], "enemies": [carrier_of("lightning", json!({}))] });
    let mut scene = Scene::arena_plus(tables).with_gun("gun");
    scene.fire_at(ahead(100.0));
    scene.run(2.0);
    let bearer = scene.spawn("bearer", Rank::Boss, ahead(300.0));
    let log = scene.run_until(5.0, |_, log| log.shots_by(bearer) == 1);
    let on_friends = |event: &Event| matches!(event, Event::Fight(FightEvent::Hit { ship, .. }) if *ship != bearer);
    assert_eq!(log.count(on_friends), 3);
}

#[test]
fn an_enemys_drones_attack_bar_no_clear_and_fall_with_it() {
    let (mut scene, bearer) = against(drone_bay(), 400.0);
    scene.run_until(10.0, |scene, log| {
        drones(scene, Team::Hostile).len() == 3 && log.damage_to(PLAYER) > 0.0
    });
    assert!(
        drones(&scene, Team::Hostile)
            .iter()
            .all(|drone| drone.origin == Origin::LaunchedBy(bearer))
    );
    assert_eq!(scene.space().enemies_left(), 2);
    assert!(
        matches!(scene.culprit(), Some(suns_combat::ship::Culprit::Enemy { kind, .. }) if kind.id() == "bearer")
    );
    scene.kill(bearer);
    assert!(drones(&scene, Team::Hostile).is_empty());
}

#[test]
fn drones_go_on_from_a_save_and_wait_while_their_pack_is_away() {
    let (mut scene, _) = against(drone_bay(), 400.0);
    scene = scene.with_gun("gun");
    scene.fire_at(ahead(300.0));
    scene.run(1.5);
    let reopened = |scene: &Scene, content: &std::sync::Arc<suns_game::Content>| {
        let bytes = Save::of(scene, 0).to_bytes();
        Scene(Save::parse("save", &bytes).unwrap().resume(content.clone(), "save").unwrap())
    };
    let without = reopened(&scene, &CONTENT);
    assert!(drones(&without, Team::Friendly).is_empty());
    let mut back = reopened(&without, scene.content());
    assert_eq!(drones(&back, Team::Friendly), drones(&scene, Team::Friendly));

    back = reopened(&scene, scene.content());
    scene.run(3.0);
    back.run(3.0);
    assert_eq!(back.space(), scene.space());
}

#[test]
fn a_drone_cannot_carry_a_bay() {
    let mut bay = drone_bay();
    bay["delivery"]["deploy"]["weapon"] = json!("gun");
    let faults = content_plus(&json!({ "weapons": [bay] })).unwrap_err().to_string();
    assert!(
        faults.contains("gun.delivery.deploy.weapon: a launched ship cannot launch"),
        "{faults}"
    );
}
