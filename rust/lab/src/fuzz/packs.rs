//! The bundled packs as samples: each of their JSON files, and the smallest of them as a zip.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use suns_base::json;
use suns_packs::{Files, Pack};

use super::mutate::Sample;
use crate::setup::BUNDLED;

pub const ZIP: &str = "pack.zip";

pub struct Packs {
    pub samples: Vec<Sample>,
    pub zip: Vec<u8>,
    /// By a sample's name: its path in its pack, and that pack's JSON files.
    origins: BTreeMap<String, (String, Files)>,
}

impl Packs {
    pub fn gather() -> Result<Self> {
        let mut bundled = BTreeMap::new();
        for folder in fs::read_dir(BUNDLED)?.flatten().filter(|entry| entry.path().is_dir()) {
            bundled.insert(folder.file_name(), Files::at(&folder.path())?);
        }
        let size = |files: &&Files| files.used.values().map(Vec::len).sum::<usize>();
        let zip = bundled.values().min_by_key(size).context("no pack is bundled")?.to_zip()?;

        let mut packs = Self { samples: Vec::new(), zip, origins: BTreeMap::new() };
        for (id, mut files) in bundled {
            // Translations are long lists of one kind of thing, and would take most of the cases.
            files.used.retain(|path, _| path.ends_with(".json") && path != "locale/pl.json");
            for (path, bytes) in &files.used {
                let name = format!("{}-{}", id.display(), path.replace('/', "-"));
                packs.samples.push(Sample::new(&name, json::parse(path, bytes)?));
                packs.origins.insert(name, (path.clone(), files.clone()));
            }
        }
        Ok(packs)
    }

    /// The pack in which the sample `name` has these bytes, if it can be read.
    pub fn damaged(&self, name: &str, bytes: &[u8]) -> Option<Pack> {
        let Some((path, mut files)) = self.origins.get(name).cloned() else {
            let zip = tempfile::NamedTempFile::new().expect("there is a temporary folder");
            fs::write(&zip, bytes).expect("the temporary folder has room");
            return Pack::read(zip.path()).ok();
        };
        files.used.insert(path, bytes.to_vec());
        Pack::of(files).ok()
    }
}
