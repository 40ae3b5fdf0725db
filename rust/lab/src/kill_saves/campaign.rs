//! Save number N is a game with N credits, so the file must hold the last number printed, or the one
//! in flight. Now and then the child goes back to an earlier point, which must not lose the furthest
//! one. Another campaign lies in the same folder, and must not change.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_game::{Content, Game, Start};
use suns_storage::file::Stored;
use suns_storage::saves::{BACKUP_SPACING, BACKUPS, Opened, Save, SaveFolder, SaveSlot, SlotKind};

use super::Victim;

const SLOT: SaveSlot = SaveSlot::first(SlotKind::Auto);
const FURTHEST: SaveSlot = SaveSlot::first(SlotKind::Furthest);
/// One save in so many goes back to the campaign's start.
const GOES_BACK_EVERY: u64 = 5;

pub struct Campaign {
    /// The save of the other campaign, which nobody plays.
    bystander: Save,
}

impl Victim for Campaign {
    const MODE: &str = "campaign";
    const MOST_SAVES: usize = 1;

    fn prepare(folder: &Path, content: &Arc<Content>) -> Result<Self> {
        let folder = SaveFolder::new(folder);
        let game = |seed| Game::new(Arc::clone(content), Start::new(seed).at_level(30));
        let [mut played, bystander] = [1, 2].map(|seed| Save::of(&game(seed), 0));
        played.state.progress.credits = 0;
        for save in [&played, &bystander] {
            folder.store(autosave_of(&folder, save)?, save, content)?;
        }
        Ok(Self { bystander })
    }

    fn save_for_ever(folder: &Path, content: &Arc<Content>) -> Result<()> {
        let folder = SaveFolder::new(folder);
        let mut save = Save::read(&folder.path(SLOT))?;
        loop {
            let progress = &mut save.state.progress;
            progress.credits += 1;
            progress.record.ticks = ticks_of(progress.credits);
            folder.store(autosave_of(&folder, &save)?, &save, content)?;
            writeln!(io::stdout(), "{}", save.state.progress.credits)?;
        }
    }

    fn inspect(&mut self, folder: &Path, content: &Arc<Content>, finished: u64) -> Result<()> {
        let folder = SaveFolder::new(folder);
        let number = |path: &Path| {
            Opened::read(path, content).map(|save| save.game.state().progress.credits)
        };
        let newest = number(&folder.path(SLOT))?;
        ensure!(
            (finished..=finished + 1).contains(&newest),
            "save {finished} was finished, but the file holds {newest}"
        );

        let backups = folder.backup_paths(SLOT).into_iter().filter(|path| path.exists());
        let backups = backups.map(|path| number(&path)).collect::<Result<Vec<_>, _>>()?;
        // A kill in the midst of a rotation leaves one place empty.
        let enough = backups.len() >= (BACKUPS - 1).min((finished as usize).saturating_sub(2));
        let in_order = backups.is_sorted_by(|newer, older| newer >= older)
            && backups.iter().all(|backup| *backup <= newest);
        ensure!(enough && in_order, "the backups of save {newest} are {backups:?}");

        if ticks_of(newest) == 0 {
            let furthest = number(&folder.path(FURTHEST))?;
            ensure!(
                furthest + 1 == newest,
                "save {newest} went back, and the furthest is {furthest}"
            );
        }
        let other = Save::read(&folder.path(autosave_of(&folder, &self.bystander)?))?;
        ensure!(other == self.bystander, "the other campaign has changed");
        Ok(())
    }

    /// The save, its backups, the furthest one, the other campaign, the order, and a draft of each
    /// kind.
    fn room(&self) -> usize {
        1 + BACKUPS + 3 + 3
    }
}

fn autosave_of(folder: &SaveFolder, save: &Save) -> Result<SaveSlot> {
    folder.slot_for(SlotKind::Auto, &save.campaign).context("there is no free slot")
}

/// The play time of a save. Some then rotate every backup, and some only the first.
fn ticks_of(number: u64) -> u64 {
    if number.is_multiple_of(GOES_BACK_EVERY) { 0 } else { number * BACKUP_SPACING / 2 }
}
