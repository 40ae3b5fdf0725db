//! The files that a player keeps: saves and settings. All are versioned JSON, written atomically.

mod fault;
pub mod json;
mod save;
mod save_audit;
pub mod settings;
mod slots;

pub use fault::{Fault, Faults};
pub use save::{SAVE_VERSION, Save, SaveError};
pub(crate) use save_audit::audit_state;
pub use settings::{Language, Quality, SETTINGS_VERSION, Settings};
pub use slots::{SaveFolder, SaveSlot};
