//! A file that cannot be read may still be of use to a repair or to a newer game.

use std::io;
use std::path::{Path, PathBuf};

use super::{MAX_FILE_BYTES, preserve, read_bytes, rename};

/// Sees to it that whatever is at `path` outlasts its replacement, under [`kept_path`].
pub fn keep(path: &Path) -> io::Result<()> {
    if !path.exists() {
        return Ok(());
    }
    match kept_path(path) {
        kept if kept.exists() => Ok(()),
        kept if path.is_dir() => rename(path, &kept),
        kept => preserve(path, &kept),
    }
}

/// The first of `NAME.kept-1.json`, `NAME.kept-2.json` and so on that is free or is a copy already.
pub fn kept_path(path: &Path) -> PathBuf {
    let whole = |path: &Path| read_bytes(path).ok().filter(|bytes| bytes.len() <= MAX_FILE_BYTES);
    let contents = whole(path);
    (1_u64..)
        .map(|number| path.with_extension(format!("kept-{number}.json")))
        .find(|kept| !kept.exists() || (contents.is_some() && whole(kept) == contents))
        .expect("no folder holds endlessly many files")
}
