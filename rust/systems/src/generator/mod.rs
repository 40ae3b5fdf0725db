//! Generates a system's layout from a seed, a level and a wormhole, and from nothing else.

mod assembly;
mod garrison;
mod hazards;
mod hive_site;
mod home;
mod plan;
mod props;
mod roster;
mod scenery;
mod site;
mod staging;

pub use assembly::{generate, generate_planned, generate_route};
pub use plan::plans;
pub use roster::pick_kind;
