//! `SaveStore`: the autosaves, the quick saves and the named slots, with their backups.

use std::path::Path;

use godot::prelude::*;
use suns_game::loading::PackChange;
use suns_storage::file::{SaveError, Stored, file_name};
use suns_storage::saves::{BACKUPS, Opened, Save, SaveFolder, SaveSlot, SlotKind, Thumbnail};

use super::address::Address;
use super::saves_info::{SaveInfo, Shelf};
use crate::content::{self, LazyContent};
use crate::convert::{array, error_text, system_path};
use crate::packs::PackLibrary;
use crate::simulation::Simulation;
use crate::text;
use crate::text::files::{content_names, explain, pack_name, parse_name};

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
    /// The slot that the last `write` went to.
    #[var(no_set)]
    written: i64,
    /// Where the listed saves' packs are looked for.
    #[var]
    packs: Option<Gd<PackLibrary>>,
    content: LazyContent,
    shelf: Shelf,
}

#[godot_api]
impl SaveStore {
    /// The first campaign's autosave. `own_slot` gives that of any other.
    #[constant]
    const AUTOSAVE: i64 = Address::FIRST_AUTO;
    /// The first campaign's quick save.
    #[constant]
    const QUICK_SAVE: i64 = Address::FIRST_QUICK;
    /// Slots 1 to this are the player's to name.
    #[constant]
    const NAMED_SLOTS: i64 = SaveSlot::NAMED as i64;

    /// The slots that hold something, readable or not, the one that was written last first.
    #[func]
    fn slots(&self) -> PackedInt64Array {
        self.save_folder().slots().into_iter().map(|slot| Address::of(slot).number()).collect()
    }

    /// Null if there is no such slot.
    #[func]
    fn info(&mut self, slot: i64) -> Option<Gd<SaveInfo>> {
        let address = Address::parse(slot)?;
        let mut info = self.describe(address);
        if info.exists && info.status.is_none() {
            let campaign = self.save_folder().campaign_of(address.slot);
            info.campaign = campaign.unwrap_or_default().as_str().into();
        }
        Some(Gd::from_object(info))
    }

    /// The slot's backups that can be loaded, the newest first.
    #[func]
    fn backups(&mut self, slot: i64) -> Array<Gd<SaveInfo>> {
        let Some(own) = Address::parse(slot) else { return Array::new() };
        let all = (1..=BACKUPS).map(|backup| self.describe(Address { backup, ..own }));
        array(all.filter(|backup| backup.status.is_some()))
    }

    /// The first named slot that is empty, or -1.
    #[func]
    fn free_slot(&self) -> i64 {
        self.save_folder().free_slot(SlotKind::Named).map_or(-1, |slot| Address::of(slot).number())
    }

    /// For `AUTOSAVE` or `QUICK_SAVE`, the slot that the game in `simulation` has for it, or will
    /// get. A named slot stands for itself.
    #[func]
    fn own_slot(&self, slot: i64, simulation: Gd<Simulation>) -> i64 {
        let kind = Address::parse(slot).map(|address| address.slot.kind());
        kind.filter(|kind| *kind != SlotKind::Named)
            .and_then(|kind| self.save_folder().slot_for(kind, simulation.bind().campaign()))
            .map_or(slot, |own| Address::of(own).number())
    }

    /// Why a save cannot have this name, or "".
    #[func]
    fn name_fault(name: GString) -> GString {
        error_text(parse_name(&name).map(drop))
    }

    /// Saves into `own_slot`, so that no campaign ever replaces the autosave of another.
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
        let slot = self.own_slot(slot, simulation.clone());
        self.written = slot;
        let simulation = simulation.bind();
        let game = simulation.game().zip(simulation.to_save());
        error_text(game.ok_or_else(|| text::tr("error.no_game")).and_then(|(game, mut save)| {
            save.name = parse_name(&name)?;
            save.thumbnail = Thumbnail::from_jpeg(thumbnail.as_slice());
            self.change(slot, |folder, slot| folder.store(slot, &save, game.content()))
        }))
    }

    #[func]
    fn rename(&mut self, slot: i64, name: GString) -> GString {
        error_text(
            parse_name(&name)
                .and_then(|name| self.change(slot, |folder, slot| folder.rename(slot, name))),
        )
    }

    #[func]
    fn set_thumbnail(&mut self, slot: i64, thumbnail: PackedByteArray) -> GString {
        let thumbnail = Thumbnail::from_jpeg(thumbnail.as_slice());
        error_text(self.change(slot, |folder, slot| folder.set_thumbnail(slot, thumbnail)))
    }

    /// Removes the slot's save and its backups.
    #[func]
    fn delete(&mut self, slot: i64) -> GString {
        error_text(self.change(slot, SaveFolder::delete))
    }

    /// Replaces the game in `simulation`, which is left as it was if the save cannot be loaded.
    /// `address` is a slot, or a backup's `SaveInfo.address`.
    #[func(gd_self)]
    fn read(this: Gd<Self>, address: i64, simulation: Gd<Simulation>) -> GString {
        let folder = this.bind().save_folder();
        let path = Address::parse(address).map(|at| at.path(&folder)).ok_or_else(no_such_slot);
        error_text(path.and_then(|path| load(this, &path, simulation)))
    }

    /// As `read`, from any file.
    #[func(gd_self)]
    fn read_file(this: Gd<Self>, path: GString, simulation: Gd<Simulation>) -> GString {
        error_text(load(this, &system_path(&path), simulation))
    }
}

impl SaveStore {
    fn save_folder(&self) -> SaveFolder {
        SaveFolder::new(system_path(&self.folder)).with_room(self.room.try_into().ok())
    }

    fn describe(&mut self, address: Address) -> SaveInfo {
        let folder = self.save_folder();
        let content = self.content.get(content::DEFAULT_DIR).filter(|_| folder.holds(address.slot));
        let describe =
            |base| self.shelf.describe(&address.path(&folder), &base, self.packs.as_mut());
        SaveInfo {
            slot: Address::of(address.slot).number(),
            backup: address.backup as i64,
            address: address.number(),
            kind: <&str>::from(address.slot.kind()).into(),
            number: address.slot.number().into(),
            ..content.map(describe).unwrap_or_default()
        }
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
        let own = Address::parse(slot).filter(|own| own.backup == 0).ok_or_else(no_such_slot)?;
        let folder = self.save_folder();
        // A file system's dates may be too coarse to show the change.
        for backup in 0..=BACKUPS {
            self.shelf.forget(&Address { backup, ..own }.path(&folder));
        }
        change(&folder, own.slot).map_err(|error| explain(&error))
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
    simulation.bind_mut().resume(opened.game, opened.campaign);
    Ok(())
}

fn no_such_slot() -> String {
    text::tr("refusal.no_such_slot")
}
