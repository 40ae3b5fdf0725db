//! From the muzzle to the wreck. A weapon's delivery makes a [`Hit`], and every hit lands in
//! [`Combat::land`]. There it sets off reactions, whose effects may make more shots and hits.

mod beam;
mod drones;
mod effects;
mod fire;
mod flight;
mod hit;
mod paths;
mod reactions;
mod wrecks;

use arrayvec::ArrayVec;
use suns_base::content::Id;
use suns_base::dice::Dice;

use crate::content::CombatContent;
use crate::event::Events;
use crate::fight::Fight;
use crate::space::{Grid, Terrain};

pub(crate) use effects::hasten_abilities;
pub(crate) use fire::Firing;
pub use hit::Hit;
pub(crate) use reactions::{Occasion, Other};
pub use wrecks::Wreck;

/// What a hit can reach. A reaction may launch, move or hurt anything in the fight, and nothing
/// outside it.
pub struct Combat<'a> {
    pub content: &'a CombatContent,
    pub fight: &'a mut Fight,
    pub terrain: Terrain<'a>,
    /// Where the creatures are.
    pub grid: &'a mut Grid,
    pub dice: &'a mut Dice,
    pub events: &'a mut dyn Events,
    /// Since it was put together. They limit how far reactions cascade.
    hits_landed: u32,
    /// The givers that it has announced.
    acted: ArrayVec<Id, 32>,
}

impl<'a> Combat<'a> {
    pub fn new(
        content: &'a CombatContent,
        fight: &'a mut Fight,
        terrain: Terrain<'a>,
        grid: &'a mut Grid,
        dice: &'a mut Dice,
        events: &'a mut dyn Events,
    ) -> Self {
        Self { content, fight, terrain, grid, dice, events, hits_landed: 0, acted: ArrayVec::new() }
    }
}
