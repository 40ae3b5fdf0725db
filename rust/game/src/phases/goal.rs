//! Runs a system's goal: it begins, keeps count, and is won or failed. It never bars the clear.

use suns_base::TICK;
use suns_combat::damage::Wreck;
use suns_combat::ship::Origin;
use suns_systems::content::Task;

use crate::content::Content;
use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::state::{Goal, GoalReport, GoalStage, System};

/// `wrecks` are this tick's.
pub(crate) fn run_goal(
    content: &Content,
    system: &mut System,
    wrecks: &[Wreck],
    events: &mut Vec<Event>,
) {
    let Some(mut goal) = system.goal.filter(|goal| goal.stage.is_open()) else { return };
    let Some(report) = system.goal_report(content) else { return };
    let ship = system.fight.ships[PLAYER_INDEX].body.position;
    let is_there = report.ring.is_some_and(|ring| ring.contains(ship));
    if goal.stage == GoalStage::Running || system.fight.has_only_reserves() {
        goal.clock += TICK;
    }
    let is_mishap = |wreck: &&Wreck| {
        matches!(wreck, Wreck::Enemy { origin: Origin::Layout(_), mishap: true, .. })
    };
    goal.tally += match report.task {
        Task::Mishaps { .. } => wrecks.iter().filter(is_mishap).count() as f32,
        Task::Hold { .. } if is_there => TICK,
        _ => 0.0,
    };
    let stage = judge(content, system, &report, &goal);
    match (std::mem::replace(&mut goal.stage, stage), stage) {
        (GoalStage::Waiting, GoalStage::Running) => {
            goal.clock = 0.0;
            events.push(Event::GoalBegan);
        }
        (_, GoalStage::Won | GoalStage::Failed) => {
            events.push(Event::GoalEnded { won: stage == GoalStage::Won })
        }
        _ => {}
    }
    system.goal = Some(goal);
    if let Some(ward) =
        system.fight.ships.friendly.iter_mut().find(|ship| ship.origin == Origin::Goal)
    {
        ward.awake = stage == GoalStage::Running;
        let post =
            report.destination.filter(|_| ward.awake && is_there).unwrap_or(ward.body.position);
        ward.role_mut().into_iter().for_each(|role| role.spawn.position = post);
    }
}

/// `goal` has this tick's clock and tally, which `report` lacks.
fn judge(content: &Content, system: &System, report: &GoalReport, goal: &Goal) -> GoalStage {
    let (rules, staging) = (&content.encounters, &system.layout.staging);
    let has_lost_ward =
        content.goals[report.kind].ward.and(staging.site).is_some() && report.ward.is_none();
    if has_lost_ward || report.seconds_left == Some(0.0) {
        return GoalStage::Failed;
    }
    if report.done.max(goal.tally) >= report.of {
        return GoalStage::Won;
    }
    // With nothing left to threaten it, only a count of mishaps can still fall short.
    if system.enemies_left() == 0 {
        return if matches!(report.task, Task::Mishaps { .. }) {
            GoalStage::Failed
        } else {
            GoalStage::Won
        };
    }
    let ship = system.fight.ships[PLAYER_INDEX].body.position;
    let begins = match (staging.site, system.quarry()) {
        (Some(site), _) => site.distance(ship) <= rules.reach || goal.clock >= rules.patience,
        (None, Some(quarry)) => quarry.awake,
        (None, None) => true,
    };
    if begins { GoalStage::Running } else { report.stage }
}
