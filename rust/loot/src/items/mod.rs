//! Items, and the slots that hold them.

mod inventory;
mod item;

pub use inventory::{Armament, CARGO_SLOTS, Inventory, Misfit, Slot};
pub use item::{Addon, Item, Rarity, Serials};
