//! Talents, ships and whole builds as scripts see them.

mod advice;
mod giver;
mod kit;
mod ship;
mod talent;
mod whole;

pub use advice::{TalentAdvice, TalentOutlook};
pub use giver::{GiverView, status_stacks};
pub use kit::KitView;
pub use ship::ShipView;
pub use talent::TalentView;
pub use whole::BuildView;
