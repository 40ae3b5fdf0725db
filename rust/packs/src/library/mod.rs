//! The packs that a player has: those that come with the game, and those in the player's folder.
//! Each is judged over the packs before it that are on, since it may build on them.

mod changes;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::{Fault, Faults, message};
use suns_game::Content;
use suns_game::content::PackStamp;
use suns_storage::file::Stored;

use crate::Pack;
use crate::list::{self, List};
use crate::role::{MANIFEST, is_clutter};

pub use changes::ImportError;

/// The one pack that is on before the player has chosen anything.
pub const MAIN_CAMPAIGN: &str = "campaign";

#[derive(Clone)]
pub struct Entry {
    /// The pack's id. A file that is no pack, or a second pack of one id, goes by `/` and its name.
    pub key: String,
    pub pack: Option<Arc<Pack>>,
    /// `None` for a pack that comes with the game.
    pub path: Option<PathBuf>,
    /// The player's wish. A pack with faults stays out of play all the same.
    pub on: bool,
    pub faults: Vec<Fault>,
    pub notes: Vec<Fault>,
}

impl Entry {
    /// The pack, if it can be played.
    pub fn sound(&self) -> Option<&Arc<Pack>> {
        self.pack.as_ref().filter(|_| self.faults.is_empty())
    }

    fn of(pack: Arc<Pack>, path: Option<PathBuf>) -> Self {
        let (key, on) = (pack.id().to_owned(), pack.id() == MAIN_CAMPAIGN);
        Self { key, pack: Some(pack), path, on, faults: Vec::new(), notes: Vec::new() }
    }
}

pub struct Library {
    folder: PathBuf,
    base: Arc<Content>,
    entries: Vec<Entry>,
    list_fault: Option<Fault>,
}

impl Library {
    /// It never fails: what cannot be used is listed with its reasons.
    pub fn open(folder: impl Into<PathBuf>, bundled: &[Arc<Pack>], base: Arc<Content>) -> Self {
        let entries = bundled.iter().map(|pack| Entry::of(Arc::clone(pack), None)).collect();
        let mut library = Self { folder: folder.into(), base, entries, list_fault: None };
        library.entries.sort_by_key(|entry| !entry.on);
        for path in candidates(&library.folder) {
            library.entries.push(library.examine(path));
        }
        match List::read_if_there(&library.folder.join(list::FILE)) {
            Ok(list) => library.follow(&list.map_or_else(Vec::new, |list| list.packs)),
            Err(error) => library.list_fault = error.faults().0.into_iter().next(),
        }
        library.review();
        library
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Why the player's order and switches could not be read.
    pub fn list_fault(&self) -> Option<&Fault> {
        self.list_fault.as_ref()
    }

    /// The packs that are on and sound, in order.
    pub fn enabled(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.entries.iter().filter(|entry| entry.on).filter_map(Entry::sound)
    }

    pub fn find(&self, id: &str) -> Option<&Arc<Pack>> {
        self.entries.iter().find(|entry| entry.key == id)?.pack.as_ref()
    }

    /// `base` with the packs of these ids over it, on or off, in the order given. It leaves out
    /// those that are missing or do not fit, and gives the reasons.
    pub fn compose<'a>(
        &self,
        base: &Arc<Content>,
        ids: impl IntoIterator<Item = &'a str>,
    ) -> (Arc<Content>, Vec<Fault>) {
        let (mut content, mut faults) = (Arc::clone(base), Vec::new());
        for id in ids.into_iter().take(PackStamp::MAX_PACKS) {
            if content.packs.iter().any(|pack| pack.id.as_str() == id) {
                continue;
            }
            let Some(pack) = self.find(id) else {
                faults.push(Fault::new(id, "", message!("there is no such pack")));
                continue;
            };
            match pack.verdict(&content) {
                Ok((laid, _)) => content = laid,
                Err(found) => faults.extend(pack.blame(found).0),
            }
        }
        (content, faults)
    }

    fn examine(&self, path: PathBuf) -> Entry {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let read = if self.is_full() { Err(full(&name).into()) } else { Pack::read(&path) };
        let faults = match read {
            Ok(pack) if self.find(pack.id()).is_none() => {
                return Entry::of(pack.into(), Some(path));
            }
            Ok(pack) => {
                let cause = message!("another pack has the id `{id}`", id = pack.id());
                vec![Fault::new(MANIFEST, "id", cause)]
            }
            Err(Faults(faults)) => faults,
        };
        let key = format!("/{name}");
        Entry { key, pack: None, path: Some(path), on: false, faults, notes: Vec::new() }
    }

    fn is_full(&self) -> bool {
        self.entries.iter().filter(|entry| entry.pack.is_some()).count() >= PackStamp::MAX_PACKS
    }

    /// Packs that the list does not know go last.
    fn follow(&mut self, choices: &[list::Choice]) {
        let place = |entry: &Entry| choices.iter().position(|choice| choice.id == entry.key);
        self.entries.sort_by_cached_key(|entry| place(entry).unwrap_or(usize::MAX));
        for entry in &mut self.entries {
            entry.on = place(entry).map_or(entry.on, |place| choices[place].on);
        }
    }

    fn review(&mut self) {
        let mut below = Arc::clone(&self.base);
        for entry in &mut self.entries {
            match entry.pack.as_ref().map(|pack| pack.verdict(&below)) {
                Some(Ok((content, notes))) => {
                    (entry.faults, entry.notes) = (Vec::new(), notes);
                    if entry.on {
                        below = content;
                    }
                }
                Some(Err(Faults(faults))) => (entry.faults, entry.notes) = (faults, Vec::new()),
                None => {}
            }
        }
    }
}

fn full(name: &str) -> Fault {
    Fault::new(name, "", message!("there are {most} packs already", most = PackStamp::MAX_PACKS))
}

/// The folders and archives in the player's folder, by name. One that is no zip is refused with advice.
fn candidates(folder: &Path) -> Vec<PathBuf> {
    let is_candidate = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_archive = [".zip", ".7z", ".rar"].iter().any(|ending| name.ends_with(ending));
        !is_clutter(&format!("/{name}")) && (is_archive || entry.path().is_dir())
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.filter(is_candidate).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
