//! `SaveInfo`: what a list shows of a save. Each file is read once, and again when it changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use godot::prelude::*;
use suns_sim::Content;
use suns_sim::storage::{Opened, SaveError};

use super::saves_text::{content_names, explain};
use crate::convert::view;
use crate::simulation::status::GameStatus;
use crate::text;

view! {
    SaveInfo {
        slot: i64,
        /// 0 for the slot's own save, and from 1 for its backups, the newest first.
        backup: i64,
        /// What `SaveStore.read` takes to load it. For a slot's own save it is the slot.
        address: i64,
        exists: bool,
        /// Why the file cannot be loaded, or "": a translated line, and a technical one.
        error: GString,
        /// The player's own text, which may be empty.
        name: GString,
        /// Seconds since 1970. For an unreadable file it is `modified_at`.
        saved_at: f64,
        /// The file system's date of the file, or 0.
        modified_at: f64,
        /// Null for an empty or unreadable slot.
        status: Option<Gd<GameStatus>>,
        region_title: GString,
        /// A JPEG of checked size, or nothing.
        thumbnail: PackedByteArray,
        /// The names of the missing content that parts of the save wait for.
        missing: PackedStringArray,
    }
}

/// A file's length and date.
type Stamp = Option<(u64, f64)>;

#[derive(Default)]
pub struct Shelf(BTreeMap<PathBuf, (Stamp, Result<Opened, SaveError>)>);

impl Shelf {
    /// The fields that come from the file at `path`.
    pub fn describe(&mut self, path: &Path, content: &Arc<Content>) -> SaveInfo {
        let stamp = stamp_of(path);
        if self.0.get(path).is_some_and(|(known, _)| *known != stamp) {
            self.forget(path);
        }
        let (_, save) =
            self.0.entry(path.to_owned()).or_insert_with(|| (stamp, Opened::read(path, content)));
        let modified_at = stamp.map_or(0.0, |(_, date)| date);
        let info = SaveInfo { exists: true, modified_at, ..SaveInfo::default() };
        match save {
            Ok(Opened { game, name, saved_at, thumbnail, .. }) => SaveInfo {
                name: name.as_str().into(),
                saved_at: *saved_at as f64,
                status: Some(Gd::from_object(GameStatus::of(game))),
                region_title: text::name("region", game.state().system.layout.region.id()),
                thumbnail: thumbnail.jpeg().unwrap_or_default().into(),
                missing: content_names(&game.state().set_aside.missing()),
                ..info
            },
            Err(error) => {
                let info = SaveInfo {
                    error: (&explain(error)).into(),
                    saved_at: modified_at.floor(),
                    ..info
                };
                // The cause may pass, as a lock does, with no change to the file.
                if matches!(error, SaveError::Io { .. }) {
                    self.forget(path);
                }
                info
            }
        }
    }

    pub fn forget(&mut self, path: &Path) {
        self.0.remove(path);
    }
}

fn stamp_of(path: &Path) -> Stamp {
    let facts = path.metadata().ok()?;
    Some((facts.len(), facts.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs_f64()))
}
