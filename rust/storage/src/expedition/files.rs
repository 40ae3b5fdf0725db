//! An expedition's files, which lie in a folder of their own and touch no campaign's.
//!
//! The run's file holds the part of the replay that leads up to it, so the two never disagree. An
//! end is stored first and settled afterwards, by steps that may each be done again, so whoever
//! next finds it can settle it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_game::Content;
use suns_game::state::Mode;

use super::code_of;
use super::shelf::Shelf;
use crate::file::{SaveError, file_name};
use crate::profile::{ProfileFiles, RunNews};
use crate::replay::{Footage, Series};
use crate::saves::{CampaignId, OpenPart, RunFile, Save, StoredRun};

#[derive(Clone)]
pub struct ExpeditionFiles {
    saves: PathBuf,
    content: Arc<Content>,
    run: RunFile,
    shelf: Shelf,
}

/// A game at one moment, with all that it takes to store it.
pub(super) struct Moment {
    pub save: Save,
    /// With the run's packs.
    pub content: Arc<Content>,
    pub footage: Option<Footage>,
}

impl ExpeditionFiles {
    /// `saves` is the folder of the saves and the profile. `content` has no packs.
    pub fn new(saves: impl Into<PathBuf>, content: Arc<Content>) -> Self {
        let saves = saves.into();
        let own = saves.join("expedition");
        let run = RunFile::new(own.join("run.json"), Mode::Expedition, Arc::clone(&content));
        Self { saves, content, run, shelf: Shelf::within(&own) }
    }

    pub fn run_path(&self) -> &Path {
        self.run.path()
    }

    pub fn backup_path(&self) -> PathBuf {
        self.run.backup_path()
    }

    /// The run that can be played on. One that is over is settled instead.
    pub fn suspended(&self) -> Result<Option<StoredRun>, SaveError> {
        match self.run.read()? {
            Some(run) if has_ended(&run.save) || self.is_over(&run.save.campaign) => {
                self.abandon().map(|()| None)
            }
            found => Ok(found),
        }
    }

    /// Ends the stored run where it stands, and enters it in the profile.
    pub fn abandon(&self) -> Result<(), SaveError> {
        self.run.salvage()?.map_or(Ok(()), |save| self.settle(&save).map(drop))
    }

    /// The folder that [`Series::read`] takes, for one of the latest runs that are over.
    pub fn replay_of(&self, run: &CampaignId) -> Option<PathBuf> {
        self.shelf.find(run).filter(|folder| Series::part_path(folder, 1).exists())
    }

    pub(super) fn is_over(&self, run: &CampaignId) -> bool {
        self.shelf.find(run).is_some()
    }

    /// Writes the run, after the parts of its replay that have ended, and returns what it wrote.
    /// `last` is what it returned before, which spares it reading the file.
    pub(super) fn store(&self, moment: Moment, last: Option<&Save>) -> Result<Save, SaveError> {
        let Moment { mut save, content, footage } = moment;
        if !has_ended(&save) {
            save.clone().open(content, &file_name(self.run.path()))?;
        }
        let goes_on = |last: &&Save| {
            let place = last.replay.as_ref().zip(footage.as_ref());
            last.campaign == save.campaign
                && place.is_some_and(|(open, footage)| footage.since(open.began).is_some())
        };
        let stored = match last.filter(goes_on) {
            Some(last) => last.replay.clone(),
            None => self.make_way_for(&save.campaign)?,
        };
        save.replay = footage.map(|footage| self.write_parts(&footage, stored)).transpose()?;
        if has_ended(&save) { self.run.write_last(&save) } else { self.run.write(&save) }?;
        Ok(save)
    }

    /// Puts the stored run's replay away, enters it in the profile, and removes its file.
    pub(super) fn settle(&self, save: &Save) -> Result<RunNews, SaveError> {
        if !self.is_over(&save.campaign) {
            if let Some(open) = &save.replay {
                self.shelf.write_part(open.number, open.text.as_bytes())?;
            }
            let parts = save.replay.as_ref().map_or(0, |open| open.number);
            self.shelf.put_away(&save.campaign, parts)?;
        }
        let news = self.enter(save)?;
        self.run.remove()?;
        self.shelf.drop_oldest();
        Ok(news)
    }

    /// The profile takes a run only once.
    pub(super) fn enter(&self, save: &Save) -> Result<RunNews, SaveError> {
        let shared = save.state.expedition.as_ref().filter(|_| save.state.packs.is_empty());
        let code = shared.and_then(|run| code_of(&self.content, &run.setup));
        ProfileFiles::new(&self.saves, Arc::clone(&self.content))
            .enter_run(save, code.unwrap_or_default())
    }

    /// Abandons any other run. Returns how far this one's replay had come.
    fn make_way_for(&self, run: &CampaignId) -> Result<Option<OpenPart>, SaveError> {
        match self.run.salvage()? {
            Some(stored) if stored.campaign == *run => Ok(stored.replay),
            Some(other) => self.settle(&other).map(|_| None),
            None => Ok(None),
        }
    }

    fn write_parts(
        &self,
        footage: &Footage,
        stored: Option<OpenPart>,
    ) -> Result<OpenPart, SaveError> {
        let (mut number, ended) = match stored {
            None => (1, &footage.ended[..]),
            Some(open) => match footage.since(open.began) {
                Some(ended) => (open.number, ended),
                // The run has been resumed, so that part goes no further.
                None => {
                    self.shelf.write_part(open.number, open.text.as_bytes())?;
                    (open.number.saturating_add(1), &footage.ended[..])
                }
            },
        };
        for part in ended {
            self.shelf.write_part(number, &part.to_bytes())?;
            number = number.saturating_add(1);
        }
        let text = String::from_utf8(footage.open.to_bytes()).expect("JSON is UTF-8");
        Ok(OpenPart { number, began: footage.open.began(), text })
    }
}

fn has_ended(save: &Save) -> bool {
    save.state.expedition.as_ref().is_some_and(|run| run.outcome.is_some())
}
