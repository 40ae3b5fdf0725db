//! A folder of saves to try things on.

use std::fs;
use std::path::Path;

use suns_base::Level;
use suns_storage::file::Stored;
use suns_storage::saves::{CampaignId, Save, SaveFolder, SaveSlot, SlotKind};
use tempfile::TempDir;

use crate::scene::*;

pub const AUTO: SaveSlot = SaveSlot::first(SlotKind::Auto);
pub const NAMED: SaveSlot = SaveSlot::first(SlotKind::Named);
pub const TOO_NEW: &str = r#"{"format": "thousand-suns-save", "version": 99}"#;

/// Every campaign has the same seed.
pub fn save_at(campaign: u64, level: Level, ticks: u64) -> Save {
    let mut save = Save::of(&Scene::system(1, level), 0);
    (save.campaign, save.state.progress.record.ticks) = (CampaignId::new(campaign), ticks);
    save
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub struct Disk {
    pub root: TempDir,
    pub saves: SaveFolder,
}

impl Disk {
    pub fn empty() -> Self {
        let root = tempfile::tempdir().unwrap();
        Self { saves: SaveFolder::new(root.path()), root }
    }

    /// With a save in `slot` at each of these ticks.
    pub fn with(slot: SaveSlot, ticks: impl IntoIterator<Item = u64>) -> Self {
        let disk = Self::empty();
        ticks.into_iter().for_each(|tick| disk.write(slot, &save_at(1, 1, tick)));
        disk
    }

    pub fn write(&self, slot: SaveSlot, save: &Save) {
        self.saves.store(slot, save, &CONTENT).unwrap();
    }

    /// Into the campaign's own slot of this kind.
    pub fn save(&self, kind: SlotKind, save: &Save) {
        self.write(self.saves.slot_for(kind, &save.campaign).unwrap(), save);
    }

    /// The ticks of the save and of its backups.
    pub fn history(&self, slot: SaveSlot) -> Vec<u64> {
        let paths = [self.saves.path(slot)].into_iter().chain(self.saves.backup_paths(slot));
        let saves = paths.filter(|path| path.exists()).map(|path| Save::read(&path).unwrap());
        saves.map(|save| save.state.progress.record.ticks).collect()
    }

    /// Each slot with its system, the last written first: `auto:12 slot-1:3`.
    pub fn listing(&self) -> String {
        let level =
            |slot| Save::read(&self.saves.path(slot)).map(|save| save.state.system.layout.level);
        let word =
            |slot| level(slot).map_or(format!("{slot}:?"), |level| format!("{slot}:{level}"));
        self.saves.slots().into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The texts of the files whose names hold `part`, by name.
    pub fn texts(&self, part: &str) -> Vec<String> {
        let names = names_in(self.root.path()).into_iter().filter(|name| name.contains(part));
        names.map(|name| fs::read_to_string(self.root.path().join(name)).unwrap()).collect()
    }
}
