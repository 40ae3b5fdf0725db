//! A Hive: a beacon that calls the Swarm into a bounded arena, a round at a time.
//!
//! It can be woken once its system is clear, and only once. After each round the player banks what
//! the rounds have earned, or stakes it on the next; a death loses the stake and nothing else.
//! Survival is a Hive that offers no such choice, and never ends but by a death.

use glam::Vec2;
use strum::IntoStaticStr;
use suns_base::content::Key;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;
use suns_base::saved;
use suns_combat::ship::Timers;
use suns_systems::content::Rounds;

use crate::content::PowerUpDef;

#[saved(Copy, Eq, IntoStaticStr)]
pub enum HiveStage {
    Dormant,
    /// The quiet before a round.
    Lull,
    Fighting,
    /// A round is won, and it waits for the player to bank or to go on.
    Choosing,
    /// Between two rounds of Survival, while the ship is docked.
    Resting,
    Banked,
    Lost,
}

#[saved]
pub struct Hive {
    pub arena: Circle,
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
    pub(crate) due: u32,
    /// Seconds to the end of a lull, or to the next wave.
    pub countdown: f32,
    pub(crate) power_up_in: f32,
    pub power_ups: Vec<PowerUp>,
    /// The seconds left of each lasting power-up that has been taken.
    pub running: Timers,
    pub dice: Dice,
}

impl Hive {
    pub(crate) fn dormant(arena: Circle, dice: Dice) -> Self {
        Self {
            arena,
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
            dice,
        }
    }

    /// The round that is being fought, is next, or was lost.
    pub fn round(&self) -> u32 {
        self.cleared.saturating_add(1)
    }

    /// Whether its wall holds the ship.
    pub fn is_running(&self) -> bool {
        !matches!(self.stage, HiveStage::Dormant | HiveStage::Banked | HiveStage::Lost)
    }

    pub(crate) fn begin_lull(&mut self, rounds: &Rounds) {
        (self.stage, self.countdown) = (HiveStage::Lull, rounds.lull_seconds);
    }

    pub(crate) fn end(&mut self, stage: HiveStage) {
        (self.stage, self.queued, self.due) = (stage, 0, 0);
        self.power_ups.clear();
        self.running = Timers::default();
    }
}

#[saved(Copy)]
pub struct PowerUp {
    pub kind: Key<PowerUpDef>,
    pub position: Vec2,
    pub seconds_left: f32,
}
