//! Survival's records, and its one unfinished run.

mod files;
mod records;

pub use files::SurvivalFiles;
pub use records::{Choice, Records, SurvivalRun};
