//! The bot plays every goal, and nothing that befalls one leaves a system that cannot be finished.

use std::sync::{Arc, LazyLock};

use suns_autopilot::{Autopilot, Flight, Ordeal, Skill};
use suns_base::content::Key;
use suns_game::command::Passage;
use suns_game::{Content, Game, Start};
use suns_systems::content::GoalDef;

use crate::common::content;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(content()));

fn ordeals_of(goal: Key<GoalDef>) -> impl Iterator<Item = Ordeal> {
    let all = (1..5000).map(|seed| Ordeal::new(&CONTENT, seed));
    all.filter(move |ordeal| ordeal.goal == Some(goal))
}

#[test]
fn a_system_of_any_goal_can_be_finished_after_deaths_loads_and_neglect() {
    for goal in CONTENT.goals.keys() {
        let ordeals: Vec<_> = ordeals_of(goal).take(2).collect();
        assert_eq!(ordeals.len(), 2, "{goal:?}");
        for ordeal in ordeals {
            let outcome = ordeal.run(&CONTENT);
            assert!(outcome.is_ok(), "{ordeal:?}: {outcome:?}");
        }
    }
}

#[test]
fn an_expert_wins_every_goal_within_a_few_tries() {
    for goal in CONTENT.goals.keys() {
        let wins = |ordeal: Ordeal| {
            // It drafts its own build, as a later start's is not chosen by measurement.
            let mut state = ordeal.arrival(&CONTENT).unwrap().state().clone();
            state.pilot.talents.clear();
            let game = Game::from_state(CONTENT.clone(), state, "ordeal").unwrap();
            let pilot = Autopilot::new(Skill::Expert, 1);
            Flight::new(game, pilot, ordeal.level).next().unwrap().won
        };
        assert!(ordeals_of(goal).take(6).any(wins), "{goal:?}");
    }
}

#[test]
fn it_takes_a_wormhole_to_a_goal_that_it_has_not_met_if_there_is_one() {
    let pilot = Autopilot::new(Skill::Expert, 1).by(Passage::Step);
    let mut flight = Flight::new(Game::new(CONTENT.clone(), Start::new(1).at_level(34)), pilot, 39);
    let (mut met, mut routes, mut choices) = (Vec::new(), Vec::new(), 0);
    while flight.game().level() < 39 {
        met.push(flight.game().state().system.layout.plan.goal);
        let offered = flight.game().routes(Passage::Step);
        flight.next().unwrap();
        let taken = flight.game().state().system.layout.plan;
        if offered.iter().any(|plan| !met.contains(&plan.goal)) {
            assert!(!met.contains(&taken.goal), "{taken:?} of {offered:?}");
            choices += 1;
        }
        routes.push(taken.route);
    }
    assert!(choices >= 2 && routes.iter().any(|route| *route != routes[0]), "{routes:?}");
}
