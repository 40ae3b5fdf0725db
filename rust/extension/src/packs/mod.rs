//! `PackLibrary`: the player's packs, and the pictures, sound and words of those in use.

mod bundled;
mod decode;
mod presenting;
mod views;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use godot::prelude::*;
use suns_base::Faults;
use suns_game::Content;
use suns_packs::{Library, Pack};

use self::presenting::Presented;
use self::views::{PackImport, PackView};
use crate::content::{self, LazyContent};
use crate::convert::{array, system_path};
use crate::text::files::io_message;
use crate::text::{self};

/// The packs that come with the game and those in `folder`. They are read on first use. Each method
/// that changes them returns a translated message that names the cause of a failure, or "".
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct PackLibrary {
    /// Where imported packs are kept, with the list of their order.
    #[var(set = set_folder)]
    #[init(val = "user://packs".into())]
    folder: GString,
    bundled: Option<Vec<Arc<Pack>>>,
    opened: Option<Opened>,
    /// The library lives as long as the game, and so spares every new game the parsing.
    own_content: LazyContent,
    presented: Presented,
    /// By a pack's id, where it was imported from since the game started.
    origins: BTreeMap<String, PathBuf>,
    base: Base<RefCounted>,
}

struct Opened {
    library: Library,
    base: Arc<Content>,
    /// By the ids of the packs over `base`.
    composed: BTreeMap<Vec<String>, Arc<Content>>,
}

#[godot_api]
impl PackLibrary {
    /// Other packs' pictures, sound and words are in use; see `present`.
    #[signal]
    fn presented();

    /// Sets `folder`, and forgets what was read from the last one.
    #[func]
    fn set_folder(&mut self, folder: GString) {
        (self.folder, self.opened, self.origins) = (folder, None, BTreeMap::new());
    }

    /// Reads `folder` again, for packs that were put there or edited by hand.
    #[func]
    fn reload(&mut self) {
        self.opened = None;
    }

    /// Every pack in its order, refused ones too.
    #[func]
    fn list(&mut self) -> Array<Gd<PackView>> {
        array(self.library().into_iter().flat_map(Library::entries).map(PackView::of))
    }

    /// Why the order and the switches could not be read, translated, or "".
    #[func]
    fn list_fault(&mut self) -> GString {
        let fault = self.library().and_then(Library::list_fault).map(text::fault);
        (&fault.unwrap_or_default()).into()
    }

    /// The packs that are on and can be played, in order.
    #[func]
    pub fn enabled_ids(&mut self) -> PackedStringArray {
        self.library().into_iter().flat_map(Library::enabled).map(|pack| pack.id().into()).collect()
    }

    /// Why these packs cannot be played together, translated, a line each; or "".
    #[func]
    pub fn faults_of(&mut self, ids: PackedStringArray) -> GString {
        let ids = strings(&ids);
        let faults = self.open().map(|open| open.library.compose(&open.base, names(&ids)).1);
        (&text::faults(&Faults(faults.unwrap_or_default()))).into()
    }

    /// Checks the folder or zip at `path`, copies it into `folder` and turns it on. A pack with the
    /// same id gives way only if `replace` is true.
    #[func]
    fn import(&mut self, path: GString, replace: bool) -> Gd<PackImport> {
        Gd::from_object(self.import_from(system_path(&path), replace))
    }

    /// Whether a pack has been imported since the game started, so that `import_again` has work.
    #[func]
    fn has_imports(&self) -> bool {
        !self.origins.is_empty()
    }

    /// Reads `folder` again, and takes up the changes to each folder or zip that has been imported
    /// since the game started. A pack that is refused stays as it was. It returns the reasons.
    #[func]
    fn import_again(&mut self) -> PackedStringArray {
        self.reload();
        let imports = self.origins.clone().into_values().map(|path| self.import_from(path, true));
        let reasons = imports.flat_map(|outcome| [outcome.faults.to_vec(), vec![outcome.error]]);
        reasons.flatten().filter(|reason| !reason.is_empty()).collect()
    }

    /// Turns the pack with this `PackView.key` on or off.
    #[func]
    fn set_on(&mut self, key: GString, on: bool) -> GString {
        io_message(self.edit().map(|library| library.set_on(&key.to_string(), on)))
    }

    /// Moves a pack so many places later. Where packs differ, the later one wins.
    #[func]
    fn shift(&mut self, key: GString, steps: i32) -> GString {
        io_message(self.edit().map(|library| library.shift(&key.to_string(), steps as isize)))
    }

    /// Takes a pack out of `folder`.
    #[func]
    fn remove(&mut self, key: GString) -> GString {
        self.origins.remove(&key.to_string());
        io_message(self.edit().map(|library| library.remove(&key.to_string())))
    }
}

impl PackLibrary {
    pub fn library(&mut self) -> Option<&Library> {
        self.open().map(|open| &open.library)
    }

    /// The game's own content with those of these packs over it that can be had.
    pub fn content(&mut self, ids: Vec<String>) -> Option<Arc<Content>> {
        let Opened { library, base, composed } = self.open()?;
        let compose = |ids: &Vec<String>| library.compose(base, names(ids)).0;
        Some(Arc::clone(composed.entry(ids).or_insert_with_key(compose)))
    }

    fn import_from(&mut self, path: PathBuf, replace: bool) -> PackImport {
        let outcome = self.edit().map(|library| library.import(&path, replace));
        if let Some(Ok(id)) = &outcome {
            self.origins.insert(id.clone(), path);
        }
        outcome.map(PackImport::of).unwrap_or_default()
    }

    fn edit(&mut self) -> Option<&mut Library> {
        let open = self.open()?;
        open.composed.clear();
        Some(&mut open.library)
    }

    /// `None` if the game's own content is broken, which the boot screen tells.
    fn open(&mut self) -> Option<&mut Opened> {
        if self.opened.is_none() {
            let mut as_it_is_now = LazyContent::default();
            let base = as_it_is_now.get(content::DEFAULT_DIR)?;
            self.own_content = as_it_is_now;
            let bundled = self.bundled.get_or_insert_with(bundled::read_all);
            let library = Library::open(system_path(&self.folder), bundled, Arc::clone(&base));
            self.opened = Some(Opened { library, base, composed: BTreeMap::new() });
        }
        self.opened.as_mut()
    }
}

pub fn strings(ids: &PackedStringArray) -> Vec<String> {
    ids.as_slice().iter().map(GString::to_string).collect()
}

pub fn names(ids: &[String]) -> impl Iterator<Item = &str> {
    ids.iter().map(String::as_str)
}
