//! The numbers of critical hits, fires and ricochets, and of the shorthand stats.

use suns_base::authored;
use suns_base::content::{Key, bounded};

use super::WeaponDef;

/// The numbers of what perks and talents add to a hit.
#[authored]
pub struct HitRules {
    /// The shot that splits and fans are made of.
    pub fragment: Key<WeaponDef>,
    /// Of the hit, for each fragment of a split.
    #[serde(with = "bounded::NotNegative")]
    pub split_share: f32,
    /// The width of a split's burst.
    #[serde(with = "bounded::NotNegative")]
    pub split_degrees: f32,
    /// Of the hit, for each fragment of a fan.
    #[serde(with = "bounded::NotNegative")]
    pub fan_share: f32,
    /// How wide a fan spreads.
    #[serde(with = "bounded::NotNegative")]
    pub fan_degrees: f32,
    /// Of the hit, for each leap of lightning.
    #[serde(with = "bounded::NotNegative")]
    pub chain_share: f32,
    /// Of the hit, after a ricochet.
    #[serde(with = "bounded::NotNegative")]
    pub ricochet_share: f32,
    /// How far a chain or a ricochet reaches for its next ship.
    #[serde(with = "bounded::NotNegative")]
    pub leap_range: f32,
    /// The share of its remaining fire that a ship takes each second.
    #[serde(with = "bounded::Positive")]
    pub burn_rate: f32,
    /// How long a chill lasts.
    #[serde(with = "bounded::NotNegative")]
    pub chill_seconds: f32,
    /// The factor on a critical hit.
    #[serde(with = "bounded::Positive")]
    pub crit_factor: f32,
    /// The share of hull below which a ship is near death.
    #[serde(with = "bounded::Share")]
    pub execute_below: f32,
    /// A hit from nearer than this is up close.
    #[serde(with = "bounded::NotNegative")]
    pub point_blank_within: f32,
    /// A hit from further than this is from afar.
    #[serde(with = "bounded::NotNegative")]
    pub longshot_beyond: f32,
}
