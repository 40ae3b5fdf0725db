//! The state of a fight: its ships by team, its creatures, its shots and its hazards.

mod contact;
mod creature;
mod hazard;
mod ships;
mod shot;
mod state;
mod tallies;
mod target;

pub(crate) use contact::{Contact, NearbyShips, Sweep};
pub use creature::{Creature, Nest};
pub use hazard::Hazard;
pub(crate) use hazard::hazard_drag;
pub use ships::{ShipIndex, Ships};
pub(crate) use shot::RETURN_SECONDS;
pub use shot::{MAX_SHOTS, Shot};
pub use state::{Fight, Reserve};
pub use tallies::{DamageSource, Tallies, Tally};
pub use target::Target;
pub(crate) use target::Victim;
