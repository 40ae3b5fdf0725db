//! What every layer of the game stands on: geometry, seeded dice, tables of definitions, and files.
//!
//! [`text::decode`] turns bytes into text, and [`json::parse`] turns them into a value. What is
//! wrong with a file is a [`Fault`], whose cause is a [`Message`]: the lab prints it in English, and
//! the game in the player's language.

// The derive names this crate as others do.
extern crate self as suns_base;

pub mod content;
pub mod dice;
pub mod disk;
mod fault;
pub mod geometry;
pub mod json;
mod message;
pub mod names;
pub mod text;
mod units;
pub mod walk;

pub use fault::{Fault, FaultKind, Faults};
pub use message::Message;
#[doc(hidden)]
pub use message::{Part, ToPart};
pub use suns_derive::{authored, saved};
pub use units::{Level, MAX_LEVEL, TICK, TICKS_PER_SECOND, count_down, factor, percent};
