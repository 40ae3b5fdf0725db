//! Generates a system's layout from a seed and a level, and from nothing else.

mod hive_site;
mod roster;
mod site;

pub use roster::pick_kind;
pub use site::generate;
