//! Staged situations that the bot could once neither win nor leave.

mod common;

use std::sync::Arc;

use glam::Vec2;
use serde_json::json;
use suns_autopilot::{Autopilot, Flight, Skill, Trial};
use suns_combat::content::Rank;
use suns_combat::ship::Spawn;
use suns_game::{Content, Game, Start};

use crate::common::content_plus;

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
