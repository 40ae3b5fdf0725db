//! The data of a region's hazard.

use suns_base::content::{Id, Key, bounded};
use suns_base::{authored, definition, message};

use super::WeaponDef;

/// A danger of a region: discs or lanes that act on the player, and on enemies that are awake.
#[authored]
pub struct HazardDef {
    pub id: Id,
    /// Where it lies.
    pub placement: Placement,
    /// How many a system has.
    pub count: u8,
    /// A disc's radius, or half a lane's width.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// A lane's length; a disc has none.
    #[serde(default, with = "bounded::NotNegative")]
    pub length: f32,
    /// Without one it is always active.
    pub cycle: Option<Cycle>,
    /// At each warning it takes aim this many seconds ahead of the player.
    pub aims_ahead: Option<f32>,
    /// Pixels a second that it moves.
    #[serde(default)]
    pub drift: f32,
    /// Degrees a second that it turns.
    #[serde(default)]
    pub turn_degrees: f32,
    /// A multiple of a Normal's damage a second.
    #[serde(default, with = "bounded::NotNegative")]
    pub damage: f32,
    /// The share of shield and of energy that it takes each second.
    #[serde(default, with = "bounded::Share")]
    pub drain: f32,
    /// The share of its energy that a ship gains each second.
    #[serde(default, with = "bounded::Share", skip_serializing_if = "bounded::is_default")]
    pub feed: f32,
    /// The share of top speed that it takes.
    #[serde(default, with = "bounded::Share")]
    pub slow: f32,
    /// Acceleration towards its centre.
    #[serde(default)]
    pub pull: f32,
    /// Mines that lie in it.
    pub mines: Option<Minefield>,
}
definition!(HazardDef, "hazard", message!("hazard"));

#[authored(Copy, Eq)]
pub enum Placement {
    Scattered,
    Star,
    /// It falls where it aims.
    Player,
    /// Round the star of every system, whose radius is added to its own. It outlasts the clear.
    StarSurface,
}

/// Seconds in each stage.
#[authored(Copy)]
pub struct Cycle {
    /// Seconds of doing nothing.
    #[serde(with = "bounded::Positive")]
    pub idle: f32,
    /// Seconds of warning.
    #[serde(with = "bounded::Positive")]
    pub warning: f32,
    /// Seconds of acting.
    #[serde(with = "bounded::Positive")]
    pub active: f32,
}

#[authored(Copy)]
pub struct Minefield {
    pub weapon: Key<WeaponDef>,
    /// Mines in each field.
    pub count: u8,
}
