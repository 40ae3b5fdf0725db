//! The user's cache folder, where Godot and the lint tools are installed once for all checkouts.
//! An install is built beside its final place and renamed when whole, so an interrupted one is
//! never mistaken for a finished one.

use std::env;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::announce;

pub fn folder() -> Result<PathBuf> {
    let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute())
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .with_context(|| format!("there is no home folder; set {variable} to a cache folder"))
}

/// The place of one tool in this project's part of the cache.
pub fn entry(name: &str) -> Result<PathBuf> {
    Ok(folder()?.join("thousand-suns").join(name))
}

/// Keeps other runs away from `entry` until the returned file is dropped.
pub fn lock(entry: &Path) -> Result<File> {
    let path = entry.with_added_extension("lock");
    let file = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| File::create(&path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            announce(format!("Waiting for another install of {}", entry.display()));
            file.lock()?;
        }
        other => other?,
    }
    Ok(file)
}

/// Unless `entry` is ready, has `fill` build it in an empty folder, then moves that into place.
pub fn install(
    entry: &Path,
    is_ready: impl Fn() -> bool,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    if is_ready() {
        return Ok(());
    }
    let _lock = lock(entry)?;
    if is_ready() {
        return Ok(());
    }
    let staging = entry.with_added_extension("partial");
    remove(&staging)?;
    fs::create_dir(&staging)?;
    if let Err(error) = fill(&staging) {
        // The cause matters more than the litter, which the next try clears anyway.
        let _ = remove(&staging);
        return Err(error);
    }
    remove(entry)?;
    fs::rename(&staging, entry).with_context(|| format!("cannot create {}", entry.display()))
}

/// A folder that is not there is no error.
pub fn remove(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_interrupted_install_left_is_discarded() {
        let cache = tempfile::tempdir().unwrap();
        let entry = cache.path().join("tool-1.2");
        fs::create_dir_all(cache.path().join("tool-1.2.partial/half")).unwrap();

        let fill = |staging: &Path| Ok(fs::write(staging.join("whole"), "")?);
        install(&entry, || false, fill).unwrap();

        assert!(entry.join("whole").exists());
        assert!(!entry.join("half").exists());
    }

    #[test]
    fn a_ready_entry_is_left_alone() {
        let outcome = install(Path::new("unused"), || true, |_| anyhow::bail!("filled"));
        assert!(outcome.is_ok());
    }
}
