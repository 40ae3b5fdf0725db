//! What the designers' tools do, free of any engine.
//!
//! A [`Subject`] is the thing that a designer has selected. It names the [`Section`]s of the content
//! that hold its numbers, and gives a [`Preview`] of them from the simulation's own functions. A
//! [`Folder`] lists those numbers as [`Field`]s and writes one back. A [`trial`] stages a game to
//! try the result in.

mod document;
mod field;
mod folder;
mod outline;
mod preview;
mod schema;
mod subject;
pub mod trial;

pub use field::{Field, Section, Setting};
pub use folder::Folder;
pub use preview::{Bar, Chart, Figure, Preview, ROLLS, Ring};
pub use subject::{PLAYER_KIND, Subject};
