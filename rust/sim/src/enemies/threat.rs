//! How strong enemies are: by level, by rank and by difficulty.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::content::{Curve, Id, Key, bounded, definition};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rank {
    Normal,
    Elite,
    Boss,
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Elite, Self::Boss];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByRank<T> {
    pub normal: T,
    pub elite: T,
    pub boss: T,
}

impl<T> ByRank<T> {
    pub fn of(&self, rank: Rank) -> &T {
        match rank {
            Rank::Normal => &self.normal,
            Rank::Elite => &self.elite,
            Rank::Boss => &self.boss,
        }
    }

    pub fn of_mut(&mut self, rank: Rank) -> &mut T {
        match rank {
            Rank::Normal => &mut self.normal,
            Rank::Elite => &mut self.elite,
            Rank::Boss => &mut self.boss,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    /// A Normal's hull and shield together.
    pub health: Curve,
    /// A Normal's damage a second, if every shot hits.
    pub damage: Curve,
    pub speed: Curve,
    /// The factor on the rest between attacks. Hits shrink with it, so that `damage` holds.
    pub cooldown: Curve,
    /// How many traits an Elite has, rounded down.
    pub traits: Curve,
    /// When no more than this many are left, they come to the player.
    pub stragglers: Curve,
    pub ranks: ByRank<RankRules>,
    pub instincts: Instincts,
    pub usual_difficulty: Key<Difficulty>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RankRules {
    #[serde(deserialize_with = "bounded::positive")]
    pub health: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub damage: f32,
    #[serde(deserialize_with = "bounded::share")]
    pub shield_share: f32,
    /// Of the capacity, each second.
    #[serde(deserialize_with = "bounded::share")]
    pub shield_regen: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub size: f32,
    /// The factor on how long a stun lasts and how much a chill slows.
    #[serde(deserialize_with = "bounded::share")]
    pub stun: f32,
}

/// What all enemies have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instincts {
    pub wake_distance: f32,
    pub patrol_radius: f32,
    /// Of top speed.
    pub patrol_speed: f32,
    /// From beyond this distance a woken ship closes in at `pursuit_speed` times its own.
    pub pursuit_distance: f32,
    pub pursuit_speed: f32,
    /// The gap that ships keep from each other, and how far ahead they look for rocks.
    #[serde(deserialize_with = "bounded::positive")]
    pub elbow_room: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub look_ahead: f32,
    /// The share of a wind-up after which the aim is fixed, so that the attack can be dodged.
    #[serde(deserialize_with = "bounded::share")]
    pub aim_locks_at: f32,
    pub shield_delay: f32,
    /// Seconds that a cloak stays off after a hit.
    pub exposed_seconds: f32,
}

/// Factors on an enemy's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Might {
    #[serde(deserialize_with = "bounded::positive")]
    pub health: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub damage: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub speed: f32,
}

impl Default for Might {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0, speed: 1.0 }
    }
}

impl std::ops::Mul for Might {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            health: self.health * other.health,
            damage: self.damage * other.damage,
            speed: self.speed * other.speed,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub id: Id,
    pub enemies: Might,
}
definition!(Difficulty, "difficulty");
