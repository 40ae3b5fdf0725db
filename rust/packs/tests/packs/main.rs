//! Packs, from their files to a saved game.

mod bundled;
mod encounters;
mod every_key;
mod games;
mod library;
mod meaning;
mod notes;
mod reading;
mod support;
mod workshop;
