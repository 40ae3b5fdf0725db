//! Each perk at work, and some of them together.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{Rank, StatusDef};
use suns_combat::event::FightEvent;
use suns_combat::ship::Pool;
use suns_game::Event;

use crate::scene::*;

/// An average plasma cannon's hit, and the weapon power of level 1.
pub const HIT: f32 = 15.0;
const POWER: f32 = 7.5;

fn gunner(perk: &str) -> Scene {
    Scene::arena().with(item("plasma")).with_perk(perk)
}

/// The one bonus that a scene's perk or talent gives, or the first of them.
pub fn bonus(scene: &Scene) -> f32 {
    scene.loadout().powers.bonuses.values().copied().find(|value| *value != 0.0).unwrap()
}

/// What one shot, aimed straight ahead, does to a dummy at each of `places`.
pub fn one_shot<const N: usize>(scene: &mut Scene, places: [Vec2; N]) -> [f32; N] {
    let targets = places.map(|place| scene.dummy(place));
    let log = scene.shoot_once(ahead(places[0].length()));
    targets.map(|target| log.damage_to(target))
}

pub fn kill_one_at(scene: &mut Scene, position: Vec2) -> Log {
    let victim = scene.dummy(position);
    scene.kill(victim)
}

pub fn break_shield(scene: &mut Scene) -> Log {
    scene.edit(|state| state.player_mut().vitals.shield.charge.current = 1.0);
    scene.harm(PLAYER, 1.0)
}

pub fn empty_energy(scene: &mut Scene) {
    scene.edit(|state| state.player_mut().vitals.energy.charge.current = 0.0);
}

#[test]
fn lance_tip_pierces_with_bolts_and_beams() {
    for weapon in ["plasma", "laser"] {
        let mut scene = Scene::arena().with(item(weapon)).with_perk("lance_tip");
        let struck = one_shot(&mut scene, [200.0, 90.0, 145.0, 255.0, 310.0].map(ahead));
        assert_eq!(
            struck.iter().filter(|damage| **damage > 0.0).count(),
            1 + bonus(&scene) as usize
        );
    }
}

#[test]
fn storm_coil_leaps_to_ships_in_reach() {
    let places = [ahead(200.0), Vec2::new(200.0, 200.0), Vec2::new(200.0, -900.0)];
    assert_eq!(
        one_shot(&mut gunner("storm_coil"), places),
        [HIT, HIT * CONTENT.hits.chain_share, 0.0]
    );
}

#[test]
fn shatter_rounds_burst_into_fragments_that_fly_on() {
    let [struck, behind] = one_shot(&mut gunner("shatter_rounds"), [200.0, 260.0].map(ahead));
    assert_eq!(struck, HIT);
    assert!(behind >= HIT * CONTENT.hits.split_share);
}

#[test]
fn mirror_rounds_glance_on_to_another_ship() {
    let places = [ahead(200.0), Vec2::new(150.0, 250.0)];
    assert_eq!(
        one_shot(&mut gunner("mirror_rounds"), places),
        [HIT, HIT * CONTENT.hits.ricochet_share]
    );
}

#[test]
fn mirror_rounds_bounce_off_a_rock() {
    let mut scene = gunner("mirror_rounds").with_rock(ahead(200.0), 50.0);
    scene.fire_at(ahead(150.0));
    scene.run(0.25);
    assert!(scene.space().fight.shots[0].velocity.x < 0.0);
}

#[test]
fn trident_fires_fragments_beside_each_shot() {
    let mut scene = gunner("trident");
    let [damage] = one_shot(&mut scene, [ahead(90.0)]);
    assert_near!(damage, HIT * (1.0 + bonus(&scene) * CONTENT.hits.fan_share));
}

#[test]
fn bloodhound_bends_a_miss_into_a_hit() {
    let aside = [Vec2::new(300.0, 55.0)];
    assert_eq!(one_shot(&mut Scene::arena().with(item("plasma")), aside), [0.0]);
    assert_eq!(one_shot(&mut gunner("bloodhound"), aside), [HIT]);
}

#[test]
fn sunfire_deals_a_share_of_the_hit_again_and_burns_out() {
    let mut scene = gunner("sunfire");
    let target = scene.dummy(ahead(200.0));
    scene.edit_enemy(target, |enemy| enemy.vitals.hull = Pool::full(100.0));
    scene.shoot_once(ahead(200.0));
    assert_near!(
        100.0 - scene.enemy(target).vitals.hull.current,
        HIT * (1.0 + bonus(&scene) / 100.0)
    );
    assert!(!scene.enemy(target).statuses.has(StatusDef::BURNING));
}

#[test]
fn deep_cold_slows_the_ship_that_it_hits() {
    let mut scene = Scene::arena().with(item("laser")).with_perk("deep_cold");
    let target = scene.spawn("turret", Rank::Elite, ahead(800.0));
    scene.fire_at(ahead(800.0));
    scene.run(0.7);
    let enemy = scene.enemy(target);
    assert_near!(enemy.body.velocity.length(), role(enemy).speed * (1.0 - bonus(&scene) / 100.0));
}

#[test]
fn headsman_hits_a_dying_ship_harder() {
    let mut scene = gunner("headsman");
    let target = scene.dummy(ahead(200.0));
    assert_eq!(scene.shoot_once(ahead(200.0)).damage_to(target), HIT);
    scene.edit_enemy(target, |enemy| enemy.vitals.hull.current *= CONTENT.hits.execute_below);
    assert_near!(
        scene.shoot_once(ahead(200.0)).damage_to(target),
        HIT * (1.0 + bonus(&scene) / 100.0)
    );
}

