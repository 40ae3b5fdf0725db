//! Items: what they are, how they are rolled, where they are kept and what they are worth.

mod appraisal;
mod inventory;
mod item;
mod loot;
mod module;

pub use appraisal::{AppraisalRules, Upgrade, best_upgrade, is_junk, rating};
pub use inventory::{CARGO_SLOTS, Inventory, MODULE_SLOTS, Slot, WEAPON_SLOTS};
pub use item::{Addon, Category, Item, ItemKind, MAX_ADDONS, Rarity};
pub use loot::{LootRoller, LootRules, RankLoot};
pub use module::{AbilityDef, Function, ModuleDef, Passive, Resource};
