//! Packs, from their files to a saved game.

mod bundled;
mod games;
mod library;
mod meaning;
mod reading;
mod support;
