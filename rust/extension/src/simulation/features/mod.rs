//! The objects that hold one feature's queries and signals, such as `simulation.shop`.
//! They are `tool` classes, since the editor makes a `Simulation` to learn its defaults.

mod expedition;
mod goal;
mod inventory;
mod journey;
mod shop;

use godot::prelude::*;
use suns_game::Game;

use super::Simulation;

pub use self::expedition::GameExpedition;
pub use self::goal::Subject;
pub use self::inventory::GameInventory;
pub use self::journey::GameJourney;
pub use self::shop::GameShop;

/// A feature's way to its game. A script may keep the feature after the `Simulation` is freed.
#[derive(Default)]
struct GameLink(Option<Gd<Simulation>>);

impl GameLink {
    fn simulation(&self) -> Option<GdRef<'_, Simulation>> {
        self.0.as_ref().filter(|node| node.is_instance_valid()).map(Gd::bind)
    }

    fn read<T: Default>(&self, query: impl FnOnce(&Game) -> T) -> T {
        self.simulation().map(|simulation| simulation.read(query)).unwrap_or_default()
    }
}

impl Simulation {
    pub(super) fn link_features(&mut self) {
        self.journey.bind_mut().game = GameLink(Some(self.to_gd()));
        self.expedition.bind_mut().game = GameLink(Some(self.to_gd()));
        self.inventory.bind_mut().game = GameLink(Some(self.to_gd()));
        self.shop.bind_mut().game = GameLink(Some(self.to_gd()));
    }
}
