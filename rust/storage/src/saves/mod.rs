//! Saves, their slots and their history.

mod campaign_id;
mod folder;
mod history;
mod label;
mod order;
mod run_file;
mod save;
mod slot;

pub use campaign_id::CampaignId;
pub use folder::SaveFolder;
pub use history::{BACKUP_SPACING, BACKUPS};
pub use label::{NameError, SaveName, Thumbnail};
pub use run_file::{RunFile, StoredRun};
pub use save::{OpenPart, Opened, SAVE_VERSION, Save};
pub use slot::{SaveSlot, SlotKind};
