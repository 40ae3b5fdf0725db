//! Ships: the parts that all of them have, and the player's own.

mod body;
mod flight;
mod player;
mod rig;
mod rules;
mod stats;
mod vitals;

pub use body::{Body, Guard, ShipId};
pub use player::Player;
pub use rig::Rig;
pub use rules::{BaseStat, FlightRules, ShipRules};
pub use stats::{Ability, Outfit, ShipStats};
pub use vitals::{Energy, Pool, Shield, Vitals, Wound};
