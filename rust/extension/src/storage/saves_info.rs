//! `SaveInfo`: what a list shows of a save. Each file is read once, and again when it changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use godot::prelude::*;
use suns_game::Content;
use suns_game::content::PackStamp;
use suns_game::state::State;
use suns_storage::file::{SaveError, Stored, file_name};
use suns_storage::saves::{Opened, Save};

use crate::convert::view;
use crate::packs::PackLibrary;
use crate::simulation::status::GameStatus;
use crate::text;
use crate::text::files::{content_names, explain, pack_name};

view! {
    SaveInfo {
        slot: i64,
        /// 0 for the slot's own save, and from 1 for its backups, the newest first.
        backup: i64,
        /// What `SaveStore.read` takes to load it. For a slot's own save it is the slot.
        address: i64,
        /// auto, quick, furthest, or slot for one that the player names.
        kind: StringName,
        /// Its number among the slots of that kind, from 1.
        number: i64,
        /// The id of its campaign; "" if neither it nor any backup can be read.
        campaign: GString,
        exists: bool,
        /// Why the file cannot be loaded, or "": a translated line, and a technical one.
        error: GString,
        /// The player's own text, which may be empty.
        name: GString,
        /// Seconds since 1970. For an unreadable file it is the file's date.
        saved_at: f64,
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
    pub fn describe(
        &mut self,
        path: &Path,
        base: &Arc<Content>,
        mut library: Option<&mut Gd<PackLibrary>>,
    ) -> SaveInfo {
        let mut content_for = |packs: &[PackStamp]| {
            let ids = packs.iter().map(|pack| pack.id.to_string()).collect();
            let library = library.as_mut().filter(|_| !packs.is_empty());
            library.and_then(|library| library.bind_mut().content(ids)).unwrap_or(Arc::clone(base))
        };
        let stamp = stamp_of(path);
        if self.0.get(path).is_some_and(|(known, save)| {
            let packs_changed = |Opened { game, .. }: &Opened| {
                !Arc::ptr_eq(game.content(), &content_for(&game.state().packs))
            };
            *known != stamp || save.as_ref().is_ok_and(packs_changed)
        }) {
            self.forget(path);
        }
        let open = |save: Save| {
            let content = content_for(&save.state.packs);
            save.open(content, &file_name(path))
        };
        let read = || (stamp, Save::read(path).and_then(open));
        let (_, save) = self.0.entry(path.to_owned()).or_insert_with(read);
        let modified_at = stamp.map_or(0.0, |(_, date)| date);
        let info = SaveInfo { exists: true, ..SaveInfo::default() };
        match save {
            Ok(Opened { game, campaign, name, saved_at, thumbnail, .. }) => SaveInfo {
                campaign: campaign.as_str().into(),
                name: name.as_str().into(),
                saved_at: *saved_at as f64,
                status: Some(Gd::from_object(GameStatus::of(game))),
                region_title: text::name("region", game.state().system.layout.region.id()),
                thumbnail: thumbnail.jpeg().unwrap_or_default().into(),
                missing: missing_names(game.state()),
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

fn missing_names(state: &State) -> PackedStringArray {
    let packs = state.packs.iter().filter(|pack| pack.absent);
    let mut names: PackedStringArray = packs.map(pack_name).collect();
    names.extend_array(&content_names(&state.set_aside.missing()));
    names
}

fn stamp_of(path: &Path) -> Stamp {
    let facts = path.metadata().ok()?;
    Some((facts.len(), facts.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs_f64()))
}
