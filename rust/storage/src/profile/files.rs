//! The profile's file and its backups, which lie beside the saves and change none of them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::content::Id;
use suns_base::disk::{self, Draft};
use suns_base::{Fault, message};
use suns_game::{Content, Game};

use super::{Intake, PastRun, Profile, RunNews};
use crate::file::{SaveError, Stored, file_name};
use crate::saves::{BACKUPS, CampaignId, Save};

pub struct ProfileFiles {
    folder: PathBuf,
    content: Arc<Content>,
}

impl ProfileFiles {
    pub fn new(folder: impl Into<PathBuf>, content: Arc<Content>) -> Self {
        Self { folder: folder.into(), content }
    }

    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("profile.json")
    }

    /// Where the backups are or would be, the newest first.
    pub fn backup_paths(folder: &Path) -> [PathBuf; BACKUPS] {
        std::array::from_fn(|index| folder.join(format!("backups/profile.{}.json", index + 1)))
    }

    /// The profile in `folder`, and what is wrong with its file. Its newest sound backup then stands
    /// in, or else a new profile. Reading changes no file.
    pub fn read_in(folder: &Path) -> (Profile, Option<SaveError>) {
        match Profile::read_if_there(&Self::path_in(folder)) {
            Ok(profile) => (profile.unwrap_or_default(), None),
            Err(error) => {
                let backups = Self::backup_paths(folder);
                let sound = backups.iter().find_map(|path| Profile::read(path).ok());
                (sound.unwrap_or_default(), Some(error))
            }
        }
    }

    /// Takes in the codex of a game in progress, and returns the feats that it has just earned.
    pub fn note(&self, game: &Game, id: &CampaignId) -> Result<Vec<Id>, SaveError> {
        self.update(|profile| profile.note(game, id))
    }

    /// Enters an expedition in the history, as abandoned if it has no outcome. Entering it again
    /// changes nothing, and gives the same news.
    pub fn enter_run(&self, save: &Save, code: String) -> Result<RunNews, SaveError> {
        let file = file_name(&Self::path_in(&self.folder));
        let run = PastRun::of(save, code)
            .ok_or_else(|| Fault::new(&file, "", message!("only an expedition has a history")))?;
        // Without its packs it would be judged by stand-ins.
        let has_its_packs = self.content.packs.iter().map(|pack| &pack.id).eq(&run.packs);
        let open = || save.clone().resume(Arc::clone(&self.content), &file).ok();
        let game = has_its_packs.then(open).flatten();
        self.update(|profile| profile.enter(&self.content, run, &save.state, game.as_ref()))
    }

    pub fn take_in(&self, intake: &Intake) -> Result<(), SaveError> {
        self.update(|profile| {
            intake.give_to(profile);
            profile.award(&self.content, None, None);
        })
    }

    /// Changes what the file holds now, and writes only if that makes a difference.
    fn update<T>(&self, change: impl FnOnce(&mut Profile) -> T) -> Result<T, SaveError> {
        let path = Self::path_in(&self.folder);
        let (before, is_sound) = match Self::read_in(&self.folder) {
            // The file may be whole, and only held by another program.
            (_, Some(error @ SaveError::Io { .. })) if !path.is_dir() => return Err(error),
            (profile, error) => (profile, error.is_none()),
        };
        let mut after = before.clone();
        let outcome = change(&mut after);
        let write = || {
            // Nothing moves until the new profile is safely on the disk.
            let draft = Draft::of(&path, disk::encode(&after)?.as_slice())?;
            if !is_sound {
                disk::keep(&path)?;
            } else if path.exists() {
                // The new profile matters more than a backup of the old one.
                self.back_up(after.history != before.history).ok();
            }
            draft.commit()
        };
        if after != before {
            write().map_err(|source| SaveError::io(&path, source))?;
        }
        Ok(outcome)
    }

    /// The first backup is the file before the current one. The older two move on only when a run
    /// ends or a place is empty, so that the many small writes of one game leave them be.
    fn back_up(&self, has_run_ended: bool) -> io::Result<()> {
        let backups = Self::backup_paths(&self.folder);
        let moves_on = has_run_ended || !backups[BACKUPS - 1].exists();
        for path in &backups[..if moves_on { BACKUPS } else { 1 }] {
            if Profile::read_if_there(path).is_err() {
                disk::keep(path)?;
                disk::remove(path)?;
            }
        }
        for pair in backups.windows(2).rev().filter(|pair| moves_on && pair[0].exists()) {
            disk::rename(&pair[0], &pair[1])?;
        }
        disk::remove(&backups[0])?;
        disk::preserve(&Self::path_in(&self.folder), &backups[0])
    }
}
