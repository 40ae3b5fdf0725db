//! The ten Extensions in play.

use glam::Vec2;
use suns_base::geometry::rotated;
use suns_base::{Level, TICK};
use suns_combat::content::{Rank, StatusDef};
use suns_combat::event::FightEvent;
use suns_combat::ship::Status;
use suns_game::state::Loot;
use suns_game::{Command, Event, Refusal};
use suns_loot::items::{Item, Slot};

use crate::scene::*;

const USE: Command = Command::Activate(0);

fn top(id: &str) -> Item {
    Item { roll: 1.0, ..item_at(id, 1000) }
}

#[test]
fn the_targeting_matrix_lengthens_bolts_and_beams() {
    for (weapon, range) in [("plasma", 350.0), ("laser", 800.0)] {
        let mut scene = Scene::arena().with(item(weapon)).with(top("targeting_matrix"));
        let target = scene.dummy(ahead(range * 1.4));
        assert_eq!(scene.shoot_once(ahead(range * 1.4)).hits_on(target).len(), 1);
    }
}

#[test]
fn the_power_converter_cheapens_shots_and_abilities() {
    let mut scene =
        Scene::arena().with(item("missile")).with(item("overclock")).with(top("power_converter"));
    let spent = |scene: &Scene| scene.energy().capacity - scene.energy().current;
    scene.fire_at(ahead(300.0));
    scene.run(TICK);
    assert_near!(spent(&scene), 25.0 * 0.8);
    scene.order(USE);
    assert_near!(spent(&scene), 45.0 * 0.8);
}

#[test]
fn the_amplifier_node_speeds_bolts_and_the_lasers_ramp() {
    let measure = |scene: Scene| {
        let mut scene = scene.with(item("plasma")).with(item("laser"));
        scene.dummy(ahead(700.0));
        scene.fire_at(ahead(700.0));
        scene.run(0.15);
        let shot = scene.space().fight.shots[0];
        (
            shot.velocity.length(),
            scene.player().guns[1].heat,
            shot.velocity.length() * (shot.age + shot.seconds_left),
        )
    };
    let (plain, amplified) =
        (measure(Scene::arena()), measure(Scene::arena().with(top("amplifier_node"))));
    assert_near!(amplified.0, plain.0 * 1.5);
    assert_near!(amplified.1, plain.1 * 1.5);
    assert_near!(amplified.2, 350.0);
}

#[test]
fn the_tractor_grid_pulls_loot_from_three_times_as_far() {
    let mut scene = Scene::arena().with(top("tractor_grid"));
    scene.scatter(Loot::Credits(1), ahead(CONTENT.ship.pickup_range * 2.95));
    scene.scatter(Loot::Credits(10), ahead(CONTENT.ship.pickup_range * 3.05));
    scene.run(5.0);
    assert_eq!(scene.credits(), 1);
}

#[test]
fn the_shield_overcharger_halves_the_delay() {
    let mut scene = Scene::arena().with(top("shield_overcharger"));
    scene.harm(PLAYER, scene.shield().current);
    scene.run_until(10.0, |scene, _| !scene.shield().is_empty());
    assert_near!(scene.seconds(), CONTENT.ship.shield_delay / 2.0, 1.5 * TICK);
}

#[test]
fn an_ability_is_paid_for_and_then_cools_down() {
    for id in ["afterburner", "emp_blast", "emergency_barrier", "repair_drone", "overclock"] {
        let mut scene = Scene::arena().with(item(id));
        let ability = scene.loadout().abilities[0].unwrap();
        scene.order(USE);
        assert_near!(scene.energy().capacity - scene.energy().current, ability.energy);
        scene.run(ability.cooldown - 0.1);
        assert_eq!(scene.check(USE), Err(Refusal::CoolingDown), "{id}");
        assert_eq!(
            scene.run(0.2).times(Event::Fight(FightEvent::AbilityReady { ship: PLAYER, slot: 0 })),
            1
        );
        assert_eq!(scene.check(USE), Ok(()));
        scene.edit(|state| state.player_mut().vitals.energy.charge.current = ability.energy - 1.0);
        assert_eq!(scene.check(USE), Err(Refusal::NoEnergy));
    }
}

