//! Story scripts. A [`Script`] is a story with the world that it is set in, read from JSON and
//! checked whole. A [`Progress`] is how far one game has got in it: [`Progress::turn`] takes what
//! has just happened as a [`Moment`], and answers with [`Happening`]s for the game to stage.
//!
//! Nothing here knows of ships, files or clocks. `docs/designers/story-reference.md` describes the format.

pub mod format;
mod play;
mod reading;
mod reason;
mod rules;
mod script;
mod words;

pub use play::{
    Fate, FightEnd, Happening, MAX_EVENTS_A_TURN, MAX_TOPICS, Moment, Progress, Prospect, Sheet,
    Signal, Term, Venue,
};
pub use reason::Reason;
pub use script::Script;

/// The player, as a speaker and as a member of the party.
pub const PLAYER: &str = "player";
