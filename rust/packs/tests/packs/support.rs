//! Packs made for one test.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde_json::json;
use suns_base::Faults;
use suns_game::Content;
use suns_packs::{Files, Laid, Pack};
use zip::write::SimpleFileOptions;

pub static BASE: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::from_dir(&checkout("godot/content")).unwrap()));

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn fixture(name: &str) -> PathBuf {
    checkout("rust/packs/tests/fixtures").join(name)
}

#[derive(Clone)]
pub struct Draft(pub Vec<(String, Vec<u8>)>);

impl Draft {
    pub fn new(id: &str) -> Self {
        Self::versioned(id, "1")
    }

    pub fn versioned(id: &str, version: &str) -> Self {
        let manifest = json!({ "format_version": 1, "id": id, "name": id, "version": version });
        Self(Vec::new()).with("pack.json", manifest.to_string())
    }

    pub fn copy_of(folder: &Path) -> Self {
        Self(Files::at(folder).unwrap().used.into_iter().collect())
    }

    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.retain(|(old, _)| old != path);
        self.0.push((path.to_owned(), bytes.into()));
        self
    }

    pub fn with_weapon(self, id: &str, hit: f32) -> Self {
        let weapon = json!({
            "id": id, "look": "plasma", "drop_weight": 1, "hit": hit, "rate": 1, "range": 500,
            "delivery": { "bolt": { "speed": 700, "radius": 5 } },
        });
        self.with("content/weapons.json", json!([weapon]).to_string())
    }

    pub fn map(&self, change: impl Fn(&str, &[u8]) -> (String, Vec<u8>)) -> Self {
        Self(self.0.iter().map(|(path, bytes)| change(path, bytes)).collect())
    }

    pub fn write_folder(&self, folder: &Path) -> PathBuf {
        for (path, bytes) in &self.0 {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
        folder.to_owned()
    }

    pub fn zip(&self) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.0 {
            zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    pub fn write_zip(&self, path: &Path) -> PathBuf {
        fs::write(path, self.zip()).unwrap();
        path.to_owned()
    }

    pub fn read_as_zip(&self) -> Result<Pack, Faults> {
        read_zip(&self.zip())
    }

    pub fn read_as_folder(&self) -> Result<Pack, Faults> {
        Pack::read(&self.write_folder(tempfile::tempdir().unwrap().path()))
    }

    pub fn pack(&self) -> Arc<Pack> {
        let files = Files { used: self.0.iter().cloned().collect(), unused: Vec::new() };
        Arc::new(Pack::of(files).unwrap())
    }

    pub fn laid(&self) -> Result<Laid, Faults> {
        self.read_as_zip()?.lay_over(&BASE)
    }

    pub fn refusal(&self) -> String {
        refusal(self.laid())
    }
}

pub fn read_zip(bytes: &[u8]) -> Result<Pack, Faults> {
    let place = tempfile::tempdir().unwrap();
    fs::write(place.path().join("pack.zip"), bytes).unwrap();
    Pack::read(&place.path().join("pack.zip"))
}

#[track_caller]
pub fn refusal<T>(outcome: Result<T, Faults>) -> String {
    outcome.err().expect("it should be refused").to_string()
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

pub fn hit_of(content: &Content, weapon: &str) -> Option<f32> {
    content.weapons.find(weapon).map(|key| content.weapons[key].hit)
}
