//! The parts of a weapon that say how its bolts fly, and what they do on the way.

use suns_base::authored;
use suns_base::content::bounded;

use super::HitKind;

#[authored(Copy)]
pub struct Bolt {
    /// Pixels a second.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// The radius within which it strikes, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// A shot strays by up to this much to either side.
    #[serde(default, with = "bounded::NotNegative")]
    pub spread_degrees: f32,
    /// How it flies.
    #[serde(default, skip_serializing_if = "Path::is_straight")]
    pub path: Path,
}

#[authored(Copy)]
pub struct Blast {
    /// In pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// Of the hit, for every ship in the blast but the one struck.
    #[serde(with = "bounded::Share")]
    pub share: f32,
}

/// A bolt that slows to a stop and waits.
#[authored(Copy)]
pub struct Mine {
    /// The share of its speed that it loses each second.
    #[serde(with = "bounded::Positive")]
    pub drag: f32,
    /// How long it lasts.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spring: Option<Spring>,
}

/// A mine throws itself at a target that comes near.
#[authored(Copy)]
pub struct Spring {
    /// In pixels.
    #[serde(with = "bounded::Positive")]
    pub within: f32,
    /// Pixels a second.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
}

#[authored(Copy, Default)]
pub enum Path {
    /// It flies on until something stops it.
    #[default]
    Straight,
    /// It flies over everything, and its blast goes off where it was aimed.
    Lob,
    /// It flies to the end of its range and back to its ship, and cuts all that it passes.
    Return,
    /// It circles its ship at its range, and cuts all that it passes.
    Orbit {
        /// How long it lasts.
        #[serde(with = "bounded::Positive")]
        seconds: f32,
    },
}

/// A bolt that strikes nothing, but hits all that is near it again and again.
#[authored(Copy)]
pub struct Field {
    /// In pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// Hits a second.
    #[serde(with = "bounded::Rate")]
    pub rate: f32,
    /// The speed at which each hit draws its target in, in pixels a second.
    #[serde(default, with = "bounded::NotNegative")]
    pub pull: f32,
    /// The kind that its hits count as, for the condition `hit_is`.
    #[serde(default = "Field::usual_kind")]
    pub kind: HitKind,
}

impl Field {
    fn usual_kind() -> HitKind {
        HitKind::Field
    }
}

impl Path {
    fn is_straight(&self) -> bool {
        *self == Self::Straight
    }
}
