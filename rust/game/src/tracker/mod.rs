//! What a game notes about its player: the lessons learnt, the things met and the deeds done.
//!
//! The tracker only watches. No rule reads it and it rolls no dice, so a game plays out the same
//! whatever it holds.

mod codex;
mod statistics;
mod tutorial;

use suns_base::saved;

pub use codex::{Chapter, Codex, CodexEntry};
pub use statistics::Statistics;
pub use tutorial::{Lesson, Tutorial, Venue};

#[saved(Default)]
#[serde(default)]
pub struct Tracker {
    pub tutorial: Tutorial,
    pub codex: Codex,
    pub statistics: Statistics,
}
