//! From the muzzle to the wreck. A weapon's delivery makes a [`Hit`], and every hit lands in
//! [`Combat::land`]. There it sets off reactions, whose effects may make more shots and hits.

mod beam;
mod effects;
mod fire;
mod flight;
mod hit;
mod reactions;
mod wrecks;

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
    pub hits_landed: u32,
}
