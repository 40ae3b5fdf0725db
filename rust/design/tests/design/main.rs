//! The designers' tools, on copies of the shipped content.

mod copying;
mod editing;
mod previews;
mod reshaping;

use std::fs;
use std::path::Path;

use suns_base::Level;
use suns_combat::content::Rank;
use suns_design::{Folder, Subject};
use suns_game::Content;
use tempfile::TempDir;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content");

fn copy() -> (TempDir, Folder) {
    let dir = tempfile::tempdir().unwrap();
    for file in Content::file_names() {
        fs::copy(Path::new(SHIPPED).join(file), dir.path().join(file)).unwrap();
    }
    let folder = Folder::open(dir.path());
    (dir, folder)
}

fn weapon(kind: &str, level: Level) -> Subject {
    Subject::Weapon { kind: kind.into(), level }
}

fn ship(kind: &str, rank: Rank, level: Level) -> Subject {
    Subject::Ship { kind: kind.into(), rank, level, phase: 1 }
}

fn entry(table: &'static str, kind: &str) -> Subject {
    Subject::Entry { table, kind: kind.into() }
}

fn loot(rank: Rank) -> Subject {
    Subject::Loot { seed: "1".into(), rank, level: 50 }
}

fn system(level: Level) -> Subject {
    Subject::System { seed: "7".into(), level }
}
