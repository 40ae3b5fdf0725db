//! The data of a status: something that runs on a ship or a creature for a while.

use suns_base::authored;
use suns_base::content::{Id, bounded};

use super::Boosts;

/// A status as an effect gives it. A ship has one of each name, and a weaker one does not replace it.
#[authored(Copy)]
pub struct StatusDef {
    /// What conditions and looks call it.
    pub name: Id,
    /// How long it lasts.
    #[serde(default, with = "bounded::NotNegative")]
    pub seconds: f32,
    #[serde(default)]
    pub bonuses: Boosts,
    /// A share of the hit, dealt again as fire. Fires add up, and last until they have burnt out.
    #[serde(default, with = "bounded::NotNegative")]
    pub burn: f32,
    /// The ship can neither move nor attack.
    #[serde(default)]
    pub stuns: bool,
    /// Each time that it is given adds its bonuses once more, up to so many times.
    #[serde(default = "bounded::one::<u8>", skip_serializing_if = "bounded::is_one")]
    pub stacks: u8,
    /// How it keeps its bearer from being hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stance: Option<Stance>,
}

impl StatusDef {
    pub const BURNING: &str = "burning";
    pub const CHILLED: &str = "chilled";
    pub const STUNNED: &str = "stunned";

    /// One that does nothing but last.
    pub fn new(name: &str, seconds: f32) -> Self {
        Self {
            name: Id::new(name),
            seconds,
            bonuses: Boosts::default(),
            burn: 0.0,
            stuns: false,
            stacks: 1,
            stance: None,
        }
    }
}

/// How a status keeps a ship from being hit.
#[authored(Copy)]
pub enum Stance {
    /// Shots and ships pass through it, and nothing hurts it.
    Phased,
    /// Its opponents lose sight of it.
    Hidden,
    /// A barrier all round, which throws bolts back as fragments.
    Reflecting {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// Of each fragment, as a multiple of the ship's weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
}
