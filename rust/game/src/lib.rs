//! A game in progress, free of any engine, clock or system randomness.
//!
//! [`Content`] holds the numbers. A [`Game`] holds the state, changes only through
//! [`Game::apply`] and [`Game::step`], and announces what happened as [`Event`]s.
//!
//! Each module uses only those before it in this order: `rules_version`, `content`, `draft`,
//! `expedition`, `player`, `narrative`, `event`, `command`, `tracker`, `state`, `phases`, `loading`,
//! `game`, `feats`, `director`, `drive`, `skirmish`.

pub mod command;
pub mod content;
pub mod director;
pub mod draft;
mod drive;
pub mod event;
pub mod expedition;
pub mod feats;
pub mod game;
pub mod loading;
pub mod narrative;
mod phases;
pub mod player;
mod rules_version;
pub mod skirmish;
pub mod state;
pub mod tracker;

pub use command::{Command, Refusal};
pub use content::Content;
pub use event::Event;
pub use game::Game;
pub use player::PLAYER_SHIP;
pub use rules_version::RULES_VERSION;
pub use state::Start;
