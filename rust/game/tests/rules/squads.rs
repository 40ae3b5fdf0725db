//! How the ships of a cluster work together.

use glam::Vec2;
use suns_combat::content::Rank;
use suns_combat::ship::ShipId;
use suns_game::Command;

use crate::scene::*;

/// One cluster that is awake, side by side at this distance from a ship that cannot be hurt.
fn squad<const N: usize>(kinds: [&str; N], distance: f32) -> (Scene, [ShipId; N]) {
    let (mut scene, mut side) = (Scene::arena(), 0.0);
    scene.order(Command::Assist(0.0));
    let ships = kinds.map(|kind| {
        side += 120.0;
        let id = scene.spawn(kind, Rank::Normal, Vec2::new(distance, side));
        scene.edit_role(id, |role| role.spawn.cluster = 99);
        id
    });
    scene.harm(ships[0], 0.1);
    (scene, ships)
}

#[test]
fn a_squad_comes_in_together_behind_its_leader_whatever_its_speeds() {
    let (mut scene, ships @ [leader, ..]) = squad(["strafer", "rusher", "missile_boat"], 3000.0);
    scene.run_until(30.0, |scene, _| scene.distance_to(leader) < 700.0);
    for follower in &ships[1..] {
        let behind = scene.distance_to(*follower) - scene.distance_to(leader);
        assert!((10.0..200.0).contains(&behind), "{behind}");
    }
}

#[test]
fn a_ship_that_shelters_never_leads_its_squad_away() {
    let (mut scene, [_, escort]) = squad(["healer", "mine_layer"], 1800.0);
    scene.run(10.0);
    assert!(scene.distance_to(escort) < 700.0, "{}", scene.distance_to(escort));
}

#[test]
fn a_shield_bearer_stands_between_the_player_and_its_sniper() {
    let (mut scene, [bearer, sniper]) = squad(["shield_bearer", "sniper"], 500.0);
    scene.run(12.0);
    let [bearer, sniper] = [bearer, sniper].map(|id| scene.enemy(id).body.position);
    assert!(bearer.length() < sniper.length() && bearer.reject_from(sniper).length() < 60.0);
}

#[test]
fn a_badly_hurt_ship_falls_back_behind_an_ally_and_then_returns() {
    let (mut scene, [hurt, _]) = squad(["strafer", "turret"], 400.0);
    scene.run(1.0);
    let before = scene.distance_to(hurt);
    scene.edit_enemy(hurt, |ship| ship.vitals.hull.current = 1.0);
    scene.run(CONTENT.tactics.fall_back_seconds);
    assert!(scene.distance_to(hurt) > before + 100.0);
    scene.run_until(10.0, |scene, _| scene.distance_to(hurt) < 320.0);
}
