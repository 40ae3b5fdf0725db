//! What the designers' tools do, free of any engine.
//!
//! A [`Subject`] is the thing that a designer has selected. It names the [`Section`]s of the content
//! that hold its numbers, and gives a [`Preview`] of them from the simulation's own functions. A
//! [`Folder`] lists those numbers as [`Field`]s, writes one back, and copies an entry. A [`trial`]
//! stages a game to try the result in.

mod document;
mod edits;
mod field;
mod folder;
mod outline;
mod preview;
mod schema;
mod subject;
mod tables;
mod texts;
pub mod trial;

pub use field::{Choice, Field, Form, Section, Setting};
pub use folder::Folder;
pub use preview::{Bar, Chart, FILM_RATE, Figure, Frame, Preview, ROLLS, Ring};
pub use subject::{PLAYER_KIND, Subject};
pub use tables::ENTRY_TABLES;
