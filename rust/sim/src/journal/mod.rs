//! What a game notes about its player: the lessons learnt, the things met and the deeds done.
//!
//! The journal only watches. No rule reads it and it rolls no dice, so a game plays out the same
//! whatever it holds.

mod codex;
mod course;
mod lesson;
mod tally;

use serde::{Deserialize, Serialize};

pub use codex::{Acquaintance, Chapter, Codex};
pub use course::Course;
pub use lesson::{Lesson, LessonRules, Venue};
pub use tally::Tally;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Journal {
    pub course: Course,
    pub codex: Codex,
    pub tally: Tally,
}
