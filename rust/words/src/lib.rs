//! Words for the content. Descriptions are filled in from the content's own numbers, so that a
//! rebalance never leaves a text behind.

mod bonuses;
#[cfg(feature = "built-in")]
mod built_in;
mod conditions;
mod descriptions;
mod effects;
mod expeditions;
mod feats;
mod grammar;
mod grants;
mod launches;
mod numbers;
mod placeholders;
mod statuses;
mod words;

pub use placeholders::{Placeholder, WEAPON_PLACEHOLDERS};
pub use words::{Words, lines};