#[test]
fn a_passive_or_an_empty_slot_has_no_ability() {
    let scene = Scene::arena().with(item("tractor_grid"));
    assert_eq!(
        [0, 1, 5].map(|slot| scene.check(Command::Activate(slot))),
        [Err(Refusal::NoAbility); 3]
    );
}

#[test]
fn neither_a_spare_nor_another_slot_skips_a_cooldown() {
    let mut scene = Scene::arena().veteran().with(item("emp_blast"));
    scene.stow(item("emp_blast"), 1);
    scene.stow(item("repair_drone"), 1);
    scene.order(USE);
    assert_eq!(
        scene.check(Command::Move { from: Slot::Cargo(0), to: Slot::Module(1) }),
        Err(Refusal::AlreadyFitted)
    );
    scene.order(Command::Move { from: Slot::Cargo(0), to: Slot::Module(0) });
    scene.order(Command::Move { from: Slot::Module(0), to: Slot::Module(4) });
    scene.order(Command::Move { from: Slot::Cargo(1), to: Slot::Module(1) });
    assert_eq!(
        [4, 1].map(|slot| scene.check(Command::Activate(slot))),
        [Err(Refusal::CoolingDown); 2]
    );
}

#[test]
fn the_afterburner_bursts_along_the_line_of_flight() {
    let mut scene = Scene::arena().embattled().with(item("afterburner"));
    scene.thrust(Vec2::Y);
    scene.order(USE);
    scene.run(0.2);
    let velocity = scene.player().body.velocity;
    assert!(velocity.x == 0.0 && velocity.y >= 2.0 * scene.loadout().speed);
    scene.run(3.0);
    assert_near!(scene.player().body.velocity.y, scene.loadout().speed);
}

#[test]
fn docking_ends_a_dash() {
    let mut scene = Scene::system(1, 1).with(item("afterburner")).docked();
    scene.order(Command::Undock);
    scene.order(Command::Activate(1));
    scene.order(Command::Dock);
    scene.run(2.0);
    assert_eq!(scene.position(), scene.space().layout.station);
}

#[test]
fn an_emp_strips_and_stuns_within_300_px_and_a_boss_shakes_it_off_sooner() {
    for (roll, seconds) in [(0.0, 2.0), (1.0, 4.0)] {
        let mut scene = Scene::arena().veteran().with(Item { roll, ..item("emp_blast") });
        let near = scene.spawn("strafer", Rank::Elite, ahead(290.0));
        let far = scene.spawn("strafer", Rank::Normal, Vec2::Y * 340.0);
        let boss = scene.spawn("warden", Rank::Boss, ahead(-290.0));
        scene.order(USE);
        assert_eq!(
            [near, far, boss].map(|id| scene.enemy(id).vitals.shield.charge.share()),
            [0.0, 1.0, 0.0]
        );
        assert_near!(
            scene.enemy(boss).statuses.get(StatusDef::STUNNED).unwrap().seconds_left,
            seconds * CONTENT.threat.ranks.boss.stun
        );
        assert_eq!(scene.run(seconds - 0.1).shots_by(near), 0);
        assert_eq!(scene.enemy(near).body.position, ahead(290.0));
        scene.run(0.2);
        assert!(!scene.enemy(near).is_stunned());
    }
}

#[test]
fn the_barrier_stops_shots_from_the_front_only_and_for_three_seconds() {
    let hurt_from = |degrees: f32, age: f32| {
        let mut scene = Scene::arena().with(item("emergency_barrier"));
        let sniper =
            scene.spawn("sniper", Rank::Normal, rotated(ahead(450.0), degrees.to_radians()));
        scene.edit_role(sniper, |role| role.speed = 0.001);
        scene.order(USE);
        scene.run(TICK);
        let barrier = *scene.player().statuses.get("barrier").unwrap();
        assert_near!(barrier.seconds_left, 3.0 - TICK);
        scene.run_until(5.0, |_, log| log.shots_by(sniper) == 1);
        scene.edit(|state| {
            let statuses = &mut state.player_mut().statuses;
            statuses.remove_if(|status| status.name == barrier.name);
            statuses.add(Status { seconds_left: barrier.seconds_left - age, ..barrier });
        });
        scene.run(1.0).damage_to(PLAYER) > 0.0
    };
    assert_eq!(
        [0.0, 60.0, -60.0, 85.0, 180.0].map(|degrees| hurt_from(degrees, 0.0)),
        [false, false, false, true, true]
    );
    assert!(hurt_from(0.0, 2.95));
}

