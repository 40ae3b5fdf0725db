//! Every rule of Thousand Suns, free of any engine, clock or system randomness.
//!
//! [`Content`] holds the numbers. A [`Game`] holds the state, changes only through
//! [`Game::apply`] and [`Game::step`], and announces what happened as [`Event`]s.

pub mod content;
pub mod crystal;
pub mod dice;
pub mod economy;
pub mod enemies;
pub mod game;
pub mod geometry;
pub mod hive;
pub mod items;
pub mod journal;
pub mod narrative;
pub mod pilot;
pub mod powers;
pub mod replay;
pub mod ship;
pub mod storage;
pub mod swarm;
pub mod system;
pub mod weapons;

pub use content::Content;
pub use game::{Command, Controls, Event, Game, Refusal, Start};

/// Simulation steps in a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one simulation step.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The number of a star system, from 1.
pub type Level = u32;
/// The highest system number that a game may reach or a file may name.
pub const MAX_LEVEL: Level = 1_000_000;

/// Runs a timer down by one tick, stopping at zero.
pub(crate) fn count_down(seconds: &mut f32) {
    *seconds = (*seconds - TICK).max(0.0);
}

/// The factor that a percentage bonus stands for: 25 gives 1.25. It is never negative.
pub fn factor(percent: f32) -> f32 {
    (1.0 + percent / 100.0).max(0.0)
}
