//! How the player's ship flies and takes damage, and what its gear adds.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{Rank, Stat};
use suns_combat::event::FightEvent;
use suns_combat::ship::Status;
use suns_game::{Command, Event};
use suns_loot::items::{Addon, Item, Slot};

use crate::scene::*;

fn speed(scene: &Scene) -> f32 {
    scene.player().body.velocity.length()
}

/// A plasma cannon of level 1 beside a module whose one addon is the best of level 1000.
fn with_best_addon(stat: Stat) -> Scene {
    let addons = vec![Addon { stat, roll: 1.0 }];
    Scene::arena().with(item("plasma")).with(Item { addons, ..item_at("afterburner", 1000) })
}

#[test]
fn a_new_game_has_a_plasma_cannon_a_laser_and_a_generator() {
    let scene = Scene::system(1, 1);
    let kit: Vec<&str> = scene.state().inventory.items().map(|(_, item)| item.kind.id()).collect();
    assert_eq!(kit, ["plasma", "laser", "generator"]);
    assert!(scene.hull().is_full() && scene.shield().is_full() && scene.energy().is_full());
}

#[test]
fn thrust_is_in_screen_directions_and_no_faster_on_a_diagonal() {
    let mut scene = Scene::arena().embattled();
    scene.fire_at(Vec2::NEG_X);
    scene.thrust(Vec2::ONE);
    scene.run(3.0);
    assert_near!(speed(&scene), CONTENT.ship.flight.speed);
    assert_near!(scene.position().x, scene.position().y);
    assert_eq!(scene.player().body.heading, Vec2::NEG_X);
}

#[test]
fn the_ship_drifts_a_short_way_and_stops() {
    let mut scene = Scene::arena().embattled();
    scene.thrust(Vec2::X);
    scene.run(3.0);
    let (released_at, flight) = (scene.position().x, &CONTENT.ship.flight);
    scene.thrust(Vec2::ZERO);
    scene.run(10.0);
    assert_near!(scene.position().x - released_at, flight.speed / flight.drift_drag, 10.0);
    assert_eq!(speed(&scene), 0.0);
}

#[test]
fn the_soft_edge_holds_even_a_dashing_ship() {
    let mut scene = Scene::arena().with(item("afterburner"));
    scene.edit(|state| {
        state.system.layout.radius = 1000.0;
        state.system.fight.ships.hostile[0].body.position = Vec2::NEG_X * 900.0;
        state.system.fight.ships.hostile[0].statuses.add(Status::stun(100.0));
    });
    scene.thrust(Vec2::X);
    scene.run(6.0);
    scene.order(Command::Activate(0));
    let edge = 1000.0..1000.0 + CONTENT.layout.soft_edge;
    scene.watch(5.0, |scene| assert!(edge.contains(&scene.position().x)));
}

#[test]
fn a_rock_stops_the_ship_without_hurting_it() {
    let mut scene = Scene::arena().with_rock(ahead(300.0), 50.0);
    scene.thrust(Vec2::X);
    assert_eq!(scene.run(4.0).damage_to(PLAYER), 0.0);
    assert_near!(scene.position().x, 250.0 - CONTENT.ship.radius);
}

#[test]
fn a_rock_stops_every_weapon() {
    for weapon in ["plasma", "laser", "missile", "gatling"] {
        let mut scene = Scene::arena().with(item(weapon)).with_rock(ahead(150.0), 60.0);
        let target = scene.dummy(ahead(320.0));
        let log = scene.shoot_once(ahead(320.0));
        assert_eq!(log.damage_to(target), 0.0, "{weapon}");
        assert_eq!(
            log.count(|event| matches!(
                event,
                Event::Fight(FightEvent::ShotStopped { guarded: false, .. })
            )),
            1
        );
    }
}

#[test]
fn the_shield_takes_damage_first_and_recharges_after_its_delay() {
    let mut scene = Scene::arena();
    let (hull, shield, rules) = (scene.hull().current, scene.shield().current, &CONTENT.ship);
    assert_eq!(
        scene
            .harm(PLAYER, shield + 10.0)
            .times(Event::Fight(FightEvent::ShieldBroken { ship: PLAYER })),
        1
    );
    scene.run(rules.shield_delay - 0.1);
    assert_eq!(scene.shield().current, 0.0);
    scene.run(1.1);
    assert_near!(scene.shield().share(), rules.shield_regen, 0.01);
    assert_near!(scene.hull().current, hull - 10.0);
}

#[test]
fn an_unaffordable_shot_locks_guns_and_abilities_until_energy_is_back() {
    let mut scene =
        Scene::arena().with(item("laser")).with(Item { roll: 1.0, ..item("afterburner") });
    scene.fire_at(ahead(300.0));
    scene.run_until(30.0, |_, log| {
        log.times(Event::Fight(FightEvent::EnergyLocked { ship: PLAYER })) == 1
    });
    scene.run_until(10.0, |scene, _| scene.energy().current > 16.0);
    assert_eq!(scene.check(Command::Activate(0)), Err(suns_game::Refusal::NoEnergy));
    scene.run_until(10.0, |_, log| log.shots_by(PLAYER) > 0);
    assert_near!(
        scene.energy().current + 6.0,
        CONTENT.ship.unlock_share * scene.energy().capacity,
        0.5
    );
}

