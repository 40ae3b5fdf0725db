//! What a system's goal asks of the bot just now. It goes by the goal's report alone, as a player
//! goes by the HUD, so that it serves a pack's goals too.

use glam::Vec2;
use suns_assist::cover::death_blast;
use suns_base::geometry::{Circle, direction};
use suns_combat::ship::{Origin, Ship, ShipId};
use suns_game::Game;
use suns_game::state::{GoalReport, GoalStage};
use suns_systems::content::Task;

use crate::skill::SIGHT;

/// After so many seconds without progress it lets the goal be, and clears the system.
const PATIENCE: f32 = 45.0;
/// It holds its fire for a mishap for so many seconds at a time.
const WATCH: f32 = 10.0;
/// Meanwhile it still shoots what is this near.
const SELF_DEFENCE: f32 = 150.0;
/// It watches a feud from this far, and a prop from this far outside its blast.
const RINGSIDE: f32 = 620.0;
const CLEAR_OF_BLAST: f32 = 70.0;
/// With no ring to keep to, it waits this near to its ward.
const BY_THE_WARD: f32 = 300.0;

#[derive(Default)]
pub(crate) struct Duty {
    /// While the goal is open, and it has not given up.
    goal: Option<GoalReport>,
    /// The goal's count when it last moved, and the seconds since.
    progress: (f32, f32),
    /// Seconds of fighting since the last progress or calm.
    watched: f32,
    /// Where it waits for a mishap.
    pub lookout: Option<Vec2>,
}

impl Duty {
    /// `seconds` have passed since the last call.
    pub fn decide(&mut self, game: &Game, seconds: f32) {
        let Some(goal) = game.goal_report().filter(|goal| goal.stage.is_open()) else {
            *self = Self::default();
            return;
        };
        let has_moved = goal.done != self.progress.0 || goal.stage == GoalStage::Waiting;
        self.progress = (goal.done, if has_moved { 0.0 } else { self.progress.1 + seconds });
        let is_fighting = game.state().system.is_fighting();
        self.watched = if has_moved || !is_fighting { 0.0 } else { self.watched + seconds };
        self.goal = Some(goal).filter(|_| self.progress.1 < PATIENCE);
        let is_sound = game.player().vitals.hull.share() > 0.7;
        let watches = self.wants_mishaps() && is_sound && self.watched < WATCH;
        self.lookout = watches.then(|| ringside(game).or_else(|| behind_a_prop(game))).flatten();
    }

    pub fn wants_mishaps(&self) -> bool {
        self.goal.is_some_and(|goal| matches!(goal.task, Task::Mishaps { .. }))
    }

    /// A clock is running.
    pub fn hurries(&self) -> bool {
        self.running().is_some_and(|goal| goal.seconds_left.is_some())
    }

    /// The goal's site, ward or quarry.
    pub fn place(&self) -> Option<Vec2> {
        self.goal?.place
    }

    /// Where to keep to between fights.
    pub fn post(&self) -> Option<Circle> {
        let goal = self.running()?;
        self.ring().or(goal.ward.and(goal.place).map(|ward| Circle::new(ward, BY_THE_WARD)))
    }

    /// Where to keep to in a fight too.
    pub fn ring(&self) -> Option<Circle> {
        self.running()?.ring
    }

    /// The ship to go after, whatever else is about.
    pub fn chase(&self, game: &Game) -> Option<ShipId> {
        let quarry = game.state().system.enemy(self.running()?.quarry?)?;
        (self.hurries() && !quarry.is_shielded_by_parts()).then_some(quarry.id)
    }

    /// What the goal adds to the cost of `enemy` as a target, or `None` if it is to be spared.
    pub fn cost_of(&self, game: &Game, enemy: &Ship) -> Option<f32> {
        let gap = |to| enemy.body.circle().gap_to(to);
        if self.lookout.is_some() {
            return (gap(game.player().body.position) < SELF_DEFENCE).then_some(0.0);
        }
        let ward = self.running().and_then(|goal| goal.ward.and(goal.place));
        let to_ward = ward.map_or(0.0, |ward| (gap(ward) - SIGHT).min(0.0) / 2.0);
        Some(to_ward + if self.chase(game) == Some(enemy.id) { -700.0 } else { 0.0 })
    }

    fn running(&self) -> Option<GoalReport> {
        self.goal.filter(|goal| goal.stage == GoalStage::Running)
    }
}

fn nearest_awake<'a>(ships: impl IntoIterator<Item = &'a Ship>, from: Vec2) -> Option<Vec2> {
    let places = ships.into_iter().filter(|ship| ship.awake).map(|ship| ship.body.position);
    places.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
}

/// Out of the way, if both sides of a war are awake.
fn ringside(game: &Game) -> Option<Vec2> {
    let (ships, ship) = (&game.state().system.fight.ships, game.player().body.position);
    let sides = nearest_awake(&ships.hostile, ship).and(nearest_awake(&ships.rival, ship));
    let nearest = sides.and(nearest_awake(ships.enemies(), ship))?;
    Some(nearest + direction(nearest, ship) * RINGSIDE)
}

/// With the nearest prop that blows up between it and its pursuers.
fn behind_a_prop(game: &Game) -> Option<Vec2> {
    let (ships, ship) = (&game.state().system.fight.ships, game.player().body.position);
    let pursuer = nearest_awake(ships.enemies(), ship)?;
    let props = ships.neutral.iter().filter(|prop| prop.origin == Origin::Prop);
    let blasts = props.filter_map(death_blast).filter(|blast| blast.gap_to(ship) < SIGHT);
    let blast = blasts.min_by(|a, b| a.gap_to(ship).total_cmp(&b.gap_to(ship)))?;
    Some(blast.centre + direction(pursuer, blast.centre) * (blast.radius + CLEAR_OF_BLAST))
}
