//! Two copies of the game would undo each other's files, so only one may have the user folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use super::Draft;

const FILE: &str = "lock";

/// The system lets go of it when it is dropped or its process ends, so it is never stale.
pub struct Lock {
    _file: File,
}

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("another copy of the game is running")]
    Taken,
    #[error(transparent)]
    Unwritable(#[from] io::Error),
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self, LockError> {
        let path = folder.join(FILE);
        fs::create_dir_all(folder)?;
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        // Any other error is of a file system that has no locks, where the game must still run.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(LockError::Taken);
        }
        // An old file may be writable in a folder that takes no new one.
        Draft::of(&path, io::empty())?;
        Ok(Self { _file: file })
    }
}
