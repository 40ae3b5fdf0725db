//! `SurvivalStore`: the records of Survival, and the one run that has been left unfinished.

use std::fs;
use std::path::PathBuf;

use godot::classes::Time;
use godot::prelude::*;
use suns_sim::TICKS_PER_SECOND;
use suns_sim::storage::{Records, Run, Save, SaveError};

use super::saves_text::explain;
use super::system_path;
use crate::convert::{array, view};
use crate::simulation::Simulation;

view! {
    /// A run of Survival.
    SurvivalRun {
        /// The round that it reached.
        round: i64,
        /// In all its rounds.
        kills: i64,
        /// How long it lasted.
        seconds: f64,
        /// It was played with less than full enemy damage.
        assisted: bool,
        /// Seconds since 1970.
        ended_at: f64,
    }
}

impl From<Run> for SurvivalRun {
    fn from(run: Run) -> Self {
        Self {
            round: run.round.into(),
            kills: run.kills.into(),
            seconds: run.ticks as f64 / f64::from(TICKS_PER_SECOND),
            assisted: run.assisted,
            ended_at: run.ended_at as f64,
        }
    }
}

/// Survival's two files, which lie beside the saves and touch none of them.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct SurvivalStore {
    folder: PathBuf,
    /// Why the last call failed, translated; "" if it did not.
    #[var(no_set)]
    fault: GString,
}

#[godot_api]
impl SurvivalStore {
    /// The store whose files are in `folder`.
    #[func]
    fn at(folder: GString) -> Gd<Self> {
        Gd::from_object(Self { folder: system_path(&folder), fault: GString::new() })
    }

    /// The best runs, the best first.
    #[func]
    fn records(&mut self) -> Array<Gd<SurvivalRun>> {
        let records = self.note(Records::read(&self.records_path())).unwrap_or_default();
        array(records.runs().iter().copied().map(SurvivalRun::from))
    }

    /// Enters the run of `simulation` in the records, and forgets the unfinished one. Returns its
    /// place from 0, or -1.
    #[func]
    fn finish(&mut self, simulation: Gd<Simulation>) -> i64 {
        let run = simulation.bind().game().and_then(|game| Run::of(game.state(), now()));
        run.and_then(|run| self.enter(run)).map_or(-1, |place| place as i64)
    }

    /// Keeps the run of `simulation` for later. `SaveStore.read_file` opens it from `run_path`.
    #[func]
    fn suspend(&mut self, simulation: Gd<Simulation>) {
        if let Some(game) = simulation.bind().game().filter(|game| game.is_survival()) {
            self.note(Save::of(game, now()).write(&self.unfinished_path()));
        }
    }

    /// The unfinished run, or null.
    #[func]
    fn suspended(&mut self) -> Option<Gd<SurvivalRun>> {
        self.read_unfinished().map(|run| Gd::from_object(run.into()))
    }

    /// Ends the unfinished run where it stands, and enters it in the records.
    #[func]
    fn give_up(&mut self) {
        self.read_unfinished().map(|run| self.enter(run));
    }

    /// The file of the unfinished run.
    #[func]
    fn run_path(&self) -> GString {
        self.unfinished_path().to_string_lossy().as_ref().into()
    }
}

impl SurvivalStore {
    fn records_path(&self) -> PathBuf {
        self.folder.join("survival-records.json")
    }

    fn unfinished_path(&self) -> PathBuf {
        self.folder.join("survival-run.json")
    }

    fn read_unfinished(&mut self) -> Option<Run> {
        let path = self.unfinished_path();
        let save = self.note(path.exists().then(|| Save::read(&path)).transpose())??;
        Run::of(&save.state, save.saved_at)
    }

    fn enter(&mut self, run: Run) -> Option<usize> {
        let place = self.note(Records::enter(&self.records_path(), run))?;
        // Mostly there is none. One that stays is only offered again.
        fs::remove_file(self.unfinished_path()).ok();
        place
    }

    fn note<T>(&mut self, outcome: Result<T, SaveError>) -> Option<T> {
        self.fault =
            outcome.as_ref().err().map(|error| (&explain(error)).into()).unwrap_or_default();
        outcome.ok()
    }
}

fn now() -> u64 {
    Time::singleton().get_unix_time_from_system() as u64
}
