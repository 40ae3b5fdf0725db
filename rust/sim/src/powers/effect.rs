//! Effects are what active Extensions do on a key, and what perks and talents do on their own.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::content::{Key, Span, bounded};
use crate::weapons::WeaponDef;

/// A [`Span`] runs from an item's worst roll to its best; a reaction takes the middle. `hit` is a
/// multiple of the average weapon power of the system's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    /// A burst along the line of flight, at a multiple of top speed.
    Dash {
        speed: f32,
        seconds: f32,
    },
    /// Strips the shields of ships in reach and stuns them.
    Emp {
        radius: f32,
        seconds: Span,
    },
    /// A wall ahead that stops every shot.
    Barrier {
        radius: f32,
        arc_degrees: f32,
        seconds: f32,
    },
    Repair {
        share: Span,
    },
    /// Faster fire at a higher drain a second. The shield stops recharging, and its power speeds
    /// the energy's recharge by `recharge`; without that, a long fight would only get longer.
    Overclock {
        fire_rate: f32,
        drain: f32,
        recharge: f32,
        seconds: f32,
    },
    /// Faster fire at the same drain a second, and faster flight.
    Frenzy {
        fire_rate: f32,
        speed: f32,
        seconds: f32,
    },
    /// A blast where the moment happened.
    Nova {
        radius: f32,
        hit: f32,
    },
    /// A ring of shots from where the moment happened.
    Volley {
        weapon: Key<WeaponDef>,
        count: u8,
        hit: f32,
    },
    RestoreEnergy {
        share: f32,
    },
    RestoreShield {
        share: f32,
    },
    /// Takes time off every ability's cooldown.
    Hasten {
        seconds: f32,
    },
}

impl Effect {
    pub fn id(&self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub on: Moment,
    pub effect: Effect,
    /// Seconds before it can happen again.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub cooldown: f32,
}

impl Reaction {
    /// Where in its ranges a reaction's effect lies.
    pub const ROLL: f32 = 0.5;
}
