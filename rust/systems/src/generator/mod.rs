//! Generates a system's layout from a seed, a level and a wormhole, and from nothing else.

mod assembly;
mod garrison;
mod hive_site;
mod home;
mod plan;
mod props;
mod recipe;
mod roster;
mod site;
mod staging;

pub use assembly::{assemble, generate, generate_route};
pub use plan::plans;
pub use recipe::Recipe;
pub use roster::pick_kind;
