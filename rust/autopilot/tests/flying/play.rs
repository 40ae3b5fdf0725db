//! The bot plays real games with the shipped content.

use std::sync::Arc;

use suns_autopilot::{Autopilot, Flight, Skill, SystemReport};
use suns_base::Level;
use suns_combat::event::FightEvent;
use suns_game::command::Passage;
use suns_game::{Event, Game, PLAYER_SHIP, Start};
use suns_loot::appraisal::gain;
use suns_loot::items::{Item, Slot};

use crate::common;

fn game(seed: u64, level: Level) -> Game {
    Game::new(Arc::new(common::content()), Start::new(seed).at_level(level))
}

fn levels(reports: impl Iterator<Item = SystemReport>) -> Vec<Level> {
    reports.filter(|report| report.cleared).map(|report| report.level).collect()
}

#[test]
fn every_skill_clears_the_first_ten_systems_in_order() {
    for skill in [Skill::Novice, Skill::Typical, Skill::Expert] {
        let flight = Flight::new(game(1, 1), Autopilot::new(skill, 1), 10);
        assert_eq!(levels(flight), (1..=10).collect::<Vec<_>>(), "{skill:?}");
    }
}

#[test]
fn equal_seeds_give_equal_games_and_other_seeds_do_not() {
    let play = |seed| {
        let mut flight = Flight::new(game(seed, 1), Autopilot::new(Skill::Typical, seed), 4);
        flight.by_ref().for_each(drop);
        flight.game().state().clone()
    };
    assert!(play(7) == play(7));
    assert_ne!(play(7).progress.record.ticks, play(8).progress.record.ticks);
}

#[test]
fn it_refits_learns_and_trades_on_the_way() {
    let mut flight = Flight::new(game(1, 1), Autopilot::new(Skill::Typical, 1), 8);
    let upgrades: u32 = flight.by_ref().map(|report| report.upgrades).sum();
    let state = flight.game().state();
    assert!(upgrades >= 4, "{upgrades} upgrades");
    assert_eq!(state.inventory.fitted().count(), 7);
    assert!(state.pilot.talents.len() >= 8);
    assert!(!state.refuge.as_ref().unwrap().shop.sold.is_empty());
}

#[test]
fn it_takes_convoys_unless_told_to_step() {
    let fly =
        |route| levels(Flight::new(game(1, 20), Autopilot::new(Skill::Expert, 1).by(route), 24));
    assert_eq!(fly(Passage::Step), [20, 21, 22, 23, 24]);
    let by_convoy = fly(Passage::Convoy);
    assert!(by_convoy.len() < 5, "{by_convoy:?}");
    assert_eq!(by_convoy.last(), Some(&24));
}

#[test]
fn more_skill_takes_less_damage() {
    let damage_taken = |skill, seed| {
        let (mut game, mut pilot) = (game(seed, 40), Autopilot::new(skill, seed));
        let mut taken = 0.0;
        for _ in 0..20_000 {
            pilot.drive(&mut game);
            game.step();
            for event in game.take_events() {
                if let Event::Fight(FightEvent::Hit { ship: PLAYER_SHIP, wound, .. }) = event {
                    taken += wound.to_shield + wound.to_hull;
                }
            }
        }
        taken / game.state().progress.record.kills as f32
    };
    let [expert, typical, novice, motionless] =
        [Skill::Expert, Skill::Typical, Skill::Novice, Skill::Motionless]
            .map(|skill| (1..=4).map(|seed| damage_taken(skill, seed)).sum::<f32>());
    assert!(expert < typical && typical < novice, "{expert} {typical} {novice}");
    assert!(novice < motionless, "{novice} {motionless}");
}

#[test]
fn it_beats_the_final_boss_and_flies_on() {
    let game = Game::new(Arc::new(common::content()), Start::new(1).at_level(1000).seasoned());
    let mut flight = Flight::new(game, Autopilot::new(Skill::Expert, 1), 1000);
    let report = flight.next().unwrap();
    assert!(report.cleared && !report.stuck && !report.non_finite);
    assert!(flight.game().state().progress.finished);
    assert_eq!(flight.game().level(), 1001);
}

#[test]
fn it_spends_its_savings_on_restocking_and_on_moving_a_perk() {
    let rich = game(1, 40);
    let (content, mut state) = (rich.content().clone(), rich.state().clone());
    state.progress.credits = 100 * rich.income();
    // The best perk on a worthless item, and the worst on a weapon that no drop could replace.
    let gun = Slot::Weapon(0);
    let with = |perk| Item { perk: Some(perk), ..rich.item(gun).unwrap().clone() };
    let common = content.perks.keys().filter(|perk| content.perks[*perk].weapon.is_none());
    let mut perks: Vec<_> = common.collect();
    perks
        .sort_by_cached_key(|perk| (1e3 * gain(&rich.outfit(), &with(*perk), gun).unwrap()) as i32);
    let (worst, best) = (perks[0], perks[perks.len() - 1]);
    state.inventory.replace(gun, Some(Item { level: 1000, ..with(worst) }));
    let spare = state.progress.serials.register(Item { level: 1, ..with(best) });
    state.inventory.replace(Slot::Cargo(0), Some(spare));
    for slot in Slot::fitted().skip(1) {
        state.inventory.get_mut(slot).unwrap().perk = None;
    }
    state.inventory.get_mut(Slot::Weapon(1)).unwrap().level = 1000;
    let rich = Game::from_state(content, state, "rich").unwrap();
    let mut flight = Flight::new(rich, Autopilot::new(Skill::Expert, 1), 40);
    flight.next();
    let game = flight.game();
    assert!(game.state().refuge.as_ref().unwrap().shop.restocks > 0);
    assert!(game.state().progress.credits < 50 * game.income());
    let kept = game.item(gun).unwrap();
    assert!(kept.level == 1000 && kept.perk != Some(worst), "{kept:?}");
}
