//! Rewrites the state of an older save or replay, one format at a time.
//!
//! Each step moves what it knows and leaves the rest where it is. So what is amiss in a damaged file
//! is reported by the reader that follows, and nothing here can fail.

mod draft;
mod fields;
mod ships;

pub(crate) use draft::begin_draft;
pub(crate) use ships::unify_ships;
