//! How a Hive stands.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{PowerUp, Rounds};
use crate::Content;
use crate::dice::Dice;
use crate::geometry::Circle;
use crate::powers::Timers;
use crate::system::System;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HiveStage {
    Dormant,
    /// The quiet before a round.
    Lull,
    Fighting,
    /// A round is won, and it waits for the player to bank or to go on.
    Choosing,
    Banked,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hive {
    pub arena: Circle,
    /// It is Survival's.
    pub endless: bool,
    pub stage: HiveStage,
    /// Rounds won. The one that is being fought, or is next, is one more.
    pub cleared: u32,
    pub kills: u32,
    /// Ticks in its lulls and rounds.
    pub ticks: u64,
    /// The player has taken less than full damage in it.
    pub assisted: bool,
    /// Creatures of this round that are not laid yet.
    pub queued: u32,
    /// How many of those belong to waves that have been called.
    pub(super) due: u32,
    /// Seconds to the end of a lull, or to the next wave.
    pub countdown: f32,
    pub(super) power_up_in: f32,
    pub power_ups: Vec<PowerUp>,
    /// The seconds left of each lasting power-up that has been taken.
    pub running: Timers,
    /// Health destroyed towards the next kill that perks count, in Normals.
    pub(super) spoils: f32,
    pub(crate) dice: Dice,
}

impl Hive {
    /// An arena has room for the largest creatures beside the ship.
    pub(crate) const LEAST_RADIUS: f32 = 400.0;

    pub(crate) fn dormant(arena: Circle, dice: Dice) -> Self {
        Self {
            arena,
            endless: false,
            stage: HiveStage::Dormant,
            cleared: 0,
            kills: 0,
            ticks: 0,
            assisted: false,
            queued: 0,
            due: 0,
            countdown: 0.0,
            power_up_in: 0.0,
            power_ups: Vec::new(),
            running: Timers::default(),
            spoils: 0.0,
            dice,
        }
    }

    /// The round that is being fought, is next, or was lost.
    pub fn round(&self) -> u32 {
        self.cleared.saturating_add(1)
    }

    /// Whether its wall holds the ship.
    pub fn is_running(&self) -> bool {
        matches!(self.stage, HiveStage::Lull | HiveStage::Fighting | HiveStage::Choosing)
    }

    pub fn rounds<'a>(&self, content: &'a Content) -> &'a Rounds {
        if self.endless { &content.survival.rounds } else { &content.hive.rounds }
    }

    pub(super) fn begin_lull(&mut self, content: &Content) {
        (self.stage, self.countdown) = (HiveStage::Lull, self.rounds(content).lull_seconds);
    }

    /// Counts a creature with this share of a Normal's health. Returns whether it makes up a kill
    /// for the perks and talents that wait for one.
    pub(crate) fn count_kill(&mut self, share: f32) -> bool {
        self.kills = self.kills.saturating_add(1);
        self.spoils += share.min(1.0);
        let whole = self.spoils >= 1.0;
        self.spoils -= f32::from(whole);
        whole
    }

    pub(crate) fn end(&mut self, stage: HiveStage) {
        (self.stage, self.queued, self.due) = (stage, 0, 0);
        self.power_ups.clear();
        self.running = Timers::default();
    }
}

impl System {
    /// The wall that holds the ship and the Swarm, while a Hive runs.
    pub fn arena(&self) -> Option<Circle> {
        self.hive.as_ref().filter(|hive| hive.is_running()).map(|hive| hive.arena)
    }
}
