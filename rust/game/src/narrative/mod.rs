//! All that a game remembers of its stories.
//!
//! Each pack's story has a [`Run`] of its own, and all share one log and one queue of dialogues.
//! Everything is kept by id or as text, so a run outlives a change of its pack, and waits untouched
//! while the pack is away.

mod encounter;
mod run;
mod stage;
mod systems;
mod transcript;

pub(crate) use encounter::Squad;
pub use encounter::{Encounter, Readiness};
pub use run::{Keepsake, Narrative, Run, Wingman};
pub(crate) use run::{Parcel, Whereabouts};
pub use stage::{Arena, CELL, Prop, Site, Stage};
pub(crate) use systems::plans_with;
pub use transcript::{Line, LineKind, Page, Scene, Speaker, Transcript};
pub(crate) use transcript::{MAX_LINES, MAX_SCENES};
