//! Generates a system's layout from a seed, a level and a wormhole, and from nothing else.

mod hive_site;
mod plan;
mod props;
mod roster;
mod site;
mod staging;

pub use plan::plans;
pub use roster::pick_kind;
pub use site::{generate, generate_planned, generate_route};
