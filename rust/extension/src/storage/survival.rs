//! `SurvivalStore`: the records of Survival, and the one run that has been left unfinished.

use std::path::PathBuf;

use godot::prelude::*;
use suns_base::TICKS_PER_SECOND;
use suns_storage::file::SaveError;
use suns_storage::survival::{self, SurvivalFiles};

use crate::content::{DEFAULT_DIR, LazyContent};
use crate::convert::{array, system_path, view};
use crate::simulation::Simulation;
use crate::text::Entry;
use crate::text::files::explain;

view! {
    /// A run of Survival.
    SurvivalRun {
        /// What it was begun with.
        choice: Option<Gd<SurvivalChoice>>,
        /// The round that it reached.
        round: i64,
        /// In all its rounds.
        kills: i64,
        /// How long it lasted.
        seconds: f64,
        /// It was played with less than full enemy damage.
        assisted: bool,
        /// It had no draft and no shop, and ranks apart.
        old_rules: bool,
        /// Seconds since 1970.
        ended_at: f64,
    }
}

view! {
    /// What a run of Survival is begun with.
    SurvivalChoice {
        ship: Option<Gd<Entry>>,
        /// The id of the standard one is empty.
        kit: Option<Gd<Entry>>,
    }
}

fn choice_view(choice: survival::Choice) -> Gd<SurvivalChoice> {
    Gd::from_object(SurvivalChoice {
        ship: Some(Gd::from_object(Entry::new("ship", choice.ship.as_str(), ""))),
        kit: Some(Gd::from_object(Entry::of_kit(choice.kit))),
    })
}

impl From<survival::SurvivalRun> for SurvivalRun {
    fn from(run: survival::SurvivalRun) -> Self {
        Self {
            choice: Some(choice_view(run.choice)),
            round: run.round.into(),
            kills: run.kills.into(),
            seconds: run.ticks as f64 / f64::from(TICKS_PER_SECOND),
            assisted: run.assisted,
            old_rules: run.old_rules,
            ended_at: run.ended_at as f64,
        }
    }
}

/// Survival's two files, which lie beside the saves and touch none of them.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct SurvivalStore {
    folder: PathBuf,
    content: LazyContent,
    /// Why the last call failed, translated; "" if it did not.
    #[var(no_set)]
    fault: GString,
}

#[godot_api]
impl SurvivalStore {
    /// The store whose files are in `folder`.
    #[func]
    fn at(folder: GString) -> Gd<Self> {
        let (folder, content) = (system_path(&folder), LazyContent::default());
        Gd::from_object(Self { folder, content, fault: GString::new() })
    }

    /// The run of `simulation` as it stands, or null if that is not Survival.
    #[func]
    fn run_of(simulation: Gd<Simulation>) -> Option<Gd<SurvivalRun>> {
        let run = survival::SurvivalRun::of(simulation.bind().game()?.state(), 0)?;
        Some(Gd::from_object(run.into()))
    }

    /// What the last run to end was begun with, or null.
    #[func]
    fn last_choice(&mut self) -> Option<Gd<SurvivalChoice>> {
        self.attempt(SurvivalFiles::last_choice)?.map(choice_view)
    }

    /// The best runs of today's rules and then those of the old, each with the best first.
    #[func]
    fn records(&mut self) -> Array<Gd<SurvivalRun>> {
        array(self.attempt(SurvivalFiles::records).into_iter().flatten().map(SurvivalRun::from))
    }

    /// Enters the run of `simulation` in the records, and forgets that it was unfinished. Returns
    /// its place from 0 among those of its rules, or -1.
    #[func]
    fn finish(&mut self, simulation: Gd<Simulation>) -> i64 {
        let save = simulation.bind().to_save();
        let place = save.and_then(|save| self.attempt(|files| files.finish(&save))?);
        place.map_or(-1, |place| place as i64)
    }

    /// Keeps the run of `simulation` for later, and enters any other unfinished one in the records.
    /// `SaveStore.read_file` opens it from `run_path`.
    #[func]
    fn suspend(&mut self, simulation: Gd<Simulation>) {
        let simulation = simulation.bind();
        if let Some(save) = simulation.to_save().filter(|_| simulation.is_survival()) {
            self.attempt(|files| files.suspend(&save));
        }
    }

    /// The unfinished run, or null.
    #[func]
    fn suspended(&mut self) -> Option<Gd<SurvivalRun>> {
        self.attempt(SurvivalFiles::suspended)?.map(|run| Gd::from_object(run.into()))
    }

    /// The file of the unfinished run.
    #[func]
    fn run_path(&mut self) -> GString {
        let path = self.attempt(|files| Ok(files.run_path())).unwrap_or_default();
        path.to_string_lossy().as_ref().into()
    }
}

impl SurvivalStore {
    fn attempt<T>(
        &mut self,
        action: impl FnOnce(&SurvivalFiles) -> Result<T, SaveError>,
    ) -> Option<T> {
        let outcome = action(&SurvivalFiles::new(&self.folder, self.content.get(DEFAULT_DIR)?));
        self.fault = (&outcome.as_ref().err().map(explain).unwrap_or_default()).into();
        outcome.ok()
    }
}
