//! What the extension is built from, at one moment. A few hundred files are cheap to look at, and
//! looking, unlike a system's change events, also works on shared and mounted folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// Below the checkout's root.
pub const PLACES: [&str; 4] = ["Cargo.toml", "Cargo.lock", "rust", "schemas"];
const EXTENSIONS: [&str; 4] = ["rs", "toml", "lock", "json"];

/// Each file's time and size.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources(BTreeMap<PathBuf, (SystemTime, u64)>);

impl Sources {
    /// A file that vanishes while it is looked at counts as gone.
    pub fn of(root: &Path) -> Self {
        let entries = PLACES.iter().flat_map(|place| WalkDir::new(root.join(place))).flatten();
        let stamp = |entry: DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((entry.into_path(), (metadata.modified().ok()?, metadata.len())))
        };
        Self(entries.filter(is_source).filter_map(stamp).collect())
    }
}

/// Text editors keep locks and backups beside a file.
fn is_source(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    !entry.file_name().to_string_lossy().starts_with('.')
        && EXTENSIONS.iter().any(|known| extension == *known)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_source_that_comes_changes_or_goes_is_noticed_and_other_files_are_not() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("rust/game")).unwrap();
        let is_noticed = |file: &str, text: Option<&str>| {
            let (before, file) = (Sources::of(root.path()), root.path().join(file));
            text.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
            Sources::of(root.path()) != before
        };

        assert!(is_noticed("rust/game/lib.rs", Some("")));
        assert!(is_noticed("rust/game/lib.rs", Some("mod ship;")));
        assert!(is_noticed("rust/game/lib.rs", None));
        assert!(is_noticed("Cargo.toml", Some("")));
        for other in ["rust/game/lib.rs~", "rust/game/.#lib.rs", "rust/notes.md", "README.md"] {
            assert!(!is_noticed(other, Some("")), "{other}");
        }
    }
}