#[test]
fn knife_fighter_pays_up_close_and_far_sight_from_afar() {
    let gain = |perk, distance| {
        let mut scene = Scene::arena().with(item("laser")).with_perk(perk);
        one_shot(&mut scene, [ahead(distance)])[0] / POWER
    };
    assert_eq!([gain("knife_fighter", 700.0), gain("far_sight", 100.0)], [1.0; 2]);
    assert_near!(gain("knife_fighter", 100.0), 1.0 + bonus(&gunner("knife_fighter")) / 100.0);
    assert!(gain("far_sight", 700.0) > 1.1);
}

#[test]
fn leech_field_recharges_the_shield_with_a_hit() {
    let mut scene = gunner("leech_field");
    let target = scene.dummy(ahead(200.0));
    break_shield(&mut scene);
    scene.fire_at(ahead(200.0));
    scene.run_until(1.0, |_, log| log.damage_to(target) > 0.0);
    assert_near!(scene.shield().share(), 0.02);
}

#[test]
fn glass_heart_trades_hull_for_damage() {
    let mut scene = gunner("glass_heart");
    assert!(one_shot(&mut scene, [ahead(200.0)])[0] > HIT * 1.1);
    assert!(scene.hull().capacity < Scene::arena().with(item("hull")).hull().capacity * 0.9);
}

#[test]
fn detonator_sets_off_a_chain_of_kills() {
    let mut scene = gunner("detonator");
    let frail = scene.dummy(ahead(1150.0));
    scene.edit_enemy(frail, |enemy| enemy.vitals.hull.current = 1.0);
    let [near, far] = [1350.0, 1900.0].map(|distance| scene.dummy(ahead(distance)));
    let log = kill_one_at(&mut scene, ahead(1000.0));
    assert!(scene.space().enemy(frail).is_none() && log.damage_to(near) >= POWER);
    assert_eq!(log.damage_to(far), 0.0);
}

#[test]
fn harvester_restores_energy_on_a_kill() {
    let mut scene = gunner("harvester");
    empty_energy(&mut scene);
    kill_one_at(&mut scene, ahead(1000.0));
    assert!(scene.energy().share() >= 0.05);
}

#[test]
fn rampage_quickens_fire_for_a_while_after_a_kill() {
    let mut scene = Scene::arena().veteran().with(item("laser")).with_perk("rampage");
    scene.fire_at(Vec2::Y);
    kill_one_at(&mut scene, ahead(1000.0));
    assert!(scene.run(3.0).shots_by(PLAYER) > 16);
    scene.run(10.0);
    assert!(scene.run(3.0).shots_by(PLAYER) <= 16);
}

#[test]
fn wasp_nest_sends_homing_shots_from_a_wreck() {
    let mut scene = gunner("wasp_nest");
    let next = scene.dummy(ahead(1400.0));
    kill_one_at(&mut scene, ahead(1000.0));
    let wasps = scene.space().fight.shots.len();
    assert!(wasps > 0);
    assert_eq!(scene.run(3.0).hits_on(next).len(), wasps);
}

#[test]
fn static_skin_stuns_when_the_shield_breaks_but_not_twice_running() {
    let mut scene = gunner("static_skin");
    let near = scene.spawn("strafer", Rank::Normal, ahead(200.0));
    let waves = |log: Log| log.count(|event| matches!(event, Event::Fight(FightEvent::Emp { .. })));
    assert_eq!([waves(break_shield(&mut scene)), waves(break_shield(&mut scene))], [1, 0]);
    assert!(scene.enemy(near).is_stunned());
}

#[test]
fn spite_answers_a_broken_shield_with_a_volley() {
    let mut scene = gunner("spite");
    let target = scene.dummy(ahead(400.0));
    break_shield(&mut scene);
    assert!(scene.run(3.0).hits_on(target).len() >= 4);
}

#[test]
fn heat_vent_blasts_when_energy_locks() {
    let mut scene = gunner("heat_vent");
    let behind = scene.dummy(ahead(-150.0));
    empty_energy(&mut scene);
    scene.fire_at(ahead(300.0));
    assert!(scene.run(TICK).damage_to(behind) >= POWER);
}

#[test]
fn a_perk_counts_once_however_many_items_carry_it() {
    assert_eq!(
        gunner("trident").with_perk("trident").loadout().powers,
        gunner("trident").loadout().powers
    );
}

#[test]
fn lightning_carries_fire_and_cold_to_the_ships_that_it_leaps_to() {
    let mut scene = gunner("storm_coil").with_perk("sunfire").with_perk("deep_cold");
    let [_, aside] = [ahead(200.0), Vec2::new(200.0, 200.0)].map(|place| scene.dummy(place));
    scene.fire_at(ahead(200.0));
    scene.run_until(1.0, |_, log| log.damage_to(aside) > 0.0);
    let statuses = &scene.enemy(aside).statuses;
    assert!(statuses.has(StatusDef::BURNING) && statuses.has(StatusDef::CHILLED));
}

#[test]
fn five_multiplying_perks_together_stay_bounded() {
    let perks = ["lance_tip", "storm_coil", "shatter_rounds", "mirror_rounds", "trident"];
    let mut scene = perks
        .into_iter()
        .fold(Scene::arena().veteran().with(item("gatling")).with(item("laser")), Scene::with_perk);
    for index in 0..16 {
        scene.dummy(Vec2::new(200.0 + 60.0 * (index / 4) as f32, 60.0 * (index % 4) as f32));
    }
    scene.fire_at(ahead(200.0));
    let mut most = 0;
    scene.watch(5.0, |scene| most = most.max(scene.space().fight.shots.len()));
    assert!((10..500).contains(&most), "{most} shots");
}
