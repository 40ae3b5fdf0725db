//! An expedition is one life on a branching chart of stops. Each stop is a system like any other, made
//! from a recipe that the stop, its sector and the Heat have changed.

mod chart;
mod plotting;
mod run;
mod setup;
mod stocking;

pub use crate::draft::Locks;
pub use chart::{Chart, Column, Stop};
pub use run::{Expedition, Outcome};
pub use setup::Setup;
