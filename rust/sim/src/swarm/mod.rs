//! The Swarm: creatures that eat crystal, and attack whatever carries it by touch.
//!
//! They are far lighter than ships, as a thousand may be alive at once. A creature has no shield,
//! weapon or plan: it is a body that steers by the sum of two forces, and a grid finds its
//! neighbours and the shots that meet it.

mod bite;
mod creature;
mod definition;
mod grid;
mod hazards;
mod packs;
mod steering;
mod upkeep;

pub use creature::{Creature, MAX_CREATURES, Nest, PackMember};
pub use definition::{CreatureDef, SwarmRules};
pub(crate) use grid::Grid;
pub(crate) use packs::join_clusters;

use crate::game::World;

impl World<'_> {
    /// Leaves the grid ready for this tick's shots.
    pub(crate) fn run_swarm(&mut self) {
        self.grid.fill(&self.system.creatures);
        if self.system.creatures.is_empty() {
            return;
        }
        self.tend_creatures();
        self.move_creatures();
        self.bite_player();
        self.grid.fill(&self.system.creatures);
    }
}
