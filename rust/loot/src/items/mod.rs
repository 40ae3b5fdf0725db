//! Items, and the slots that hold them.

mod inventory;
mod item;
mod legend;

pub use inventory::{Armament, CARGO_SLOTS, Inventory, Misfit, Slot};
pub use item::{Addon, AddonOffer, Item, Rarity, Serials};
pub use legend::Legend;
