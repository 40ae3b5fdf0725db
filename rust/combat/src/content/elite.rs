//! The data of an Elite's trait.

use suns_base::content::{Id, bounded};
use suns_base::{authored, definition, message};

use super::{Barrage, Grant};

/// A twist that an Elite may have.
#[authored]
pub struct TraitDef {
    pub id: Id,
    /// One of the usual twists.
    pub effect: Option<TraitEffect>,
    /// What else it gives the ship.
    #[serde(default, skip_serializing_if = "Grant::is_empty")]
    pub grants: Grant,
}
definition!(TraitDef, "trait", message!("trait"));

#[authored(Copy)]
pub enum TraitEffect {
    /// The factor on damage that reaches its hull.
    Armoured(#[serde(with = "bounded::NotNegative")] f32),
    /// The factor on its speed.
    Swift(#[serde(with = "bounded::Positive")] f32),
    /// The share of its hull that it mends each second.
    Regenerating(#[serde(with = "bounded::NotNegative")] f32),
    /// A volley when it dies.
    Volatile(Barrage),
    /// Energy taken from the player for each point of damage.
    Siphoning(#[serde(with = "bounded::NotNegative")] f32),
    /// Attacks come sooner once its hull is below a share.
    Berserk {
        /// The share of its hull.
        #[serde(with = "bounded::Share")]
        below: f32,
        /// The factor on how fast its rests pass.
        #[serde(with = "bounded::Positive")]
        haste: f32,
    },
    /// It jumps aside when hit, at most once in so many seconds.
    Blinking {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        distance: f32,
        /// The least time between jumps.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Allies near it attack sooner.
    Commanding {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// The factor on how fast their rests pass.
        #[serde(with = "bounded::Positive")]
        haste: f32,
    },
}
