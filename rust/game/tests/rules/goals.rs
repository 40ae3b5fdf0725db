//! Goals: how each begins, is won and is failed, and that none bars the way.

use std::collections::BTreeSet;

use suns_combat::content::Rank;
use suns_combat::ship::{Origin, ShipId, Team};
use suns_game::state::{GoalReport, GoalStage, Loot};
use suns_game::{Command, Event};
use suns_systems::generator::plans;

use crate::saves::{load, saved};
use crate::scene::*;

const WON: Event = Event::GoalEnded { won: true };
const FAILED: Event = Event::GoalEnded { won: false };

/// A system of `level` with that goal. Its pilot has no gear and no talent, and cannot be hurt.
pub fn with_goal(id: &str, level: u32) -> Scene {
    let has_it = |seed: &u64| plans(&CONTENT, *seed, level)[0].goal.unwrap().id() == id;
    let mut scene = Scene::system((0..1000).find(has_it).expect(id), level);
    scene.edit(|state| (state.inventory, state.pilot.talents) = Default::default());
    scene.order(Command::Assist(0.0));
    scene
}

fn report(scene: &Scene) -> GoalReport {
    scene.goal_report().unwrap()
}

fn go_to_goal(scene: &mut Scene) -> Log {
    scene.place(report(scene).place.unwrap());
    scene.run(0.1)
}

/// Destroys whatever is there, second by second, and waits for the rest.
fn fight_it_out(scene: &mut Scene) -> Log {
    let mut log = Log(Vec::new());
    for _ in 0..120 {
        for ship in Vec::from_iter(scene.space().enemies().map(|enemy| enemy.id)) {
            scene.harm(ship, FATAL);
        }
        scene.harm_creatures();
        log.0.extend(scene.run(1.0).0);
        if scene.space().cleared {
            return log;
        }
    }
    panic!("{:?} was never cleared", scene.space().layout.plan)
}

fn waves(log: &Log) -> usize {
    log.count(|event| matches!(event, Event::WaveArrived { .. }))
}

#[test]
fn every_goal_keeps_the_count_of_enemies_and_ends_with_the_last() {
    for (key, goal) in CONTENT.goals.iter().filter(|(_, goal)| goal.weight > 0.0) {
        for level in [goal.from_level.max(5), 999] {
            let mut scene = with_goal(key.id(), level);
            let count = CONTENT.campaign.enemies.at(level).round() as usize;
            assert_eq!(scene.space().enemies_left(), count, "{key:?}");
            let log = fight_it_out(&mut scene);
            assert_eq!(scene.state().progress.record.kills as usize, count, "{key:?}");
            assert_eq!(log.times(WON) + log.times(FAILED), 1, "{key:?}");
        }
    }
}

#[test]
fn a_siege_waits_for_the_ship_and_is_won_with_its_last_wave() {
    let mut scene = with_goal("siege", 40);
    assert_eq!(waves(&scene.run(30.0)), 0);
    assert_eq!(report(&scene).stage, GoalStage::Waiting);
    assert_eq!(go_to_goal(&mut scene).times(Event::GoalBegan), 1);
    let count = report(&scene).of as usize;
    for beaten in 0..count {
        scene.run_until(20.0, |_, log| waves(log) == 1);
        assert_eq!(report(&scene).done, beaten as f32);
        kill_awake_but(&mut scene, PLAYER);
    }
    assert_eq!(scene.run(0.1).times(WON), 1);
    assert!(count >= 2 && !scene.space().cleared);
}

#[test]
fn waves_attack_a_ward_that_is_left_alone_and_its_loss_costs_only_the_bonus() {
    let mut scene = with_goal("siege", 40);
    go_to_goal(&mut scene);
    let mut kept = scene.clone();
    scene.place(scene.space().layout.start);
    scene.run_until(120.0, |_, log| log.times(FAILED) == 1);
    assert!(scene.space().ward().is_none());
    assert_eq!(fight_it_out(&mut scene).times(Event::RewardPaid), 0);
    assert_eq!(fight_it_out(&mut kept).times(Event::RewardPaid), 1);
}

#[test]
fn a_freighter_flies_only_while_the_ship_is_near_and_wins_by_arriving() {
    let mut scene = with_goal("escort", 14);
    go_to_goal(&mut scene);
    scene.place(-scene.space().layout.start);
    scene.run(1.0);
    let stopped = report(&scene).done;
    scene.run(2.0);
    assert_near!(report(&scene).done, stopped, 10.0);
    // One enemy is held, so that it is the arrival that wins.
    let last = scene.dummy(glam::Vec2::splat(30_000.0));
    for _ in 0..120 {
        let Some(place) = report(&scene).place else { break };
        scene.place(place);
        kill_awake_but(&mut scene, last);
        scene.run(1.0);
    }
    assert_eq!(report(&scene).stage, GoalStage::Won);
    let berth = scene.space().ward().unwrap().body.position.distance(scene.space().layout.station);
    assert!(berth < CONTENT.encounters.reach && !scene.space().cleared);
}

fn kill_awake_but(scene: &mut Scene, spared: ShipId) {
    let awake = scene.space().enemies().filter(|enemy| enemy.awake && enemy.id != spared);
    for ship in Vec::from_iter(awake.map(|enemy| enemy.id)) {
        scene.harm(ship, FATAL);
    }
}

#[test]
fn a_hold_counts_only_the_time_in_its_ring() {
    let mut scene = with_goal("salvage", 22);
    go_to_goal(&mut scene);
    scene.run(3.0);
    assert_near!(report(&scene).done, 3.1, 0.05);
    scene.place(scene.space().layout.start);
    scene.run(3.0);
    assert_near!(report(&scene).done, 3.1, 0.05);
}

