//! What a player does to the library. A change that cannot be written is not made.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use suns_base::{Fault, Faults, disk, message};
use suns_game::content::PackStamp;
use suns_storage::file::Stored;

use super::{Entry, Library, full};
use crate::Pack;
use crate::list::{self, List};
use crate::role::MANIFEST;

/// A removed folder goes here, since it may be an author's only copy.
const REMOVED: &str = ".removed";

#[derive(Debug)]
pub enum ImportError {
    Refused(Faults),
    /// The library has a pack of this id, and replacing it was not asked for.
    Taken {
        old: Box<PackStamp>,
        new: Box<PackStamp>,
    },
    Unwritten(io::Error),
}

impl Library {
    /// Copies the pack at `path` into the library and turns it on. Gives its id.
    pub fn import(&mut self, path: &Path, replace: bool) -> Result<String, ImportError> {
        let pack = Pack::read(path).map_err(ImportError::Refused)?;
        let place = self.admit(&pack, replace)?;
        let id = pack.id().to_owned();
        self.store(pack, place).map_err(ImportError::Unwritten)?;
        Ok(id)
    }

    pub fn set_on(&mut self, key: &str, on: bool) -> io::Result<()> {
        let place = self.place_of(key)?;
        self.change(|entries| entries[place].on = on)
    }

    /// Moves a pack so many places on, or as far as there is room. A later pack wins.
    pub fn shift(&mut self, key: &str, steps: isize) -> io::Result<()> {
        let from = self.place_of(key)?;
        let to = from.saturating_add_signed(steps).min(self.entries.len() - 1);
        self.change(|entries| {
            let entry = entries.remove(from);
            entries.insert(to, entry);
        })
    }

    pub fn remove(&mut self, key: &str) -> io::Result<()> {
        let place = self.place_of(key)?;
        let bundled = || message!("a pack that comes with the game cannot be removed");
        self.discard(self.entries[place].path.as_ref().ok_or_else(bundled)?)?;
        self.entries.remove(place);
        self.review();
        Ok(())
    }

    /// Where the pack would go in the order, if it may.
    fn admit(&self, pack: &Pack, replace: bool) -> Result<usize, ImportError> {
        let refuse = |fault: Fault| Err(ImportError::Refused(fault.into()));
        let place = self.place_of(pack.id()).unwrap_or(self.entries.len());
        let old = self.entries.get(place);
        if old.is_some_and(|old| old.path.is_none()) {
            let cause = message!("`{id}` is a pack that comes with the game", id = pack.id());
            return refuse(Fault::new(MANIFEST, "id", cause));
        }
        if old.is_none() && self.is_full() {
            return refuse(full(pack.id()));
        }
        let before = self.entries[..place].iter().filter(|entry| entry.on);
        let (below, _) = self.compose(&self.base, before.map(|entry| entry.key.as_str()));
        pack.lay_over(&below).map_err(ImportError::Refused)?;
        match self.find(pack.id()).filter(|_| !replace) {
            Some(old) => Err(ImportError::Taken {
                old: old.manifest.stamp().into(),
                new: pack.manifest.stamp().into(),
            }),
            None => Ok(place),
        }
    }

    fn store(&mut self, pack: Pack, place: usize) -> io::Result<()> {
        let old = self.entries.get(place).and_then(|old| old.path.clone());
        let path = old.clone().filter(|old| old.is_file()).unwrap_or_else(|| {
            // The prefix keeps an id such as `con` clear of Windows' device names.
            free_path(&self.folder, &format!("pack-{}", pack.id()), ".zip")
        });
        disk::write_bytes(&path, &pack.files().to_zip()?)?;
        if let Some(old) = old.filter(|old| *old != path) {
            self.discard(&old)?;
        }
        let entry = Entry { on: true, ..Entry::of(Arc::new(pack), Some(path)) };
        self.change(|entries| match entries.get_mut(place) {
            Some(old) => *old = entry,
            None => entries.push(entry),
        })
    }

    fn discard(&self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return disk::remove(path);
        }
        let bin = self.folder.join(REMOVED);
        fs::create_dir_all(&bin)?;
        disk::rename(
            path,
            &free_path(&bin, &path.file_name().unwrap_or_default().to_string_lossy(), ""),
        )
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Entry>)) -> io::Result<()> {
        let mut entries = self.entries.clone();
        change(&mut entries);
        let choice = |entry: &Entry| list::Choice { id: entry.key.clone(), on: entry.on };
        let path = self.folder.join(list::FILE);
        // One that has been mended since it was read holds choices that this list lacks.
        if self.list_fault.is_some() || List::read(&path).is_err() {
            disk::keep(&path)?;
        }
        disk::write(&path, &List::of(entries.iter().map(choice).collect()))?;
        (self.entries, self.list_fault) = (entries, None);
        self.review();
        Ok(())
    }

    fn place_of(&self, key: &str) -> io::Result<usize> {
        let place = self.entries.iter().position(|entry| entry.key == key);
        place.ok_or_else(|| {
            io::Error::new(io::ErrorKind::NotFound, message!("there is no such pack"))
        })
    }
}

/// A name in `folder` that nothing has yet.
fn free_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}{ending}"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    path
}
