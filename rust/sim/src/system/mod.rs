//! A star system: the campaign's plan for it, its generated [`Layout`], and the [`System`] that
//! is being played.

mod campaign;
mod finds;
mod generator;
mod hazards;
mod layout;
mod layout_rules;
mod open_space;
mod pickups;
mod rocks;
mod roster;
mod shop;
mod state;

pub use campaign::{Campaign, Landmark, Modifier, Region};
pub use finds::{Find, FindDef, FindState};
pub use generator::generate;
pub use hazards::{Cycle, Hazard, HazardDef, Minefield, Placement};
pub use layout::{Layout, Planet};
pub use layout_rules::LayoutRules;
pub(crate) use open_space::OpenSpace;
pub use pickups::{Loot, Pickup};
pub use rocks::Rocks;
pub(crate) use roster::pick_kind;
pub use shop::{Shop, SoldItem};
pub use state::System;
