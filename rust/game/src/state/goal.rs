//! How far the player has got with a system's goal. A death starts it over with the fight.

use glam::Vec2;
use strum::IntoStaticStr;
use suns_base::content::Key;
use suns_base::geometry::{Circle, direction};
use suns_base::saved;
use suns_combat::ship::{Origin, Pool, Ship, ShipId, Spawn, Team};
use suns_systems::content::{GoalDef, Task};

use super::System;
use crate::content::Content;

#[saved(Copy, Default, Eq, IntoStaticStr)]
pub enum GoalStage {
    #[default]
    Waiting,
    Running,
    Won,
    Failed,
}

#[saved(Copy)]
pub struct Goal {
    pub kind: Key<GoalDef>,
    pub stage: GoalStage,
    /// Seconds that it has run, or that it has waited with no enemy about.
    pub clock: f32,
    /// The seconds that the site has been held, or the count of mishaps.
    pub tally: f32,
}

/// When the next wave is due. It is kept apart from the goal, so that waves come even without it.
#[saved(Copy, Default)]
pub struct WaveClock {
    pub since_last: f32,
    /// Seconds in which nothing has been awake.
    pub lull: f32,
}

/// All that a player is told of a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoalReport {
    pub kind: Key<GoalDef>,
    pub stage: GoalStage,
    pub task: Task,
    /// In the task's own unit: ships, waves, pixels, seconds, or shares of the quarry's hull.
    pub done: f32,
    pub of: f32,
    pub seconds_left: Option<f32>,
    /// Where to fly now.
    pub place: Option<Vec2>,
    /// Where to stay.
    pub ring: Option<Circle>,
    /// Where the ward is bound.
    pub destination: Option<Vec2>,
    pub ward: Option<ShipId>,
    pub quarry: Option<ShipId>,
}

impl GoalStage {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Running)
    }
}

impl System {
    /// Sets the goal up as it was before the player arrived.
    pub(super) fn raise_goal(&mut self, content: &Content) {
        let Self { layout, fight, .. } = self;
        let begin = |kind| Goal { kind, stage: GoalStage::Waiting, clock: 0.0, tally: 0.0 };
        (self.goal, self.waves) = (layout.plan.goal.map(begin), WaveClock::default());
        let ward = layout.plan.goal.and_then(|key| content.goals[key].ward);
        if let Some((ward, site)) = ward.zip(layout.staging.site) {
            let hull = fight.normal_damage(content) * ward.hull;
            let ship = fight.add_role(
                content,
                Team::Friendly,
                Origin::Goal,
                Spawn::normal(ward.enemy, 0, site),
            );
            ship.vitals.hull = Pool::full(hull.max(1.0));
            ship.body.heading = direction(site, layout.station);
            ship.restore_loadout(content);
        }
    }

    pub fn ward(&self) -> Option<&Ship> {
        self.fight.ships.friendly.iter().find(|ship| ship.origin == Origin::Goal)
    }

    /// The goal's quarry, while it is in the system.
    pub fn quarry(&self) -> Option<&Ship> {
        let origin = Origin::Layout(self.layout.staging.quarry?);
        self.enemies().find(|ship| ship.origin == origin)
    }

    pub fn goal_report(&self, content: &Content) -> Option<GoalReport> {
        let (Goal { kind, stage, clock, .. }, site) = (self.goal?, self.layout.staging.site);
        let (goal, ward, quarry) = (&content.goals[kind], self.ward(), self.quarry());
        let place = ward.or(quarry).map(|ship| ship.body.position).or(site);
        let ring = match goal.task {
            Task::Hold { radius, .. } => site.map(|site| Circle::new(site, radius)),
            Task::Arrival => place.map(|place| Circle::new(place, content.encounters.reach)),
            _ => None,
        };
        let health = |spawn: &Spawn| content.threat.ranks.of(spawn.rank).health;
        let normals = || {
            self.layout.enemies.iter().map(health).sum::<f32>() + self.layout.creatures.len() as f32
        };
        let spent = if stage == GoalStage::Waiting { 0.0 } else { clock };
        let limit = goal.limit.map(|limit| limit.seconds + limit.seconds_a_normal * normals());
        let (is_open, (done, of)) = (stage.is_open(), self.progress_in(content, goal.task));
        Some(GoalReport {
            kind,
            stage,
            task: goal.task,
            done: if stage == GoalStage::Won { of } else { done.clamp(0.0, of) },
            of,
            seconds_left: limit.map(|limit| (limit - spent).max(0.0)),
            place: place.filter(|_| is_open),
            ring: ring.filter(|_| is_open),
            destination: (is_open && goal.task == Task::Arrival).then_some(self.layout.station),
            ward: ward.map(|ship| ship.id),
            quarry: quarry.map(|ship| ship.id),
        })
    }

    /// A task that the layout has nothing for is a clear.
    fn progress_in(&self, content: &Content, task: Task) -> (f32, f32) {
        let (staging, count) = (&self.layout.staging, self.layout.enemy_count() as f32);
        let tally = self.goal.map_or(0.0, |goal| goal.tally);
        match (task, staging.quarry, staging.site) {
            (Task::Quarry, Some(place), _) => {
                let is_due = self.fight.reserves.iter().any(|reserve| reserve.place == place);
                (
                    1.0 - self.quarry().map_or(f32::from(is_due), |ship| ship.vitals.hull.share()),
                    1.0,
                )
            }
            (Task::Waves, ..) if !staging.waves.is_empty() => {
                let is_beaten =
                    |wave: &&usize| self.fight.clusters_left().all(|left| left != **wave);
                (staging.waves.iter().filter(is_beaten).count() as f32, staging.waves.len() as f32)
            }
            (Task::Arrival, _, Some(site)) => {
                let berth = Circle::new(self.layout.station, content.encounters.reach / 2.0);
                let (way, at) = (
                    berth.gap_to(site).max(1.0),
                    self.ward().map_or(site, |ward| ward.body.position),
                );
                (way - berth.gap_to(at), way)
            }
            (Task::Hold { seconds, .. }, _, Some(_)) => (tally, seconds),
            (Task::Mishaps { share }, ..) => (tally, (count * share).ceil()),
            _ => (count - self.enemies_left() as f32, count),
        }
    }
}
