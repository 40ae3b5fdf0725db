//! The one unfinished run of a mode that has no slots. Its backup is only one write behind, so that
//! it guards against damage and offers no way back.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::disk::{self, Draft};
use suns_base::json::MAX_FILE_BYTES;
use suns_base::{Fault, message};
use suns_game::Content;
use suns_game::state::Mode;

use super::Save;
use crate::file::{SaveError, Stored, file_name};

#[derive(Clone)]
pub struct RunFile {
    path: PathBuf,
    mode: Mode,
    content: Arc<Content>,
}

/// A run as it was read.
pub struct StoredRun {
    pub save: Save,
    pub path: PathBuf,
    /// The run's own file could not be read.
    pub from_backup: bool,
}

impl RunFile {
    pub fn new(path: PathBuf, mode: Mode, content: Arc<Content>) -> Self {
        Self { path, mode, content }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn backup_path(&self) -> PathBuf {
        self.path.with_extension("backup.json")
    }

    /// The run, from its backup if need be. It changes no file.
    pub fn read(&self) -> Result<Option<StoredRun>, SaveError> {
        match self.read_from(&self.path) {
            // A newer game has played on, so the backup would be a way back.
            found @ (Ok(Some(_)) | Err(SaveError::TooNew { .. })) => found,
            Ok(None) => self.read_from(&self.backup_path()),
            Err(fault) => self.read_from(&self.backup_path()).ok().flatten().ok_or(fault).map(Some),
        }
    }

    /// As [`Self::read`], before a first write: what cannot be played on is kept apart, so that it
    /// is neither lost nor made a backup.
    pub fn salvage(&self) -> Result<Option<Save>, SaveError> {
        let mut sound = None;
        for path in [self.backup_path(), self.path.clone()] {
            match self.read_from(&path) {
                Ok(found) => sound = found.or(sound),
                Err(_) => disk::keep(&path)
                    .and_then(|()| remove_target(&path))
                    .map_err(|source| SaveError::io(&path, source))?,
            }
        }
        Ok(sound.map(|run| run.save))
    }

    /// What was there becomes the backup.
    pub fn write(&self, save: &Save) -> Result<(), SaveError> {
        self.replace(save, |backup| {
            if self.path.exists() {
                // The new save matters more than a backup of the old one.
                disk::remove(backup).and_then(|()| disk::preserve(&self.path, backup)).ok();
            }
            Ok(())
        })
    }

    /// For a run that has ended. No backup of it outlasts the end.
    pub fn write_last(&self, save: &Save) -> Result<(), SaveError> {
        self.replace(save, disk::remove)
    }

    /// The backup goes first, or a kill could leave it to be offered.
    pub fn remove(&self) -> Result<(), SaveError> {
        let removed = disk::remove(&self.backup_path()).and_then(|()| remove_target(&self.path));
        removed.map_err(|source| SaveError::io(&self.path, source))
    }

    fn replace(
        &self,
        save: &Save,
        see_to_backup: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), SaveError> {
        let replace = || {
            // With no spacing, since it may be written every few seconds.
            let text = save.to_bytes();
            if text.len() > MAX_FILE_BYTES {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let draft = Draft::of(&self.path, &text[..])?;
            see_to_backup(&self.backup_path())?;
            draft.commit()
        };
        replace().map_err(|source| SaveError::io(&self.path, source))
    }

    fn read_from(&self, path: &Path) -> Result<Option<StoredRun>, SaveError> {
        let Some(save) = Save::read_if_there(path)? else { return Ok(None) };
        let file = file_name(path);
        if save.state.mode != self.mode {
            return Err(Fault::new(file, "", message!("this is a game of another mode")).into());
        }
        save.clone().open(Arc::clone(&self.content), &file)?;
        Ok(Some(StoredRun { save, path: path.to_owned(), from_backup: path != self.path }))
    }
}

/// A link stays, for the next run.
fn remove_target(path: &Path) -> io::Result<()> {
    disk::remove(&disk::follow_links(path)?)
}
