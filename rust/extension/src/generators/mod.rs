//! The nodes that make loot and systems.

mod loot;
mod system;

pub use loot::LootGenerator;
pub use system::SystemGenerator;
