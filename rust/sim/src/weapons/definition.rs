//! A weapon is a delivery plus optional parts, so a new one is only data. Enemies' weapons are
//! the same, and never drop.

use serde::{Deserialize, Serialize};

use crate::content::{Id, bounded, definition};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponDef {
    pub id: Id,
    /// The scene that shows its shot or beam.
    pub look: Id,
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub drop_weight: f32,
    /// One hit as a multiple of an item's power, or of an enemy's damage a second.
    #[serde(deserialize_with = "bounded::positive")]
    pub hit: f32,
    /// Shots a second.
    #[serde(deserialize_with = "bounded::positive")]
    pub rate: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub range: f32,
    /// For one shot at level 1.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub energy: f32,
    /// The factor on its damage in a ship's rating, for its reach, accuracy and parts.
    #[serde(default = "bounded::one", deserialize_with = "bounded::positive")]
    pub worth: f32,
    pub delivery: Delivery,
    /// Degrees a second that a bolt turns towards the nearest target.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub homing: f32,
    /// Seconds of held trigger before the first shot.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub spin_up: f32,
    /// The factor on damage that reaches a hull.
    #[serde(default = "bounded::one", deserialize_with = "bounded::positive")]
    pub hull_factor: f32,
    pub blast: Option<Blast>,
    pub ramp: Option<Ramp>,
    pub mine: Option<Mine>,
}
definition!(WeaponDef, "weapon");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Delivery {
    Bolt(Bolt),
    /// Hits at once, `rate` times a second.
    Beam {
        #[serde(deserialize_with = "bounded::positive")]
        half_width: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bolt {
    #[serde(deserialize_with = "bounded::positive")]
    pub speed: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub radius: f32,
    /// A shot strays by up to this much to either side.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub spread_degrees: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    #[serde(deserialize_with = "bounded::positive")]
    pub radius: f32,
    /// Of the hit, for every ship in the blast but the one struck.
    #[serde(deserialize_with = "bounded::share")]
    pub share: f32,
}

/// Damage that grows while a beam stays on one target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp {
    #[serde(deserialize_with = "bounded::positive")]
    pub factor: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub seconds: f32,
    /// Seconds off the target in which it loses all its heat.
    #[serde(deserialize_with = "bounded::positive")]
    pub cooling: f32,
}

/// A bolt that slows to a stop and waits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mine {
    /// The share of its speed that it loses each second.
    #[serde(deserialize_with = "bounded::positive")]
    pub drag: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub seconds: f32,
}

impl WeaponDef {
    /// The speed of its bolts; a beam has none.
    pub fn speed(&self) -> Option<f32> {
        match self.delivery {
            Delivery::Bolt(bolt) => Some(bolt.speed),
            Delivery::Beam { .. } => None,
        }
    }

    /// How far from its line a shot or beam still hits.
    pub fn girth(&self) -> f32 {
        match self.delivery {
            Delivery::Bolt(bolt) => bolt.radius,
            Delivery::Beam { half_width } => half_width,
        }
    }
}
