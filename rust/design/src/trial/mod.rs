//! Games that are staged to try one thing in. Once staged, they run by the ordinary rules.

mod duel;
mod range;
mod stage;

pub(crate) use duel::target_practice;
pub use duel::{Duel, duel};
pub use range::{Range, range};
pub(crate) use range::{damage_a_second, dummy_kind, firing, reach};
pub(crate) use stage::spawn;
