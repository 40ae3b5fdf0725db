//! The folder of a player's saves: the autosave and a few numbered slots, a file each.

use std::path::PathBuf;
use std::sync::Arc;

use super::save::{file_name, io_error};
use super::{Save, SaveError};
use crate::{Content, Game};

/// Slot 0 is the autosave. A slot is a number, so no name ever becomes a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveSlot(u8);

impl SaveSlot {
    pub const AUTO: Self = Self(0);
    const MANUAL: u8 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MANUAL).map(Self)
    }

    pub fn new(number: i64) -> Option<Self> {
        Self::all().find(|slot| slot.number() == number)
    }

    pub fn number(self) -> i64 {
        self.0.into()
    }
}

pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn path(&self, slot: SaveSlot) -> PathBuf {
        match slot {
            SaveSlot::AUTO => self.0.join("auto.json"),
            SaveSlot(number) => self.0.join(format!("slot-{number}.json")),
        }
    }

    pub fn holds(&self, slot: SaveSlot) -> bool {
        self.path(slot).exists()
    }

    pub fn write(&self, slot: SaveSlot, game: &Game, now: u64) -> Result<(), SaveError> {
        Save::of(game, now).write(&self.path(slot))
    }

    /// The game in `slot`, and when it was saved.
    pub fn load(&self, slot: SaveSlot, content: Arc<Content>) -> Result<(Game, u64), SaveError> {
        let path = self.path(slot);
        let save = Save::read(&path)?;
        let saved_at = save.saved_at;
        Ok((save.resume(content, &file_name(&path))?, saved_at))
    }

    pub fn delete(&self, slot: SaveSlot) -> Result<(), SaveError> {
        let path = self.path(slot);
        std::fs::remove_file(&path).map_err(|source| io_error(&path, source))
    }
}