#[test]
fn a_bounty_runs_calls_for_help_and_gets_away_when_its_time_is_up() {
    let mut scene = with_goal("bounty", 20);
    let (quarry, limit) = (report(&scene).quarry.unwrap(), report(&scene).seconds_left.unwrap());
    scene.run(limit + 1.0);
    assert_eq!(report(&scene).seconds_left, Some(limit));
    go_to_goal(&mut scene);
    let mut caught = scene.clone();
    assert_eq!(caught.kill(quarry).times(WON), 1);
    let log = scene.run(limit);
    assert!(scene.distance_to(quarry) > 400.0 && waves(&log) > 0);
    assert_eq!(log.times(FAILED), 1);
}

#[test]
fn enemies_at_war_destroy_each_other_and_the_player_is_paid_for_it() {
    let mut scene = with_goal("war", 85);
    let factions = |team: Team| -> BTreeSet<_> {
        let kinds = scene.space().fight.ships[team].iter().filter_map(|ship| ship.kind());
        kinds.map(|kind| CONTENT.enemies[kind].faction.unwrap().index()).collect()
    };
    assert!(factions(Team::Hostile).is_disjoint(&factions(Team::Rival)));
    assert_eq!(scene.run(10.0).count(|event| matches!(event, Event::Fight(_))), 0);
    for ship in Vec::from_iter(scene.space().fight.ships.rival.iter().map(|ship| ship.id)) {
        scene.harm(ship, 1.0);
    }
    scene.run_until(90.0, |_, log| log.times(WON) == 1);
    assert!(scene.state().progress.record.kills >= 4);
    assert!(scene.space().pickups.iter().any(|pickup| matches!(pickup.loot, Loot::Credits(_))));
}

#[test]
fn a_death_starts_the_goal_over() {
    let mut scene = with_goal("salvage", 22);
    let before =
        (report(&scene).done, scene.space().enemies_left(), scene.space().fight.reserves.len());
    go_to_goal(&mut scene);
    scene.run(5.0);
    scene.order(Command::Assist(1.0));
    scene.die_and_retry();
    let after =
        (report(&scene).done, scene.space().enemies_left(), scene.space().fight.reserves.len());
    assert_eq!((after, report(&scene).stage), (before, GoalStage::Waiting));
    assert!(scene.space().ward().unwrap().vitals.hull.is_full());
}

#[test]
fn a_game_saved_in_the_middle_of_any_goal_goes_on_exactly() {
    for (key, _) in CONTENT.goals.iter().filter(|(_, goal)| goal.weight > 0.0) {
        let mut scene = with_goal(key.id(), 999);
        let first = scene.space().enemies().next().map(|enemy| enemy.body.position);
        scene.place(report(&scene).place.or(first).unwrap());
        scene.run(4.0);
        let mut loaded = load(&saved(&scene)).unwrap();
        assert_eq!(loaded.run(4.0).0, scene.run(4.0).0, "{key:?}");
        assert!(loaded.state() == scene.state(), "{key:?}");
    }
}

#[test]
fn waves_come_even_if_their_goal_has_gone() {
    let mut scene = with_goal("siege", 40);
    scene.edit(|state| (state.system.goal, state.system.layout.plan.goal) = (None, None));
    assert!(waves(&fight_it_out(&mut scene)) >= 2);
}

#[test]
fn the_final_boss_comes_alone_to_a_whole_ship_once_all_else_has_gone() {
    let mut scene = with_goal("finale", 1000);
    let last = scene.space().fight.ships.hostile[0].id;
    for ship in Vec::from_iter(scene.space().enemies().map(|enemy| enemy.id).skip(1)) {
        scene.harm(ship, FATAL);
    }
    let log = scene.run(20.0);
    assert_eq!((waves(&log), log.times(Event::Routed), scene.space().enemies_left()), (0, 0, 2));
    scene.edit(|state| state.player_mut().vitals.hull.current = 1.0);
    scene.kill(last);
    scene.run_until(10.0, |_, log| waves(log) == 1);
    let counted = scene.space().enemies().filter(|enemy| matches!(enemy.origin, Origin::Layout(_)));
    let counted: Vec<_> = counted.map(|enemy| (enemy.kind().unwrap(), enemy.rank())).collect();
    assert_eq!(counted, [(CONTENT.enemies.find("eclipse").unwrap(), Rank::Boss)]);
    assert!(scene.hull().is_full() && scene.distance_to(report(&scene).quarry.unwrap()) < 900.0);
    let live =
        scene.space().fight.hazards.iter().filter(|one| scene.space().is_live(&CONTENT, one));
    assert_eq!(Vec::from_iter(live.map(|one| one.kind.id())), ["star", "corona"]);
    assert_eq!(fight_it_out(&mut scene).times(Event::CampaignFinished), 1);
}

#[test]
fn when_the_last_boss_dies_all_others_come_at_once_and_shaken() {
    let mut scene = with_goal("siege", 260);
    let bosses = scene.space().enemies().filter(|enemy| enemy.rank() == Rank::Boss);
    let [first, last] = Vec::from_iter(bosses.map(|boss| boss.id))[..] else {
        panic!("two bosses")
    };
    assert_eq!(scene.kill(first).times(Event::Routed), 0);
    assert_eq!(scene.kill(last).times(Event::Routed), 1);
    let mut stragglers = scene.space().enemies().filter(|enemy| enemy.bars_clear());
    assert!(scene.space().fight.reserves.is_empty() && scene.space().enemies_left() > 20);
    assert!(stragglers.all(|enemy| enemy.awake && enemy.statuses.has("shaken")));
}
