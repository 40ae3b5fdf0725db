//! What becomes of a save that is replaced.
//!
//! It becomes its slot's first backup. The older two are spread out in play time, so that a burst of
//! autosaves leaves some history. Only saves that load take part: any other file is kept apart.
//!
//! Backups do not last, so a campaign's furthest point never depends on them. It is copied to a slot
//! of its own when the campaign goes back to an earlier save, and stays until it is overtaken.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::{Level, TICKS_PER_SECOND, disk};
use suns_game::Content;

use super::{CampaignId, Save, SaveFolder, SaveSlot, SlotKind};
use crate::file::Stored;

pub const BACKUPS: usize = 3;
/// The least ticks of play between the older backups of an autosave or a quick save.
pub const BACKUP_SPACING: u64 = 300 * TICKS_PER_SECOND as u64;

pub(super) struct History<'a> {
    pub folder: &'a SaveFolder,
    pub slot: SaveSlot,
    pub content: &'a Arc<Content>,
}

/// Where a save stands in its campaign.
struct Moment {
    campaign: CampaignId,
    furthest: Level,
    ticks: u64,
}

impl Moment {
    fn of(save: &Save) -> Self {
        let progress = &save.state.progress;
        let (furthest, ticks) = (progress.furthest, progress.record.ticks);
        Self { campaign: save.campaign.clone(), furthest, ticks }
    }

    fn is_ahead_of(&self, other: &Self) -> bool {
        (self.furthest, self.ticks) > (other.furthest, other.ticks)
    }
}

impl History<'_> {
    /// Sees to it that the slot's file may be replaced by `save`. Returns the campaign's furthest
    /// autosave if `save` has overtaken it.
    pub fn make_way_for(&self, save: &Save) -> io::Result<Option<SaveSlot>> {
        let (own, next) = (self.folder.path(self.slot), Moment::of(save));
        let Some((path, current)) = self.newest_that_loads()? else { return Ok(None) };
        let is_autosave = self.slot.kind() == SlotKind::Auto;
        if is_autosave && current.is_ahead_of(&next) {
            self.keep_as_furthest(&path, &current)?;
        }
        if path == own {
            // The new save matters more than a backup of the old one.
            self.rotate(&current).ok();
        }

        let furthest = (is_autosave && next.furthest > current.furthest)
            .then(|| self.folder.slot_for(SlotKind::Furthest, &next.campaign));
        let is_overtaken =
            |slot: &SaveSlot| self.moment_in(*slot).is_some_and(|old| old.furthest < next.furthest);
        Ok(furthest.flatten().filter(is_overtaken))
    }

    fn newest_that_loads(&self) -> io::Result<Option<(PathBuf, Moment)>> {
        for path in self.folder.files(self.slot) {
            if let Some(moment) = self.read_or_keep(&path)? {
                return Ok(Some((path, moment)));
            }
        }
        Ok(None)
    }

    fn rotate(&self, current: &Moment) -> io::Result<()> {
        let [first, second, third] = self.folder.backup_paths(self.slot);
        if let Some(newer) = self.read_or_keep(&first)? {
            let older = self.read_or_keep(&second)?;
            let moves_on = |older| !third.exists() || self.is_milestone(&newer, older, current);
            if older.as_ref().is_none_or(moves_on) {
                if older.is_some() {
                    self.let_go(&third, current)?;
                    disk::rename(&second, &third)?;
                }
                disk::rename(&first, &second)?;
            }
        }
        disk::remove(&first)?;
        disk::preserve(&self.folder.path(self.slot), &first)
    }

    /// Whether `save`, which came between `before` and `after`, is worth the oldest backup's place.
    fn is_milestone(&self, save: &Moment, before: &Moment, after: &Moment) -> bool {
        self.slot.kind() == SlotKind::Named
            || save.campaign != after.campaign
            || save.ticks.abs_diff(before.ticks) >= BACKUP_SPACING
    }

    /// The oldest backup may be all that is left of a campaign that had the slot before.
    fn let_go(&self, path: &Path, current: &Moment) -> io::Result<()> {
        let last = self.read_or_keep(path)?.filter(|last| last.campaign != current.campaign);
        last.filter(|last| self.slot_behind(last, SlotKind::Auto).is_some())
            .map_or(Ok(()), |last| self.keep_as_furthest(path, &last))
    }

    fn keep_as_furthest(&self, path: &Path, moment: &Moment) -> io::Result<()> {
        self.slot_behind(moment, SlotKind::Furthest)
            .map_or(Ok(()), |slot| disk::copy(path, &self.folder.path(slot)))
    }

    /// The slot of this kind for the campaign of `moment`, unless it holds a save that is as far on.
    fn slot_behind(&self, moment: &Moment, kind: SlotKind) -> Option<SaveSlot> {
        let slot = self.folder.slot_for(kind, &moment.campaign)?;
        self.moment_in(slot).is_none_or(|other| moment.is_ahead_of(&other)).then_some(slot)
    }

    fn moment_in(&self, slot: SaveSlot) -> Option<Moment> {
        Save::read(&self.folder.path(slot)).ok().as_ref().map(Moment::of)
    }

    /// `None` if there is no file, or one that does not load and now has a copy.
    fn read_or_keep(&self, path: &Path) -> io::Result<Option<Moment>> {
        let read = Save::read(path).and_then(|save| {
            let moment = Moment::of(&save);
            save.open(Arc::clone(self.content), "").map(|_| moment)
        });
        read.map(Some).or_else(|_| disk::keep(path).map(|()| None))
    }
}
