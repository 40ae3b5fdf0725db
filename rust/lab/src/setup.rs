//! The content that a command works with: a folder, and the packs over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use suns_base::content::{Definition, Key, Table};
use suns_base::{Fault, Faults, message};
use suns_game::Content;
use suns_game::content::PackStamp;
use suns_packs::Pack;
use suns_storage::file::SaveError;
use suns_storage::saves::{Opened, Save};
use suns_words::Words;

/// Each in a folder named by its id.
pub const BUNDLED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/packs");

pub struct Setup {
    pub folder: PathBuf,
    packs: Vec<Pack>,
}

impl Setup {
    pub fn new(folder: &Path, packs: &[PathBuf]) -> Result<Self> {
        let read = |path: &PathBuf| {
            let bundled = Path::new(BUNDLED).join(path);
            let found = if !path.exists() && bundled.is_dir() { &bundled } else { path };
            Pack::read(found).with_context(|| format!("--pack {}", path.display()))
        };
        Ok(Self {
            folder: folder.to_owned(),
            packs: packs.iter().map(read).collect::<Result<_>>()?,
        })
    }

    pub fn content(&self) -> Result<Arc<Content>, Faults> {
        self.lay(&self.packs)
    }

    /// The game's English, under the packs' own.
    pub fn english(&self) -> Words {
        let texts = self.packs.iter().filter_map(|pack| pack.translations.get("en"));
        let (own, words): (BTreeMap<_, _>, _) = (
            texts.flatten().map(|(key, text)| (key.clone(), text.clone())).collect(),
            Words::english(),
        );
        Words::new(move |key| own.get(key).cloned().or_else(|| words.find(key)))
    }

    /// The save as the game would open it. `file` names it in the faults.
    pub fn open(&self, save: Save, file: &str) -> Result<Opened, SaveError> {
        let content = self.content_for(&save.state.packs)?;
        save.open(content, file)
    }

    /// For a save or a replay: its own packs, as far as they are among those given or bundled.
    pub fn content_for<'a>(
        &self,
        stamps: impl IntoIterator<Item = &'a PackStamp>,
    ) -> Result<Arc<Content>, Faults> {
        let ids: Vec<_> =
            stamps.into_iter().take(PackStamp::MAX_PACKS).map(|pack| pack.id).collect();
        let read = |id| Pack::read(&Path::new(BUNDLED).join(format!("{id}"))).ok();
        let bundled: Vec<_> = ids.iter().filter_map(read).collect();
        let find = |id: &_| self.packs.iter().chain(&bundled).find(|pack| pack.manifest.id == *id);
        self.lay(ids.iter().filter_map(find))
    }

    fn lay<'a>(&self, packs: impl IntoIterator<Item = &'a Pack>) -> Result<Arc<Content>, Faults> {
        let mut content = Content::from_dir(&self.folder)?;
        for pack in packs {
            if content.packs.iter().any(|laid| laid.id == pack.manifest.id) {
                return Err(Fault::new(
                    pack.id(),
                    "",
                    message!("the pack `{id}` is named twice", id = pack.id()),
                )
                .into());
            }
            content = pack.lay_over(&content).map_err(|faults| pack.blame(faults))?.content;
        }
        Ok(Arc::new(content))
    }
}

/// The entry that a flag names.
pub fn find<T: Definition>(table: &Table<T>, kind: &str, id: &str) -> Result<Key<T>> {
    table.find(id).with_context(|| {
        let known: Vec<_> = table.ids().map(|id| id.to_string()).collect();
        format!("there is no {kind} `{id}`; there are: {}", known.join(", "))
    })
}