#[test]
fn the_repair_drone_mends_a_quarter_to_two_fifths_of_the_hull_at_once() {
    for (roll, share) in [(0.0, 0.25), (1.0, 0.4)] {
        let mut scene = Scene::arena().with(Item { roll, ..item("repair_drone") });
        scene.edit(|state| state.player_mut().vitals.hull.current = 1.0);
        scene.order(USE);
        assert_near!(scene.hull().current, 1.0 + scene.hull().capacity * share);
    }
}

#[test]
fn overclock_fires_half_as_fast_again_at_twice_the_drain_with_no_shield_recharge() {
    let mut scene = Scene::arena().veteran().with(item("laser")).with(item("overclock"));
    scene.edit(|state| {
        let shield = &mut state.player_mut().vitals.shield;
        (shield.charge.current, shield.quiet_for) = (0.0, 60.0);
    });
    scene.order(USE);
    scene.run(0.5);
    scene.fire_at(ahead(300.0));
    scene.run(TICK);
    assert_near!((scene.energy().capacity - scene.energy().current) * 7.5, 2.0 * 30.0);
    assert_eq!(scene.run(4.0 + TICK).shots_by(PLAYER), 30);
    assert_eq!(scene.shield().current, 0.0);
    scene.run(0.7);
    assert!(scene.shield().current > 0.0);
    assert_eq!(scene.run(2.0).shots_by(PLAYER), 10);
}

#[test]
fn overclock_on_an_empty_battery_does_not_announce_a_lock_each_tick() {
    let mut scene =
        Scene::arena().with(item("plasma")).with(item("missile")).with(item("overclock"));
    scene.order(USE);
    scene.edit(|state| state.player_mut().vitals.energy.charge.current = 0.0);
    scene.fire_at(ahead(300.0));
    let log = scene.run(4.5);
    assert!(log.shots_by(PLAYER) > 0);
    assert!(
        log.times(Event::Fight(FightEvent::EnergyLocked { ship: PLAYER }))
            <= log.shots_by(PLAYER) + 2,
        "{}",
        log.times(Event::Fight(FightEvent::EnergyLocked { ship: PLAYER }))
    );
}

/// Seconds to destroy a boss that holds still, without Overclock and with it.
fn boss_kill(level: Level, weapons: &[&str]) -> [f32; 2] {
    let gear = ["overclock", "generator"].iter().chain(weapons).map(|id| item_at(id, level));
    let mut scene = gear.fold(Scene::arena_at(level), Scene::with);
    let boss = scene.spawn("strafer", Rank::Boss, ahead(240.0));
    scene.edit_enemy(boss, |enemy| enemy.statuses.add(Status::stun(1e4)));
    scene.edit_role(boss, |role| role.entrance_due = false);
    scene.fire_at(ahead(300.0));
    let mut overclocked = scene.clone();
    overclocked.order(USE);
    [scene, overclocked].map(|mut scene| {
        scene.run_until(300.0, |scene, _| scene.space().enemy(boss).is_none());
        scene.seconds()
    })
}

#[test]
fn overclock_shortens_a_boss_kill_for_a_ship_with_energy_to_spare() {
    for level in [15, 100, 1000] {
        let [plain, overclocked] = boss_kill(level, &["plasma"]);
        assert_near!(plain - overclocked, 2.5, 0.4);
    }
}

#[test]
fn overclock_shortens_a_boss_kill_for_a_ship_that_runs_out_of_energy() {
    let fits: [&[&str]; 4] =
        [&["laser"], &["plasma", "laser"], &["plasma", "plasma"], &["gatling", "missile"]];
    for level in [15, 100, 1000] {
        for weapons in fits {
            let [plain, overclocked] = boss_kill(level, weapons);
            assert!(
                overclocked < plain,
                "{weapons:?} at {level}: {overclocked} s, and {plain} s without"
            );
        }
    }
}
