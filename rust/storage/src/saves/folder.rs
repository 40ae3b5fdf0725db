//! The folder of a player's saves. A slot's file is only ever replaced by a rename, so a kill at
//! any instant leaves the new save or the one before it.
//!
//! Each campaign has slots of its own for its autosave and quick save: those that hold it already,
//! or else the first that are free. So playing one campaign never touches another's files.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use suns_base::disk;
use suns_base::disk::Draft;
use suns_game::Content;

use super::history::History;
use super::order::{ORDER_FILE, Order};
use super::{BACKUPS, CampaignId, Save, SaveName, SaveSlot, SlotKind, Thumbnail};
use crate::file::{SaveError, Stored, file_name};

const BACKUP_FOLDER: &str = "backups";

pub struct SaveFolder {
    path: PathBuf,
    room: Option<usize>,
}

impl SaveFolder {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { path: folder.into(), room: None }
    }

    /// Rehearses a disk that fills up: each write of a save fails after this many bytes.
    #[must_use]
    pub fn with_room(self, room: Option<usize>) -> Self {
        Self { room, ..self }
    }

    pub fn path(&self, slot: SaveSlot) -> PathBuf {
        self.path.join(format!("{slot}.json"))
    }

    /// Where the slot's backups are or would be, the newest first.
    pub fn backup_paths(&self, slot: SaveSlot) -> [PathBuf; BACKUPS] {
        let name = |index: usize| format!("{slot}.{}.json", index + 1);
        std::array::from_fn(|index| self.path.join(BACKUP_FOLDER).join(name(index)))
    }

    /// Whether the slot has a save, or at least a backup of one.
    pub fn holds(&self, slot: SaveSlot) -> bool {
        self.files(slot).any(|path| path.exists())
    }

    /// The slots that hold something, the one that was written last first.
    pub fn slots(&self) -> Vec<SaveSlot> {
        let listing = |folder| fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
        let mut unlisted: BTreeSet<SaveSlot> = (listing("").chain(listing(BACKUP_FOLDER)))
            .filter_map(|file| SaveSlot::parse(file.file_name().to_str()?.split('.').next()?))
            .collect();
        unlisted.retain(|slot| self.holds(*slot));
        let mut slots = self.order().map_or_else(Vec::new, |order| order.slots());
        slots.retain(|slot| unlisted.remove(slot));

        // These were copied in, or are older than the list. A game ends with an autosave, so those
        // come first; only among the rest do the files' dates decide.
        let mut unlisted = Vec::from_iter(unlisted);
        unlisted.sort_by_cached_key(|slot| {
            let date = self.path(*slot).metadata().and_then(|file| file.modified()).ok();
            (slot.kind() != SlotKind::Auto, slot.kind() == SlotKind::Furthest, Reverse(date))
        });
        slots.extend(unlisted);
        slots
    }

    /// The first slot of this kind that holds nothing.
    pub fn free_slot(&self, kind: SlotKind) -> Option<SaveSlot> {
        SaveSlot::all_of(kind).find(|slot| !self.holds(*slot))
    }

    /// Whose the slot is. If its save cannot be read, the newest backup that can tells.
    pub fn campaign_of(&self, slot: SaveSlot) -> Option<CampaignId> {
        self.files(slot).find_map(|path| Some(Save::read(&path).ok()?.campaign))
    }

    /// The campaign's own slot of this kind, or else a free one.
    pub fn slot_for(&self, kind: SlotKind, campaign: &CampaignId) -> Option<SaveSlot> {
        let mut held = self.slots().into_iter().filter(|slot| slot.kind() == kind);
        let own = held.find(|slot| self.campaign_of(*slot).as_ref() == Some(campaign));
        own.or_else(|| self.free_slot(kind))
    }

    /// Puts `save` in `slot`. What was there becomes a backup, or is kept apart if it is unreadable.
    /// A save that would not load is refused.
    pub fn store(
        &self,
        slot: SaveSlot,
        save: &Save,
        content: &Arc<Content>,
    ) -> Result<(), SaveError> {
        save.clone().open(Arc::clone(content), &file_name(&self.path(slot)))?;
        let history = History { folder: self, slot, content };
        let replace = || {
            // Nothing moves until the new save is safely on the disk.
            let draft = self.draft(slot, save)?;
            let overtaken = history.make_way_for(save)?;
            draft.commit()?;
            // It does no harm if it stays.
            overtaken.map(|furthest| self.delete(furthest));
            Ok(())
        };
        replace().map_err(|source| SaveError::io(&self.path(slot), source))?;
        // The game is saved, whether or not Continue will pick it.
        self.put_first(slot).ok();
        Ok(())
    }

    pub fn rename(&self, slot: SaveSlot, name: SaveName) -> Result<(), SaveError> {
        self.relabel(slot, |save| save.name = name)
    }

    pub fn set_thumbnail(&self, slot: SaveSlot, thumbnail: Thumbnail) -> Result<(), SaveError> {
        self.relabel(slot, |save| save.thumbnail = thumbnail)
    }

    /// Removes the save and its backups, the save last.
    pub fn delete(&self, slot: SaveSlot) -> Result<(), SaveError> {
        let remove = |path: PathBuf| disk::remove(&path).map_err(|why| SaveError::io(&path, why));
        self.files(slot).rev().try_for_each(remove)
    }

    /// The slot's save and then its backups.
    pub(super) fn files(&self, slot: SaveSlot) -> impl DoubleEndedIterator<Item = PathBuf> {
        [self.path(slot)].into_iter().chain(self.backup_paths(slot))
    }

    fn order(&self) -> Option<Order> {
        Order::read(&self.path.join(ORDER_FILE)).ok()
    }

    fn put_first(&self, slot: SaveSlot) -> Result<(), SaveError> {
        let others = self.slots().into_iter().filter(|other| *other != slot);
        let order = Order::of([slot].into_iter().chain(others));
        if self.order().as_ref() == Some(&order) {
            return Ok(());
        }
        order.write(&self.path.join(ORDER_FILE))
    }

    /// The game stays as it is, so this makes no backup and leaves the order.
    fn relabel(&self, slot: SaveSlot, change: impl FnOnce(&mut Save)) -> Result<(), SaveError> {
        let path = self.path(slot);
        let mut save = Save::read(&path)?;
        change(&mut save);
        self.draft(slot, &save).and_then(Draft::commit).map_err(|why| SaveError::io(&path, why))
    }

    fn draft(&self, slot: SaveSlot, save: &Save) -> io::Result<Draft> {
        let text = disk::encode(save)?;
        let fits = self.room.map_or(text.len(), |room| room.min(text.len()));
        let draft = Draft::of(&self.path(slot), &text[..fits])?;
        if fits < text.len() { Err(ErrorKind::StorageFull.into()) } else { Ok(draft) }
    }
}
