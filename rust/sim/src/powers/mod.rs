//! The small parts that addons, Extensions, perks, talents and system modifiers are built from:
//! bonuses to a [`Stat`], and [`Effect`]s that a key or a moment in the fight sets off.

mod boosts;
mod effect;
mod perform;
mod stat;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use boosts::{Boosts, Frenzy, Overclock, Running, Timers};
pub use effect::{Effect, Moment, Reaction};
pub use stat::{Bonuses, Stat};

use crate::content::{Id, bounded, definition};

/// What a perk, a rank of a talent or a system modifier gives the ship.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Grant {
    pub bonuses: BTreeMap<Stat, f32>,
    pub reactions: Vec<Reaction>,
}

/// The special power of a Legendary item. It serves the whole ship, and counts once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub id: Id,
    /// The factor by which it raises a ship's rating.
    #[serde(deserialize_with = "bounded::positive")]
    pub worth: f32,
    pub grants: Grant,
}
definition!(Perk, "perk");