#[test]
fn a_shot_dearer_than_the_unlocking_share_announces_its_lock_once() {
    let mut scene = Scene::arena_at(50).with(item_at("missile", 50));
    assert!(
        scene.loadout().guns[0].unwrap().energy
            > scene.energy().capacity * CONTENT.ship.unlock_share
    );
    scene.fire_at(ahead(300.0));
    let log = scene.run(30.0);
    let locks = log.times(Event::Fight(FightEvent::EnergyLocked { ship: PLAYER }));
    assert!((1..=log.shots_by(PLAYER)).contains(&locks), "{locks} locks");
}

#[test]
fn modules_of_one_category_stack_best_first() {
    let (bare, falloff) = (Scene::arena().shield().capacity, CONTENT.ship.stacking);
    let scene = [0.0, 1.0, 0.5]
        .into_iter()
        .fold(Scene::arena(), |scene, roll| scene.with(Item { roll, ..item("shield") }));
    assert_near!(scene.shield().capacity - bare, 40.0 + 30.0 * falloff + 20.0 * falloff * falloff);
}

#[test]
fn addons_of_one_stat_stack_best_first_and_count_only_when_fitted() {
    let addons = vec![Addon { stat: Stat::SpeedPct, roll: 0.0 }];
    let lesser = Item { addons, ..item_at("hull", 1000) };
    let mut scene = with_best_addon(Stat::SpeedPct).with(lesser.clone());
    scene.stow(lesser, 1);
    assert_near!(scene.loadout().bonus(Stat::SpeedPct), 25.0 + 15.0 * CONTENT.ship.stacking);
}

#[test]
fn hull_modules_soften_damage_to_the_hull_alone() {
    let mut scene = Scene::arena().with(item("hull")).with(item("hull"));
    let (shield, rules) = (scene.shield().current, &CONTENT.ship);
    let taken = scene.harm(PLAYER, shield + 70.0).damage_to(PLAYER);
    assert_near!(taken, shield + 70.0 / (1.0 + rules.armour_per_hull * (1.0 + rules.stacking)));
}

#[test]
fn swapping_a_module_out_and_in_never_raises_a_value() {
    for id in ["hull", "shield", "generator"] {
        let mut scene = Scene::arena().with(item(id));
        let total =
            |scene: &Scene| scene.hull().current + scene.shield().current + scene.energy().current;
        scene.order(Command::Move { from: Slot::Module(0), to: Slot::Cargo(0) });
        let without = total(&scene);
        scene.order(Command::Move { from: Slot::Cargo(0), to: Slot::Module(3) });
        assert_eq!(total(&scene), without);
        assert_eq!(without, total(&Scene::arena()));
    }
}

#[test]
fn the_hull_and_shield_addons_let_the_ship_take_more() {
    let bare = Scene::arena();
    let (hull, shield) = (bare.hull().capacity, bare.shield().capacity);
    let endured = |stat| with_best_addon(stat).harm(PLAYER, FATAL).damage_to(PLAYER);
    assert_near!(endured(Stat::HullPct), hull * 1.5 + shield);
    assert_near!(endured(Stat::ShieldPct), hull + shield * 1.5);
}

#[test]
fn the_damage_addon_strengthens_a_hit() {
    let mut scene = with_best_addon(Stat::DamagePct);
    let target = scene.dummy(ahead(200.0));
    assert_near!(scene.shoot_once(ahead(200.0)).damage_to(target), 15.0 * 1.5);
}

#[test]
fn the_speed_addon_raises_top_speed() {
    let mut scene = with_best_addon(Stat::SpeedPct).embattled();
    scene.thrust(Vec2::Y);
    scene.run(3.0);
    assert_near!(speed(&scene), CONTENT.ship.flight.speed * 1.25);
}

#[test]
fn the_regeneration_addons_add_points_a_second() {
    let after_a_tick = |mut scene: Scene| {
        scene.edit(|state| {
            let vitals = &mut state.player_mut().vitals;
            (vitals.shield.charge.current, vitals.shield.quiet_for, vitals.energy.charge.current) =
                (0.0, 60.0, 0.0);
        });
        scene.run(TICK);
        (scene.shield().current / TICK, scene.energy().current / TICK)
    };
    let (shield, energy) = after_a_tick(Scene::arena());
    assert_near!(energy, Scene::arena().energy().capacity * CONTENT.ship.energy_regen);
    assert_near!(after_a_tick(with_best_addon(Stat::ShieldRegen)).0, shield + 350.0);
    assert_near!(after_a_tick(with_best_addon(Stat::EnergyRegen)).1, energy + 180.0);
}

#[test]
fn the_fortune_addons_raise_what_a_kill_pays() {
    let pay = |mut scene: Scene| {
        let boss = scene.spawn("warden", Rank::Boss, ahead(2000.0));
        scene.kill(boss);
        scene.loose_pay()
    };
    let (credits, exp) = pay(Scene::arena());
    assert_eq!(pay(with_best_addon(Stat::CreditsPct)), (credits * 7 / 4, exp));
    assert_eq!(pay(with_best_addon(Stat::ExpPct)), (credits, exp * 7 / 4));
}
