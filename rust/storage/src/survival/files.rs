//! Survival's two files, which lie beside the saves and touch none of them: its records, and the
//! one run that is unfinished.

use std::path::PathBuf;
use std::sync::Arc;

use suns_game::Content;
use suns_game::state::Mode;

use super::{Choice, Records, SurvivalRun};
use crate::file::{SaveError, Stored};
use crate::saves::{RunFile, Save};

pub struct SurvivalFiles {
    folder: PathBuf,
    run: RunFile,
}

impl SurvivalFiles {
    pub fn new(folder: impl Into<PathBuf>, content: Arc<Content>) -> Self {
        let folder = folder.into();
        Self {
            run: RunFile::new(folder.join("survival-run.json"), Mode::Survival, content),
            folder,
        }
    }

    /// The unfinished run's file, or its backup if only that can be read.
    pub fn run_path(&self) -> PathBuf {
        self.run.read().ok().flatten().map_or_else(|| self.run.path().to_owned(), |run| run.path)
    }

    /// What the last run to end was begun with.
    pub fn last_choice(&self) -> Result<Option<Choice>, SaveError> {
        Ok(Records::read_if_there(&self.records_path())?.and_then(|records| records.last_choice))
    }

    /// The best runs, as [`Records::runs`] orders them.
    pub fn records(&self) -> Result<Vec<SurvivalRun>, SaveError> {
        Ok(Records::read_if_there(&self.records_path())?.unwrap_or_default().runs())
    }

    /// The unfinished run, if there is one and it can be played on.
    pub fn suspended(&self) -> Result<Option<SurvivalRun>, SaveError> {
        Ok(self.run.read()?.and_then(|run| SurvivalRun::of(&run.save.state, run.save.saved_at)))
    }

    /// Keeps a run for later. Any other that was unfinished is given up.
    pub fn suspend(&self, save: &Save) -> Result<(), SaveError> {
        if let Some(other) = self.run.salvage()?.filter(|other| other.campaign != save.campaign) {
            self.finish(&other)?;
        }
        self.run.write(save)
    }

    /// Enters a run that has ended in the records. Returns its place from 0, if it has one.
    pub fn finish(&self, save: &Save) -> Result<Option<usize>, SaveError> {
        let Some(run) = SurvivalRun::of(&save.state, save.saved_at) else { return Ok(None) };
        let place = Records::update(&self.records_path(), |records| records.enter(run))?;
        if matches!(self.run.read(), Ok(Some(stored)) if stored.save.campaign == save.campaign) {
            self.run.salvage()?;
            self.run.remove()?;
        }
        Ok(place)
    }

    fn records_path(&self) -> PathBuf {
        self.folder.join("survival-records.json")
    }
}
