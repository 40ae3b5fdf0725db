//! The one way to the player's files.
//!
//! A file is replaced whole or not at all, through any symbolic link that leads to it. One that
//! cannot be read is [kept](keep) before it is replaced. A [`Lock`] bars a second copy of the game.

mod keep;
mod lock;
mod retry;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;

pub use keep::{keep, kept_path};
pub use lock::{Lock, LockError};
use retry::retry;

use crate::json::MAX_FILE_BYTES;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Reads no more of a file than it takes to know that it is too large.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    retry(|| File::open(path))?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`write_bytes`], for a value in JSON.
pub fn write(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_bytes(path, &encode(value)?)
}

/// Replaces the file whole or not at all, and syncs it to the disk.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::of(path, bytes)?.commit()
}

/// Makes `to` appear whole or not at all.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    Draft::of(to, retry(|| File::open(from))?)?.commit()
}

/// As [`copy`] to a free name, for a file that is about to be replaced.
pub fn preserve(from: &Path, to: &Path) -> io::Result<()> {
    // A hard link costs no writing, but needs its folder, on a file system that has links.
    fs::hard_link(follow_links(from)?, to).or_else(|_| copy(from, to))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to))
}

/// No file is no error. Of a link it removes only the link.
pub fn remove(path: &Path) -> io::Result<()> {
    match retry(|| fs::remove_file(path)) {
        Err(error) if is_absent(&error) => Ok(()),
        outcome => outcome,
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Where `path` leads. Unlike `canonicalize`, this works before the file is there.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    // The system has words for a ring of links.
    fs::canonicalize(path)
}

/// Refuses what could not be read back for its size.
pub fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut text = serde_json::to_vec_pretty(value)?;
    text.push(b'\n');
    if text.len() > MAX_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(text)
}

/// A file's next contents, safe on the disk beside it. A draft that is dropped is removed.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn of(path: &Path, mut contents: impl Read) -> io::Result<Self> {
        let target = follow_links(path)?;
        let name = target.file_name().ok_or(ErrorKind::IsADirectory)?.display();
        // The name is always the same, so the next write clears up after one that was killed.
        let draft = Self { path: target.with_file_name(format!(".{name}.draft")), target };
        fs::create_dir_all(draft.folder())?;
        remove(&draft.path)?;
        let mut file = File::create_new(&draft.path)?;
        if let Some(old) = draft.target.metadata().ok().filter(fs::Metadata::is_file) {
            // Some file systems have no modes.
            file.set_permissions(old.permissions()).ok();
        }
        io::copy(&mut contents, &mut file)?;
        file.sync_all()?;
        Ok(draft)
    }

    pub fn commit(self) -> io::Result<()> {
        rename(&self.path, &self.target)?;
        // This makes the rename outlast a power cut, on systems that can open a folder.
        File::open(self.folder()).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
