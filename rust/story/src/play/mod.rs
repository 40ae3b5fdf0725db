//! Playing a script, turn by turn.

mod actions;
mod choices;
mod forecast;
mod ground;
mod happening;
mod knowledge;
mod moment;
mod progress;
mod seasons;
mod sheet;
mod triggers;
mod turn;

pub use choices::Venue;
pub use forecast::{Prospect, Term};
pub use happening::{Fate, Happening};
pub use knowledge::MAX_TOPICS;
pub use moment::{FightEnd, Moment, Signal};
pub use progress::Progress;
pub use sheet::Sheet;
pub use turn::MAX_EVENTS_A_TURN;
