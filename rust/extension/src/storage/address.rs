//! Scripts know a save or a backup by one number.

use std::path::PathBuf;

use suns_storage::saves::{BACKUPS, SaveFolder, SaveSlot, SlotKind};

/// The named slots have their own numbers. Each campaign's slots are this far from the last one's.
const A_CAMPAIGN: i64 = 1000;
/// A backup's number is its slot's, and this for each step back.
const A_BACKUP: i64 = A_CAMPAIGN << u32::BITS;

#[derive(Clone, Copy)]
pub struct Address {
    pub slot: SaveSlot,
    /// 0 for the slot's own save, and from 1 for its backups.
    pub backup: usize,
}

impl Address {
    pub const FIRST_AUTO: i64 = 0;
    pub const FIRST_QUICK: i64 = SaveSlot::NAMED as i64 + 1;
    const FIRST_FURTHEST: i64 = Self::FIRST_QUICK + 1;

    pub fn of(slot: SaveSlot) -> Self {
        Self { slot, backup: 0 }
    }

    pub fn parse(number: i64) -> Option<Self> {
        let backup = usize::try_from(number / A_BACKUP).ok().filter(|steps| *steps <= BACKUPS)?;
        let own = number % A_BACKUP;
        let (kind, number) = match own % A_CAMPAIGN {
            Self::FIRST_AUTO => (SlotKind::Auto, own / A_CAMPAIGN + 1),
            Self::FIRST_QUICK => (SlotKind::Quick, own / A_CAMPAIGN + 1),
            Self::FIRST_FURTHEST => (SlotKind::Furthest, own / A_CAMPAIGN + 1),
            _ => (SlotKind::Named, own),
        };
        Some(Self { slot: SaveSlot::new(kind, number.try_into().ok()?)?, backup })
    }

    pub fn number(self) -> i64 {
        let number = i64::from(self.slot.number());
        let own = match self.slot.kind() {
            SlotKind::Named => number,
            SlotKind::Auto => Self::FIRST_AUTO + (number - 1) * A_CAMPAIGN,
            SlotKind::Quick => Self::FIRST_QUICK + (number - 1) * A_CAMPAIGN,
            SlotKind::Furthest => Self::FIRST_FURTHEST + (number - 1) * A_CAMPAIGN,
        };
        own + self.backup as i64 * A_BACKUP
    }

    pub fn path(self, folder: &SaveFolder) -> PathBuf {
        let backup = |index: usize| folder.backup_paths(self.slot)[index].clone();
        self.backup.checked_sub(1).map_or_else(|| folder.path(self.slot), backup)
    }
}
