//! `SaveStore`: the autosave, the quick save and the named slots, with their backups.

use std::path::{Path, PathBuf};

use godot::classes::Time;
use godot::prelude::*;
use suns_sim::storage::{
    BACKUPS, Opened, PackChange, Save, SaveError, SaveFolder, SaveSlot, Thumbnail,
};

use super::saves_info::{SaveInfo, Shelf, file_name};
use super::saves_text::{content_names, explain, pack_name, parse_name};
use super::system_path;
use crate::content::{self, LazyContent};
use crate::convert::array;
use crate::packs::PackLibrary;
use crate::simulation::Simulation;
use crate::text;

/// A backup's address is its slot, and this for each step back.
const ADDRESSES_A_BACKUP: i64 = 1000;

/// Each method that can fail returns a translated message that names the cause, or "".
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct SaveStore {
    #[var]
    #[init(val = "user://saves".into())]
    folder: GString,
    /// Rehearses a disk that fills up: unless negative, each write fails after this many bytes.
    #[var]
    #[init(val = -1)]
    room: i64,
    /// The names of the content that the last load found gone, and set things aside for.
    #[var(no_set)]
    gone: PackedStringArray,
    /// The names of the content that the last load found back, and gave things back for.
    #[var(no_set)]
    returned: PackedStringArray,
    /// The names of the packs that the last load found in another version.
    #[var(no_set)]
    updated: PackedStringArray,
    /// Where the listed saves' packs are looked for.
    #[var]
    packs: Option<Gd<PackLibrary>>,
    content: LazyContent,
    shelf: Shelf,
}

#[godot_api]
impl SaveStore {
    #[constant]
    const AUTOSAVE: i64 = SaveSlot::AUTO.number();
    #[constant]
    const QUICK_SAVE: i64 = SaveSlot::QUICK.number();
    /// Slots 1 to this are the player's to name.
    #[constant]
    const NAMED_SLOTS: i64 = SaveSlot::NAMED as i64;

    /// Every slot, empty or not, by its number.
    #[func]
    fn list(&mut self) -> Array<Gd<SaveInfo>> {
        array(SaveSlot::all().map(|slot| self.describe(slot, 0)))
    }

    /// The slots that hold something, readable or not, the newest first.
    #[func]
    fn list_by_date(&mut self) -> Array<Gd<SaveInfo>> {
        let mut saves: Vec<_> = SaveSlot::all().map(|slot| self.describe(slot, 0)).collect();
        saves.retain(|save| save.exists);
        saves.sort_by(|a, b| {
            b.saved_at.total_cmp(&a.saved_at).then(b.modified_at.total_cmp(&a.modified_at))
        });
        array(saves)
    }

    /// Null if there is no such slot.
    #[func]
    fn info(&mut self, slot: i64) -> Option<Gd<SaveInfo>> {
        Some(Gd::from_object(self.describe(SaveSlot::new(slot)?, 0)))
    }

    /// The slot's backups that can be loaded, the newest first.
    #[func]
    fn backups(&mut self, slot: i64) -> Array<Gd<SaveInfo>> {
        let all =
            (1..=BACKUPS).filter_map(|backup| Some(self.describe(SaveSlot::new(slot)?, backup)));
        array(all.filter(|backup| backup.status.is_some()))
    }

    /// The first named slot that is empty, or -1.
    #[func]
    fn free_slot(&self) -> i64 {
        self.save_folder().free_slot().map_or(-1, SaveSlot::number)
    }

    /// Why a save cannot have this name, or "".
    #[func]
    fn name_fault(name: GString) -> GString {
        message(parse_name(&name).map(drop))
    }

    #[func]
    fn write(&mut self, slot: i64, simulation: Gd<Simulation>) -> GString {
        self.write_labelled(slot, simulation, GString::new(), PackedByteArray::new())
    }

    /// As `write`, with a name and a JPEG. A picture that is past the limits is left out.
    #[func]
    fn write_labelled(
        &mut self,
        slot: i64,
        simulation: Gd<Simulation>,
        name: GString,
        thumbnail: PackedByteArray,
    ) -> GString {
        let simulation = simulation.bind();
        let game = simulation.game().ok_or_else(|| text::tr("error.no_game"));
        message(game.and_then(|game| {
            let mut save = Save::of(game, Time::singleton().get_unix_time_from_system() as u64);
            save.name = parse_name(&name)?;
            save.thumbnail = Thumbnail::from_jpeg(thumbnail.as_slice());
            self.change(slot, |folder, slot| folder.store(slot, &save, game.content()))
        }))
    }

