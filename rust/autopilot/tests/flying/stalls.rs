//! Staged situations that the bot could once neither win nor leave.

use std::sync::Arc;

use glam::Vec2;
use serde_json::json;
use suns_autopilot::{Autopilot, Flight, Skill, Trial};
use suns_base::TICKS_PER_SECOND;
use suns_base::geometry::{Circle, fan};
use suns_combat::content::Rank;
use suns_combat::ship::{Helm, Spawn};
use suns_game::state::{Loot, Pickup, State};
use suns_game::{Content, Game, Start};

use crate::common::{content, content_plus};

#[test]
fn a_weak_gun_outlasts_a_regenerating_elite_and_its_tender() {
    let seconds = |content: Content| {
        let content = Arc::new(content);
        let spawn = |id, x| Spawn::normal(content.enemies.find(id).unwrap(), 0, Vec2::X * x);
        let traits = ["regenerating", "armoured"].map(|id| content.traits.find(id).unwrap());
        let elite = Spawn { rank: Rank::Elite, traits: traits.into(), ..spawn("turret", 500.0) };
        Trial::new(&Game::new(content.clone(), Start::new(1).at_level(40)))
            .armed_with(&[content.weapons.find("plasma").unwrap()])
            .unharmed()
            .against([elite, spawn("healer", 650.0)])
            .time(Autopilot::new(Skill::Novice, 1))
            .unwrap()
    };
    // It mends faster than any gun of this level can hurt it.
    let rapid = json!({ "id": "regenerating", "effect": { "regenerating": 2 } });
    let content = content_plus("traits.json", rapid);
    let mut endless = content.clone();
    endless.threat.instincts.mending_reserve = f32::MAX;
    assert!(seconds(endless) >= Trial::LONGEST.into());
    let bounded = seconds(content);
    assert!(bounded < Trial::LONGEST.into(), "{bounded} s");
}

#[test]
fn a_fast_ship_docks_and_jumps_without_circling() {
    for speed_pct in [40, 120, 200, 400] {
        let perk = json!({ "id": "quick", "grants": { "bonuses": { "speed_pct": speed_pct } } });
        let content = Arc::new(content_plus("perks.json", perk));
        for seed in 1..=8 {
            let mut state = Game::new(content.clone(), Start::new(seed)).state().clone();
            let (slot, _) = state.inventory.fitted().last().unwrap();
            state.inventory.get_mut(slot).unwrap().perk = content.perks.find("quick");
            state.system.fight.ships.hostile.clear();
            let game = Game::from_state(content.clone(), state, "test").unwrap();
            let report = Flight::new(game, Autopilot::new(Skill::Novice, seed), 1).next().unwrap();
            assert!(report.seconds < 20.0, "+{speed_pct}%, seed {seed}: {} s", report.seconds);
        }
    }
}

#[test]
fn it_does_not_wait_for_a_shield_that_it_has_given_up() {
    let perk = json!({ "id": "bare", "grants": { "bonuses": { "shield_pct": -100 } } });
    let content = Arc::new(content_plus("perks.json", perk));
    let mut state = Game::new(content.clone(), Start::new(1)).state().clone();
    let (slot, _) = state.inventory.fitted().last().unwrap();
    state.inventory.get_mut(slot).unwrap().perk = content.perks.find("bare");
    state.damage_assist = 0.0;
    let game = Game::from_state(content, state, "test").unwrap();
    assert_eq!(game.loadout().shield, 0.0);
    let report = Flight::new(game, Autopilot::new(Skill::Typical, 1), 1).next().unwrap();
    // A stalemate of a minute would make it press on in any case.
    assert!(report.cleared && report.seconds < 60.0, "{} s", report.seconds);
}

/// A hurt ship at the start of the first system, with a repair and rocks at these offsets from it.
fn by_a_repair(content: &Arc<Content>, repair: Vec2, rocks: &[Circle]) -> State {
    let start = Start::new(1).flying(content.ships.find("needle"));
    let mut state = Game::new(content.clone(), start).state().clone();
    let ship = state.player().body.position;
    let rocks = rocks.iter().map(|rock| Circle::new(ship + rock.centre, rock.radius));
    state.system.layout.rocks = Vec::from_iter(rocks).into();
    state.system.pickups.push(Pickup {
        serial: 1,
        loot: Loot::Repair(0.15),
        position: ship + repair,
        velocity: Vec2::ZERO,
        age: 0.0,
        held: false,
        filtered: None,
    });
    state.player_mut().vitals.hull.current /= 2.0;
    state
}

fn seconds_to_a_fight(content: &Arc<Content>, state: State, seed: u64) -> u32 {
    let mut game = Game::from_state(content.clone(), state, "test").unwrap();
    let mut pilot = Autopilot::new(Skill::Novice, seed);
    let ticks = (0..120 * TICKS_PER_SECOND).find(|_| {
        pilot.drive(&mut game);
        game.step();
        game.state().system.is_fighting()
    });
    ticks.expect("it never came to a fight") / TICKS_PER_SECOND
}

#[test]
fn a_cruising_ship_does_not_swing_to_and_fro_before_a_rock() {
    let perk = json!({ "id": "quick", "grants": { "bonuses": { "speed_pct": 61 } } });
    let content = Arc::new(content_plus("perks.json", perk));
    let rocks = [(-274.0, 96.0, 45.0), (-117.0, -27.0, 27.0), (-365.0, 247.0, 46.0)];
    let rocks = rocks.map(|(x, y, radius)| Circle::new(Vec2::new(x, y), radius));
    let mut state = by_a_repair(&content, Vec2::new(-347.0, -50.0), &rocks);
    let (slot, _) = state.inventory.fitted().last().unwrap();
    state.inventory.get_mut(slot).unwrap().perk = content.perks.find("quick");
    let ship = state.player_mut();
    ship.body.velocity = Vec2::new(404.0, -404.0);
    let Helm::Manual(helm) = &mut ship.helm else { panic!("the ship is flown by hand") };
    helm.cruise = 1.0;
    for seed in 1..=8 {
        let seconds = seconds_to_a_fight(&content, state.clone(), seed);
        // A stalemate of a minute would make it press on in any case.
        assert!(seconds < 30, "seed {seed}: {seconds} s");
    }
}

#[test]
fn it_gives_up_a_repair_that_it_cannot_reach() {
    let content = Arc::new(content());
    let outward = Game::new(content.clone(), Start::new(1)).player().body.position.normalize();
    let (repair, reach) = (outward * 300.0, content.ship.pickup_range);
    let ring = fan(Vec2::X, 12, 360.0).map(|way| Circle::new(repair + way * reach, 50.0));
    let state = by_a_repair(&content, repair, &Vec::from_iter(ring));
    let seconds = seconds_to_a_fight(&content, state, 1);
    assert!((30..90).contains(&seconds), "it tries for a while, and then goes on: {seconds} s");
}
