//! The rules of crystal tuning, the Natives' bubble shooter. It knows nothing of ships, and has no
//! engine, clock or system randomness.
//!
//! A [`Round`] changes only through [`Round::play`], so a list of [`Move`]s plays it again exactly.
//! Lengths are in ball diameters from the top left corner of the field, with y pointing down.

mod board;
mod board_file;
mod deal;
mod flight;
mod play;
mod power;
mod praise;
mod puzzle;
mod records;
mod round;
mod rules;
mod shot;

pub use board::{Ball, Board, Cell, Colour, ROW_HEIGHT};
pub use board_file::{BoardFault, MAX_FILE_BYTES, parse_boards};
pub use flight::{Aim, Flight};
pub use play::{Foul, Move, Report};
pub use power::{Power, Powers};
pub use praise::Praise;
pub use puzzle::{Goal, Puzzle};
pub use records::{Best, Records};
pub use round::{Outcome, Pace, Round};
pub use rules::{EndlessRules, PowerRules, Rules, Scoring, TrialRules};
pub use shot::Shot;
