//! The profile: what a player has done in all their games. It has the feats, a codex and the history
//! of expeditions, and no rule reads it.

mod codex;
mod files;
mod history;
mod intake;
mod record;

pub use files::ProfileFiles;
pub use history::{History, PastRun, ShipRecord};
pub use intake::Intake;
pub use record::{Profile, RunNews};
