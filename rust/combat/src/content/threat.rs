//! How strong enemies are: by level, by rank and by difficulty.

use strum::{Display, EnumString, IntoStaticStr};
use suns_base::content::{Curve, Id, Key, bounded};
use suns_base::{authored, definition, message};

#[authored(Copy, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr)]
pub enum Rank {
    Normal,
    Elite,
    Boss,
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Elite, Self::Boss];
}

#[authored(Copy, Default, Eq)]
pub struct ByRank<T> {
    /// For a Normal.
    pub normal: T,
    /// For an Elite.
    pub elite: T,
    /// For a Boss.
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

/// The strength of enemies by level and rank.
#[authored]
pub struct Threat {
    /// A Normal's hull and shield together.
    pub health: Curve,
    /// A Normal's damage a second, if every shot hits.
    pub damage: Curve,
    /// The factor on every kind's speed.
    pub speed: Curve,
    /// The factor on the rest between attacks. Hits shrink with it, so that `damage` holds.
    pub cooldown: Curve,
    /// How many traits an Elite has, rounded down.
    pub traits: Curve,
    /// When no more than this many are left, they come to the player.
    pub stragglers: Curve,
    /// What each rank makes of a kind.
    pub ranks: ByRank<RankRules>,
    pub instincts: Instincts,
    /// The difficulty of a game that names none.
    pub usual_difficulty: Key<Difficulty>,
}

#[authored]
pub struct RankRules {
    /// The factor on a Normal's health.
    #[serde(with = "bounded::Positive")]
    pub health: f32,
    /// The factor on a Normal's damage.
    #[serde(with = "bounded::Positive")]
    pub damage: f32,
    /// How much of its health is shield.
    #[serde(with = "bounded::Share")]
    pub shield_share: f32,
    /// Of the capacity, each second.
    #[serde(with = "bounded::Share")]
    pub shield_regen: f32,
    /// The factor on its kind's radius.
    #[serde(with = "bounded::Positive")]
    pub size: f32,
    /// The factor on how long a stun lasts and how much a chill slows.
    #[serde(with = "bounded::Share")]
    pub stun: f32,
}

/// What all enemies have in common.
#[authored]
pub struct Instincts {
    /// A ship wakes when the player is this near.
    #[serde(with = "bounded::NotNegative")]
    pub wake_distance: f32,
    /// How far from its post a sleeping ship strays.
    #[serde(with = "bounded::NotNegative")]
    pub patrol_radius: f32,
    /// Of top speed.
    #[serde(with = "bounded::NotNegative")]
    pub patrol_speed: f32,
    /// From beyond this distance a woken ship closes in at `pursuit_speed` times its own.
    #[serde(with = "bounded::NotNegative")]
    pub pursuit_distance: f32,
    /// The factor on its speed beyond `pursuit_distance`.
    #[serde(with = "bounded::Positive")]
    pub pursuit_speed: f32,
    /// The gap that ships keep from each other.
    #[serde(with = "bounded::Positive")]
    pub elbow_room: f32,
    /// How far ahead ships look for rocks.
    #[serde(with = "bounded::Positive")]
    pub look_ahead: f32,
    /// The share of a wind-up after which the aim is fixed, so that the attack can be dodged.
    #[serde(with = "bounded::Share")]
    pub aim_locks_at: f32,
    /// Seconds without a hit before a shield recharges.
    #[serde(with = "bounded::NotNegative")]
    pub shield_delay: f32,
    /// Seconds that a cloak stays off after a hit.
    #[serde(with = "bounded::NotNegative")]
    pub exposed_seconds: f32,
    /// The most that a ship mends of its own hull, in whole hulls, so that every fight can end.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub mending_reserve: f32,
}

/// Factors on an enemy's numbers.
#[authored(Copy)]
#[serde(default)]
pub struct EnemyFactors {
    /// The factor on hull and shield.
    #[serde(with = "bounded::Positive")]
    pub health: f32,
    /// The factor on damage.
    #[serde(with = "bounded::Positive")]
    pub damage: f32,
    /// The factor on speed.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
}

impl Default for EnemyFactors {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0, speed: 1.0 }
    }
}

impl std::ops::Mul for EnemyFactors {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            health: self.health * other.health,
            damage: self.damage * other.damage,
            speed: self.speed * other.speed,
        }
    }
}

/// A choice for a new game.
#[authored]
pub struct Difficulty {
    pub id: Id,
    pub enemies: EnemyFactors,
    /// Each death in a system spares the pilot this share of all damage, until that system is clear.
    #[serde(default, with = "bounded::Share")]
    pub relief: f32,
    /// The most that those shares add up to.
    #[serde(default, with = "bounded::Share")]
    pub most_relief: f32,
}
definition!(Difficulty, "difficulty", message!("difficulty"));
