//! The numbers of Hives.

use suns_base::authored;
use suns_base::content::{Curve, bounded};
use suns_combat::content::{EnemyFactors, Rank};

/// Where Hives are, how they fight and what they pay.
#[authored]
pub struct HiveRules {
    /// The chance that a system has one.
    pub chance: Curve,
    /// How near its beacon a ship can wake it from, in pixels.
    #[serde(with = "bounded::Positive")]
    pub reach: f32,
    /// The seconds for which an egg warns before it hatches.
    #[serde(with = "bounded::Positive")]
    pub warning_seconds: f32,
    /// No egg is laid this near the ship.
    #[serde(with = "bounded::NotNegative")]
    pub safe_distance: f32,
    /// The share of eggs that are laid where a ship that circles the arena is about to be.
    #[serde(with = "bounded::Share")]
    pub ambush_share: f32,
    /// The seconds for which a power-up waits to be taken.
    #[serde(with = "bounded::Positive")]
    pub power_up_lifetime: f32,
    /// A power-up appears no further than this from the ship.
    #[serde(with = "bounded::Positive")]
    pub power_up_distance: f32,
    /// The radius within which a power-up is touched, in pixels.
    #[serde(with = "bounded::Positive")]
    pub power_up_radius: f32,
    pub rounds: Rounds,
    /// What each round adds to the stake. The last serves for all later rounds. One at least.
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    pub prizes: Vec<Prize>,
}

/// An arena and its rounds. These curves run over the round's number, not over the level.
#[authored]
pub struct Rounds {
    /// The arena's radius, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// The creatures in a round.
    pub creatures: Curve,
    /// The factor on their health.
    pub health: Curve,
    /// The factor on their damage.
    pub damage: Curve,
    /// The factor on their speed.
    pub speed: Curve,
    /// How many waves they come in, rounded.
    pub waves: Curve,
    /// Seconds between waves. The next comes at once if none is alive.
    #[serde(with = "bounded::Positive")]
    pub wave_seconds: f32,
    /// While this many are alive, eggs included, the rest stay queued.
    pub most_alive: usize,
    /// Seconds of quiet before a round.
    #[serde(with = "bounded::NotNegative")]
    pub lull_seconds: f32,
    /// Seconds between power-ups.
    #[serde(with = "bounded::Positive")]
    pub power_up_seconds: f32,
}

impl Rounds {
    /// An arena has room for the largest creatures beside the ship.
    pub const LEAST_RADIUS: f32 = 400.0;

    pub fn creatures_in(&self, round: u32) -> u32 {
        self.creatures.at(round).round() as u32
    }

    pub fn factors_in(&self, round: u32) -> EnemyFactors {
        EnemyFactors {
            health: self.health.at(round),
            damage: self.damage.at(round),
            speed: self.speed.at(round),
        }
    }

    pub fn wave_size(&self, round: u32) -> u32 {
        self.creatures_in(round).div_ceil(self.waves.at(round).round() as u32)
    }
}

/// What one round adds to the stake.
#[authored]
pub struct Prize {
    /// Crystal shards.
    pub shards: u8,
    /// A share of the system's income.
    #[serde(default, with = "bounded::NotNegative")]
    pub credits: f32,
    /// An item, as this rank drops it.
    pub item: Option<Rank>,
}