    #[func]
    fn rename(&mut self, slot: i64, name: GString) -> GString {
        message(
            parse_name(&name)
                .and_then(|name| self.change(slot, |folder, slot| folder.rename(slot, name))),
        )
    }

    #[func]
    fn set_thumbnail(&mut self, slot: i64, thumbnail: PackedByteArray) -> GString {
        let thumbnail = Thumbnail::from_jpeg(thumbnail.as_slice());
        message(self.change(slot, |folder, slot| folder.set_thumbnail(slot, thumbnail)))
    }

    /// Removes the slot's save and its backups.
    #[func]
    fn delete(&mut self, slot: i64) -> GString {
        message(self.change(slot, SaveFolder::delete))
    }

    /// Replaces the game in `simulation`, which is left as it was if the save cannot be loaded.
    /// `address` is a slot, or a backup's `SaveInfo.address`.
    #[func(gd_self)]
    fn read(this: Gd<Self>, address: i64, simulation: Gd<Simulation>) -> GString {
        let backup = (address / ADDRESSES_A_BACKUP) as usize;
        let slot = SaveSlot::new(address % ADDRESSES_A_BACKUP).filter(|_| backup <= BACKUPS);
        let path = slot.map(|slot| this.bind().path(slot, backup)).ok_or_else(no_such_slot);
        message(path.and_then(|path| load(this, &path, simulation)))
    }

    /// As `read`, from any file.
    #[func(gd_self)]
    fn read_file(this: Gd<Self>, path: GString, simulation: Gd<Simulation>) -> GString {
        message(load(this, &system_path(&path), simulation))
    }
}

impl SaveStore {
    fn save_folder(&self) -> SaveFolder {
        SaveFolder::new(system_path(&self.folder)).with_room(self.room.try_into().ok())
    }

    fn path(&self, slot: SaveSlot, backup: usize) -> PathBuf {
        let folder = self.save_folder();
        backup
            .checked_sub(1)
            .map_or(folder.path(slot), |index| folder.backup_paths(slot)[index].clone())
    }

    fn describe(&mut self, slot: SaveSlot, backup: usize) -> SaveInfo {
        let content =
            self.content.get(content::DEFAULT_DIR).filter(|_| self.save_folder().holds(slot));
        let path = self.path(slot, backup);
        let describe = |base| self.shelf.describe(&path, &base, self.packs.as_mut());
        let info = content.map(describe).unwrap_or_default();
        let (slot, backup) = (slot.number(), backup as i64);
        SaveInfo { slot, backup, address: slot + backup * ADDRESSES_A_BACKUP, ..info }
    }

    fn note_changes(&mut self, opened: &Opened) {
        let [mut gone, mut returned, mut updated] = <[PackedStringArray; 3]>::default();
        for change in &opened.pack_changes {
            match change {
                PackChange::Gone(pack) => gone.push(&pack_name(pack)),
                PackChange::Back(pack) => returned.push(&pack_name(pack)),
                PackChange::Updated { pack, .. } => updated.push(&pack_name(pack)),
            }
        }
        gone.extend_array(&content_names(&opened.gone));
        returned.extend_array(&content_names(&opened.returned));
        (self.gone, self.returned, self.updated) = (gone, returned, updated);
    }

    fn change(
        &mut self,
        slot: i64,
        change: impl FnOnce(&SaveFolder, SaveSlot) -> Result<(), SaveError>,
    ) -> Result<(), String> {
        let slot = SaveSlot::new(slot).ok_or_else(no_such_slot)?;
        // A file system's dates may be too coarse to show the change.
        for backup in 0..=BACKUPS {
            self.shelf.forget(&self.path(slot, backup));
        }
        change(&self.save_folder(), slot).map_err(|error| explain(&error))
    }
}

/// The store is not borrowed while the new game is announced, since a handler may save.
fn load(
    mut store: Gd<SaveStore>,
    path: &Path,
    mut simulation: Gd<Simulation>,
) -> Result<(), String> {
    let save = Save::read(path).map_err(|error| explain(&error))?;
    let content = simulation.bind_mut().content_for(&save.state.packs)?;
    let opened = save.open(content, &file_name(path)).map_err(|error| explain(&error))?;
    store.bind_mut().note_changes(&opened);
    simulation.bind_mut().play(opened.game);
    Ok(())
}

fn no_such_slot() -> String {
    text::tr("refusal.no_such_slot")
}

fn message(outcome: Result<(), String>) -> GString {
    (&outcome.err().unwrap_or_default()).into()
}
