//! The pilot and the build. Each pilot level offers a few talents, and the player takes one.
//!
//! An offer is not stored. It follows from the seed, the count of offers before it and the build, so
//! a reload cannot change it, and it never holds a talent that has since become useless.

mod build;
mod offer;
mod pilot;
mod themes;

pub use build::Build;
pub use pilot::{Deck, Locks, Pilot};
pub use themes::{Theme, Themes};
