//! The choice of wormholes, and how first meetings are spread over a campaign.

use std::collections::BTreeSet;

use suns_base::Level;
use suns_game::command::{Passage, Route};
use suns_game::{Command, Event, Refusal};
use suns_systems::generator::{generate, generate_route, plans};

use crate::scene::*;

#[test]
fn a_level_has_two_or_three_wormholes_that_differ_and_a_landmark_has_one() {
    for (seed, level) in (0..3).flat_map(|seed| (2..=1000).map(move |level| (seed, level))) {
        let plans = plans(&CONTENT, seed, level);
        let wanted = if CONTENT.campaign.landmark(level).is_some() { 1..=1 } else { 2..=3 };
        assert!(wanted.contains(&plans.len()), "level {level}");
        let kinds: BTreeSet<_> =
            plans.iter().map(|plan| plan.route.map(|key| key.index())).collect();
        assert_eq!(kinds.len(), plans.len(), "level {level}");
        let rolled = plans
            .iter()
            .filter(|plan| plan.route.is_none_or(|key| CONTENT.routes[key].goal.is_none()));
        let goals: BTreeSet<_> = rolled.clone().map(|plan| plan.goal.unwrap().index()).collect();
        assert!(level < 7 || goals.len() == rolled.count(), "level {level}");
    }
}

#[test]
fn plain_sweeps_are_at_most_half_of_the_systems() {
    for levels in [1..=20, 21..=100, 101..=1000] {
        let all = (0..10)
            .flat_map(|seed| levels.clone().flat_map(move |level| plans(&CONTENT, seed, level)));
        let sweeps = all.clone().filter(|plan| plan.goal.unwrap().id() == "sweep").count();
        assert!(2 * sweeps <= all.count(), "{levels:?}");
    }
}

#[test]
fn each_wormhole_leads_where_it_said_and_the_first_is_the_usual_system() {
    let mut scene = Scene::system(5, 40).at_wormhole();
    scene.edit(|state| state.progress.credits = 1 << 40);
    for (passage, level) in [(Passage::Step, 41), (Passage::Convoy, 42)] {
        let offered = scene.routes(passage);
        for (plan, wormhole) in offered.iter().zip(0..) {
            let (mut scene, route) = (scene.clone(), Route { passage, wormhole });
            let preview = scene.destination(route).unwrap();
            scene.order(Command::Jump(route));
            assert_eq!((scene.space().layout.plan, scene.level()), (*plan, level));
            assert!(scene.space().layout == preview);
            assert_eq!(preview == generate(&CONTENT, 5, level), wormhole == 0);
        }
        let beyond = Route { passage, wormhole: offered.len() as u8 };
        assert_eq!(scene.check(Command::Jump(beyond)), Err(Refusal::OutOfRange));
    }
}

#[test]
fn a_route_strengthens_its_enemies_and_pays_once_at_the_clear() {
    let place = |seed| {
        plans(&CONTENT, seed, 41).iter().position(|plan| plan.route.unwrap().id() == "relic")
    };
    let (seed, wormhole) = (0..).find_map(|seed| Some((seed, place(seed)? as u8))).unwrap();
    let mut scene = Scene::system(seed, 40).jumped(Route { passage: Passage::Step, wormhole });
    let layout = &scene.space().layout;
    let modifiers: f32 =
        layout.modifiers.iter().map(|key| CONTENT.modifiers[*key].enemies.health).product();
    let risk = CONTENT.routes[layout.plan.route.unwrap()].enemies.health;
    assert!(risk > 1.0);
    assert_near!(
        scene.space().fight.factors.health,
        risk * modifiers * CONTENT.draft.enemies_at(41).health
    );
    assert_eq!(scene.clear().times(Event::RewardPaid), 1);
    scene.place(scene.space().layout.start);
    scene.die_and_retry();
    scene.run(1.0);
    assert_eq!(scene.state().progress.prizes.len(), 1);
}

/// The levels of a pilot who takes every convoy from `from` on.
fn convoys(from: Level) -> impl Iterator<Item = Level> {
    let next =
        |level: &Level| Some(CONTENT.campaign.convoy_destination(*level).unwrap_or(level + 1));
    (1..from).chain(std::iter::successors(Some(from), next)).take_while(|level| *level <= 1000)
}

#[test]
fn each_role_and_boss_is_in_the_first_system_at_or_past_its_level_on_any_route() {
    for seed in 0..6 {
        let mut before = 1;
        for level in convoys(20 + 7 * seed as Level).skip(1) {
            let layout = generate_route(&CONTENT, seed, level, seed as u8 % 2);
            let layout = layout.unwrap_or_else(|| generate(&CONTENT, seed, level));
            for (key, kind) in CONTENT.enemies.iter() {
                let is_there = layout.enemies.iter().any(|spawn| spawn.kind == key);
                let is_due = (before + 1..=level).contains(&kind.from_level);
                assert!(is_there || !(is_due && kind.is_picked()), "{key:?}, seed {seed}");
                assert!(!is_there || kind.from_level <= level, "{key:?} at {level}");
            }
            before = level;
        }
    }
}

#[test]
fn there_are_three_factions_22_roles_and_16_bosses_six_of_them_late() {
    let roles = CONTENT.enemies.values().filter(|kind| kind.appears(1000, false));
    let factions: BTreeSet<_> = roles.clone().map(|kind| kind.faction.unwrap().index()).collect();
    let guardians =
        CONTENT.campaign.landmarks.iter().filter_map(|one| Some((one.level, one.boss?)));
    assert!(factions.len() >= 3 && roles.count() >= 22 && guardians.clone().count() >= 16);
    assert!(guardians.clone().filter(|(level, _)| *level > 100).count() >= 6);
    for (level, boss) in guardians {
        assert!(
            CONTENT.enemies[boss].from_level == level && CONTENT.enemies[boss].parts().count() >= 2
        );
    }
}
