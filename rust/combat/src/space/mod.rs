//! Where things are and what is solid, with the look-ups that find what is near a place.

mod body;
mod grid;
mod open_space;
mod rocks;
mod terrain;
mod traffic;

pub use body::Body;
pub use grid::{Grid, MAX_CREATURES};
pub(crate) use open_space::OpenSpace;
pub use rocks::Rocks;
pub use terrain::Terrain;
pub(crate) use traffic::{Candidates, Traffic};
