//! The weapons that differ in how they are aimed: by a charge, a latch, a path, a field or a spring.

use glam::Vec2;
use serde_json::json;
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::ship::Controls;
use suns_game::Command;

use crate::scene::*;

fn armed(weapon: &str) -> Scene {
    Scene::arena().veteran().with(item(weapon))
}

fn release(scene: &mut Scene) {
    scene.order(Command::Steer(Controls { fire: [false; 2], ..scene.player().controls }));
}

#[test]
fn the_rail_fires_on_release_and_harder_for_its_charge() {
    let charge = CONTENT.weapons[CONTENT.weapons.find("rail").unwrap()].charge.unwrap();
    let after = |seconds| {
        let mut scene = armed("rail");
        let target = scene.dummy(ahead(500.0));
        scene.fire_at(ahead(500.0));
        assert_eq!(scene.run(seconds).shots_by(PLAYER), 0);
        release(&mut scene);
        scene.run(1.0).damage_to(target) / scene.loadout().guns[0].unwrap().damage
    };
    assert_near!(after(charge.seconds / 2.0), (1.0 + charge.factor) / 2.0, 0.05);
    assert_near!(after(charge.seconds + charge.hold / 2.0), charge.factor);

    let mut held = armed("rail");
    held.fire_at(ahead(500.0));
    assert_eq!(held.run(charge.seconds + charge.hold + 0.1).shots_by(PLAYER), 1);
}

#[test]
fn a_mortars_shell_flies_over_a_rock_and_a_ship_and_bursts_at_the_cursor() {
    let mut scene = armed("mortar").with_rock(ahead(120.0), 40.0);
    let [near, aimed_at, beyond] =
        [250.0, 500.0, 720.0].map(|distance| scene.dummy(ahead(distance)));
    let log = scene.shoot_once(ahead(500.0));
    assert_eq!([near, aimed_at, beyond].map(|ship| log.hits_on(ship).len()), [0, 1, 0]);
}

#[test]
fn a_disc_cuts_each_ship_on_its_way_out_and_again_on_its_way_back() {
    let mut scene = armed("disc");
    let targets = [200.0, 250.0].map(|distance| scene.dummy(ahead(distance)));
    let log = scene.shoot_once(ahead(400.0));
    assert_eq!(targets.map(|ship| log.hits_on(ship).len()), [2, 2]);
    assert!(scene.space().fight.shots.is_empty());
}

#[test]
fn blades_circle_the_ship_wherever_it_flies_and_cut_behind_it_too() {
    let mut scene = armed("blades");
    let range = scene.loadout().guns[0].unwrap().range;
    let [behind, outside] = [-range, 2.0 * range].map(|distance| scene.dummy(ahead(distance)));
    let log = scene.clone().shoot_once(ahead(300.0));
    assert_eq!([behind, outside].map(|ship| log.hits_on(ship).len()), [2, 0]);

    scene.fire_at(ahead(300.0));
    scene.thrust(Vec2::Y);
    scene.run(2.0);
    assert_near!(scene.space().fight.shots[0].position.distance(scene.position()), range, 1.0);
}

#[test]
fn a_tether_finds_a_ship_beside_the_aim_and_holds_it_until_it_is_released() {
    let mut scene = armed("tether");
    let target = scene.dummy(Vec2::new(300.0, 90.0));
    scene.fire_at(ahead(300.0));
    assert!(scene.run(0.5).damage_to(target) > 0.0);
    scene.fire_at(ahead(-300.0));
    scene.run(0.5);
    assert!(scene.run(0.5).damage_to(target) > 0.0);
    release(&mut scene);
    scene.run(TICK);
    scene.fire_at(ahead(-300.0));
    assert_eq!(scene.run(0.5).damage_to(target), 0.0);
}

#[test]
fn a_gravity_orb_passes_through_ships_and_grinds_and_draws_in_those_near_it() {
    let mut scene = armed("gravity_orb");
    let [in_line, beside, far] =
        [0.0, 150.0, 400.0].map(|side| scene.dummy(Vec2::new(300.0, side)));
    let log = scene.shoot_once(ahead(300.0));
    assert!(
        log.hits_on(in_line).len() >= 5
            && log.hits_on(beside).len() >= 3
            && log.hits_on(far).is_empty()
    );
    assert!(scene.enemy(beside).body.position.y < 140.0);
}

#[test]
fn a_mine_waits_and_springs_at_what_comes_near() {
    let mut scene = armed("mine_rack");
    scene.shoot_once(ahead(300.0));
    let mine = scene.space().fight.shots[0];
    assert!(mine.velocity.length() < 1.0);
    let target = scene.dummy(mine.position + Vec2::Y * 200.0);
    assert_eq!(scene.run(1.0).hits_on(target).len(), 1);
}

#[test]
fn a_mine_that_could_pierce_hits_its_target_only_once() {
    let mut scene = armed("mine_rack").with_perk("lance_tip");
    let target = scene.dummy(Vec2::new(200.0, 150.0));
    assert_eq!(scene.shoot_once(ahead(300.0)).hits_on(target).len(), 1);
}

#[test]
fn further_shots_repeat_the_whole_pattern_for_the_energy_of_one() {
    let (mut plain, mut doubled) = (armed("scatter"), armed("scatter").with_talent("twin_link"));
    for scene in [&mut plain, &mut doubled] {
        scene.fire_at(ahead(300.0));
        scene.run(TICK);
    }
    assert_eq!([&plain, &doubled].map(|scene| scene.space().fight.shots.len()), [7, 14]);
    assert_eq!(plain.energy(), doubled.energy());
}

#[test]
fn an_enemy_can_hurt_with_every_weapon_that_drops() {
    for weapon in CONTENT.weapons.values().filter(|weapon| weapon.drop_weight > 0.0) {
        let mut scene =
            Scene::arena_plus(json!({ "enemies": [carrier_of(weapon.id.as_str(), json!({}))] }));
        scene.spawn("bearer", Rank::Normal, ahead(weapon.range.min(280.0)));
        assert!(scene.run(6.0).damage_to(PLAYER) > 0.0, "{}", weapon.id);
    }
}
