//! Effects are what active Extensions do on a key, and what perks and talents do on their own.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::content::{Key, Span, bounded};
use crate::weapons::WeaponDef;

/// A [`Span`] runs from an item's worst roll to its best; a reaction takes the middle. `hit` is a
/// multiple of the average weapon power of the system's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    /// A burst along the line of flight, at a multiple of top speed.
    Dash {
        /// A multiple of top speed.
        #[serde(with = "bounded::NotNegative")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Strips the shields of ships in reach and stuns them.
    Emp {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// How long the stun lasts.
        seconds: Span,
    },
    /// A wall ahead that stops every shot.
    Barrier {
        /// Its distance from the ship's centre, in pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// Its width; 360 goes all round.
        #[serde(with = "bounded::NotNegative")]
        arc_degrees: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Mends the hull at once.
    Repair {
        /// Of the whole hull.
        share: Span,
    },
    /// Faster fire at a higher drain a second. The shield stops recharging, and its power speeds
    /// the energy's recharge by `recharge`; without that, a long fight would only get longer.
    Overclock {
        /// The factor on shots a second.
        #[serde(with = "bounded::Positive")]
        fire_rate: f32,
        /// The factor on energy spent a second.
        #[serde(with = "bounded::NotNegative")]
        drain: f32,
        /// The factor on the energy's recharge.
        #[serde(with = "bounded::NotNegative")]
        recharge: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Faster fire at the same drain a second, and faster flight.
    Frenzy {
        /// The factor on shots a second.
        #[serde(with = "bounded::Positive")]
        fire_rate: f32,
        /// The factor on top speed.
        #[serde(with = "bounded::Positive")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Faster flight.
    Sprint {
        /// The factor on top speed.
        #[serde(with = "bounded::Positive")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// A blast where the moment happened.
    Nova {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// A multiple of the level's average weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// A ring of shots from where the moment happened.
    Volley {
        weapon: Key<WeaponDef>,
        /// Shots in the ring.
        count: u8,
        /// A multiple of the level's average weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// Gives energy back at once.
    RestoreEnergy {
        /// Of the capacity.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Gives shield back at once.
    RestoreShield {
        /// Of the capacity.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Takes time off every ability's cooldown.
    Hasten {
        /// The time taken off.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
}

impl Effect {
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// How long it lasts; 0 for one that is over at once.
    pub fn seconds(&self, roll: f32) -> f32 {
        match *self {
            Self::Dash { seconds, .. }
            | Self::Barrier { seconds, .. }
            | Self::Overclock { seconds, .. }
            | Self::Frenzy { seconds, .. }
            | Self::Sprint { seconds, .. } => seconds,
            Self::Emp { seconds, .. } => seconds.at(roll),
            _ => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Moment {
    Kill,
    ShieldBreak,
    EnergyLock,
    Ability,
    Pickup,
    /// The hull has just run out; a repair now saves the ship.
    LethalHit,
}

/// An effect that happens at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    /// The moment.
    pub on: Moment,
    /// What happens.
    pub effect: Effect,
    /// Seconds before it can happen again.
    #[serde(default, with = "bounded::NotNegative")]
    pub cooldown: f32,
}

impl Reaction {
    /// Where in its ranges a reaction's effect lies.
    pub const ROLL: f32 = 0.5;
}
