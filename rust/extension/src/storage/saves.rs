//! `SaveStore`: the autosave and the numbered slots.

use godot::classes::Time;
use godot::prelude::*;
use suns_sim::storage::{Save, SaveError, SaveFolder, SaveSlot};
use suns_sim::{Content, Game};

use super::system_path;
use crate::content::{self, LazyContent};
use crate::convert::{array, view};
use crate::simulation::Simulation;
use crate::simulation::status::GameStatus;
use crate::text;

view! {
    SaveInfo {
        slot: i64,
        exists: bool,
        /// Why the file cannot be loaded, or "".
        error: GString,
        /// Seconds since 1970.
        saved_at: f64,
        /// Null for an empty or unreadable slot.
        status: Option<Gd<GameStatus>>,
        region_title: GString,
    }
}

/// Each method that can fail returns a translated message that names the cause, or "".
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct SaveStore {
    #[var]
    #[init(val = "user://saves".into())]
    folder: GString,
    content: LazyContent,
}

#[godot_api]
impl SaveStore {
    #[constant]
    const AUTOSAVE: i64 = 0;

    /// Every slot, the autosave first.
    #[func]
    fn list(&mut self) -> Array<Gd<SaveInfo>> {
        let Some(content) = self.content.get(content::DEFAULT_DIR) else {
            return Array::new();
        };
        let folder = self.save_folder();
        array(SaveSlot::all().map(|slot| {
            let info =
                SaveInfo { slot: slot.number(), exists: folder.holds(slot), ..SaveInfo::default() };
            match info.exists.then(|| folder.load(slot, content.clone())) {
                None => info,
                Some(Err(error)) => SaveInfo { error: (&explain(&error)).into(), ..info },
                Some(Ok((game, saved_at))) => SaveInfo {
                    saved_at: saved_at as f64,
                    status: Some(Gd::from_object(GameStatus::of(&game))),
                    region_title: text::name("region", game.state().system.layout.region.id()),
                    ..info
                },
            }
        }))
    }

    #[func]
    fn write(&self, slot: i64, simulation: Gd<Simulation>) -> GString {
        message(known(slot).and_then(|slot| {
            let simulation = simulation.bind();
            let game = simulation.game().ok_or_else(|| text::tr("error.no_game"))?;
            let now = Time::singleton().get_unix_time_from_system() as u64;
            let folder = self.save_folder();
            if slot == SaveSlot::AUTO {
                keep_if_unreadable(&folder, game, now);
            }
            folder.write(slot, game, now).map_err(|error| explain(&error))
        }))
    }

    /// Replaces the game in `simulation`, which is left as it was if the slot cannot be loaded.
    #[func]
    fn read(&self, slot: i64, simulation: Gd<Simulation>) -> GString {
        message(known(slot).and_then(|slot| {
            load_into(simulation, |content| Ok(self.save_folder().load(slot, content)?.0))
        }))
    }

    /// As `read`, from any file.
    #[func]
    fn read_file(&self, path: GString, simulation: Gd<Simulation>) -> GString {
        message(load_into(simulation, |content| {
            Save::read(&system_path(&path))?.resume(content, &path.to_string())
        }))
    }

    #[func]
    fn delete(&self, slot: i64) -> GString {
        message(
            known(slot)
                .and_then(|slot| self.save_folder().delete(slot).map_err(|error| explain(&error))),
        )
    }
}

impl SaveStore {
    fn save_folder(&self) -> SaveFolder {
        SaveFolder::new(system_path(&self.folder))
    }
}

/// An autosave is written unasked, so it must not be the end of a file that a newer game, or a
/// repair, could still read. Such a file gets a copy beside it.
fn keep_if_unreadable(folder: &SaveFolder, game: &Game, now: u64) {
    let slot = SaveSlot::AUTO;
    if folder.holds(slot) && folder.load(slot, game.content().clone()).is_err() {
        let path = folder.path(slot);
        // If the folder cannot take the copy, the save that follows fails too, and says why.
        std::fs::copy(&path, path.with_extension(format!("kept-{now}.json"))).ok();
    }
}

fn load_into(
    mut simulation: Gd<Simulation>,
    load: impl FnOnce(std::sync::Arc<Content>) -> Result<Game, SaveError>,
) -> Result<(), String> {
    let content = simulation.bind_mut().load_content()?;
    let game = load(content).map_err(|error| explain(&error))?;
    simulation.bind_mut().play(game);
    Ok(())
}

fn known(slot: i64) -> Result<SaveSlot, String> {
    SaveSlot::new(slot).ok_or_else(|| text::tr("refusal.no_such_slot"))
}

fn message(outcome: Result<(), String>) -> GString {
    (&outcome.err().unwrap_or_default()).into()
}

/// A translated line, and under it the technical cause.
fn explain(error: &SaveError) -> String {
    let key = match error {
        SaveError::Io { .. } => "error.save_io",
        SaveError::TooNew { .. } => "error.save_too_new",
        _ => "error.save_damaged",
    };
    let cause = error.to_string();
    format!("{}\n{}", text::tr(key), cause.lines().next().unwrap_or_default())
}
