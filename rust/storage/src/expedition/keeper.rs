//! Stores the expedition that is being played. The disk may take longer than a frame, so the game
//! only hands over a copy of itself, and a thread writes it.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use suns_game::Game;

use super::files::{ExpeditionFiles, Moment};
use crate::file::SaveError;
use crate::profile::RunNews;
use crate::replay::{Footage, Recorded};
use crate::saves::Save;

/// Each method takes a game and a save of it as it stands, which gives the run's id and the time.
pub struct Keeper {
    files: ExpeditionFiles,
    /// What was written last.
    stored: Option<Save>,
    /// How far the game had been played at the last write, by [`Footage::mark`].
    mark: Option<[u32; 3]>,
    writing: Option<JoinHandle<Result<Save, SaveError>>>,
}

impl Keeper {
    pub fn new(files: ExpeditionFiles) -> Self {
        Self { files, stored: None, mark: None, writing: None }
    }

    /// The files, once nothing is being written to them.
    pub fn files(&mut self) -> &ExpeditionFiles {
        // A later write takes the place of one that has failed.
        self.wait().ok();
        &self.files
    }

    /// Returns once the run is on the disk. Any other that was suspended is abandoned. A run that
    /// is over is never stored again.
    pub fn keep(&mut self, game: &Game, save: Save) -> Result<(), SaveError> {
        if !self.files().is_over(&save.campaign) {
            self.stored = Some(self.files.store(moment(game, save), self.stored.as_ref())?);
        }
        Ok(())
    }

    /// As [`Self::keep`], but it never waits: it does nothing while the disk is busy or the game is
    /// unchanged, and its error is that of the write before.
    pub fn keep_soon(&mut self, game: &Game, save: Save) -> Result<(), SaveError> {
        if self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return Ok(());
        }
        let before = self.wait();
        let moment = moment(game, save);
        let mark = moment.footage.as_ref().map(Footage::mark);
        if (mark.is_none() || mark != self.mark) && !self.files.is_over(&moment.save.campaign) {
            let (files, last) = (self.files.clone(), self.stored.take());
            let writing = thread::Builder::new().spawn(move || files.store(moment, last.as_ref()));
            let writing = writing.map_err(|source| SaveError::io(self.files.run_path(), source))?;
            (self.writing, self.mark) = (Some(writing), mark);
        }
        before
    }

    /// Ends the run and enters it in the profile; as abandoned, if it has no outcome. It may be
    /// called again, as after an error, and enters nothing twice.
    pub fn finish(&mut self, game: &Game, save: Save) -> Result<RunNews, SaveError> {
        if self.files().is_over(&save.campaign) {
            let news = self.files.enter(&save)?;
            // Clears up after a try that failed halfway.
            self.files.suspended().ok();
            return Ok(news);
        }
        let last = self.files.store(moment(game, save), self.stored.take().as_ref())?;
        self.files.settle(&last)
    }

    fn wait(&mut self) -> Result<(), SaveError> {
        let Some(writing) = self.writing.take() else { return Ok(()) };
        let outcome = writing.join().unwrap_or_else(|panic| resume_unwind(panic));
        self.stored = Some(outcome.inspect_err(|_| self.mark = None)?);
        Ok(())
    }
}

/// No thread may outlast the library, which the editor reloads.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}

fn moment(game: &Game, save: Save) -> Moment {
    Moment { save, content: Arc::clone(game.content()), footage: game.footage() }
}
