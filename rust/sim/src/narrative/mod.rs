//! Stories in the game. `suns_story` decides what happens; this module tells it what the ship has
//! done, and stages its answers: dialogue, sites, arenas, fights, wingmen, gifts and standing.
//!
//! Each pack's story has a [`Run`] of its own, and all share one log and one queue of dialogues.
//! Everything is kept by id or as text, so a run outlives a change of its pack, and waits untouched
//! while the pack is away.

mod arena;
mod audit;
mod command;
mod director;
mod dogfight;
mod effects;
mod fights;
mod foes;
mod gifts;
mod influence;
mod library;
mod news;
mod record;
mod rules;
mod run;
mod stage;
mod stasis;
mod telling;
mod whereabouts;
mod wingmen;

pub use arena::{Arena, CELL, Prop};
pub(crate) use audit::audit;
pub use command::StoryCommand;
pub use fights::{Encounter, Readiness};
pub use foes::Billing;
pub use gifts::Keepsake;
pub use library::PackStory;
pub use record::{Line, LineKind, Page, Record, Scene, Speaker};
pub use rules::{NarrativeRules, WingmanRules};
pub use run::{Narrative, Run};
pub use stage::{Site, Stage};
pub use stasis::Stasis;
pub use telling::Telling;
pub use wingmen::Wingman;
