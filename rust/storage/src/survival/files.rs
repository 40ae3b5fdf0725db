//! Survival's two files, which lie beside the saves and touch none of them: its records, and the
//! one run that is unfinished.

use std::path::PathBuf;
use std::sync::Arc;

use suns_base::{Fault, disk, message};
use suns_game::Content;

use super::{Records, SurvivalRun};
use crate::file::{SaveError, Stored, file_name};
use crate::saves::{CampaignId, Save};

pub struct SurvivalFiles {
    folder: PathBuf,
    content: Arc<Content>,
}

impl SurvivalFiles {
    pub fn new(folder: impl Into<PathBuf>, content: Arc<Content>) -> Self {
        Self { folder: folder.into(), content }
    }

    pub fn run_path(&self) -> PathBuf {
        self.folder.join("survival-run.json")
    }

    /// The best runs, the best first.
    pub fn records(&self) -> Result<Vec<SurvivalRun>, SaveError> {
        Ok(Records::read_if_there(&self.records_path())?.unwrap_or_default().runs())
    }

    /// The unfinished run, if there is one and it can be played on.
    pub fn suspended(&self) -> Result<Option<SurvivalRun>, SaveError> {
        Ok(self.read_run()?.map(|(run, _)| run))
    }

    /// Keeps a run for later. Any other that was unfinished is given up.
    pub fn suspend(&self, save: &Save) -> Result<(), SaveError> {
        if !self.holds(save) {
            self.give_up()?;
        }
        let path = self.run_path();
        disk::write(&path, save).map_err(|source| SaveError::io(&path, source))
    }

    /// Enters a run that has ended in the records. Returns its place from 0, if it has one.
    pub fn finish(&self, save: &Save) -> Result<Option<usize>, SaveError> {
        let Some(run) = SurvivalRun::of(&save.state, save.saved_at) else { return Ok(None) };
        let place = Records::update(&self.records_path(), |records| records.enter(run))?;
        if self.holds(save) {
            self.remove_run()?;
        }
        Ok(place)
    }

    /// Ends the unfinished run where it stands. A file that cannot be played on is kept.
    fn give_up(&self) -> Result<(), SaveError> {
        let path = self.run_path();
        match self.read_run() {
            Ok(None) => return Ok(()),
            Ok(Some((run, _))) => _ = Records::update(&self.records_path(), |all| all.enter(run))?,
            Err(_) => disk::keep(&path).map_err(|source| SaveError::io(&path, source))?,
        }
        self.remove_run()
    }

    fn records_path(&self) -> PathBuf {
        self.folder.join("survival-records.json")
    }

    /// Whether the unfinished run is the one that `save` is of.
    fn holds(&self, save: &Save) -> bool {
        matches!(self.read_run(), Ok(Some((_, campaign))) if campaign == save.campaign)
    }

    fn read_run(&self) -> Result<Option<(SurvivalRun, CampaignId)>, SaveError> {
        let path = self.run_path();
        let Some(save) = Save::read_if_there(&path)? else { return Ok(None) };
        let file = file_name(&path);
        let run = SurvivalRun::of(&save.state, save.saved_at)
            .ok_or_else(|| Fault::new(&file, "", message!("this is not a run of Survival")))?;
        Ok(Some((run, save.open(Arc::clone(&self.content), &file)?.campaign)))
    }

    /// A link stays, for the next run.
    fn remove_run(&self) -> Result<(), SaveError> {
        let path = self.run_path();
        let removed = disk::follow_links(&path).and_then(|target| disk::remove(&target));
        removed.map_err(|source| SaveError::io(&path, source))
    }
}
