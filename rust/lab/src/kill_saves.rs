//! `lab kill-saves`: starts itself as a child that saves without pause, kills it at a random
//! moment, and looks at what is left.
//!
//! Save number N is a game with N credits. The child prints each number once that save has
//! returned, so the file must hold the last number printed, or the one in flight. Now and then the
//! child goes back to an earlier point, which must not lose the furthest one. Another campaign lies
//! in the same folder, and must not change.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use suns_base::dice::{Dice, Stream};
use suns_game::{Content, Game, Start};
use suns_storage::file::Stored;
use suns_storage::saves::{BACKUP_SPACING, BACKUPS, Opened, Save, SaveFolder, SaveSlot, SlotKind};

use crate::output::{Output, progress};

const SLOT: SaveSlot = SaveSlot::first(SlotKind::Auto);
const FURTHEST: SaveSlot = SaveSlot::first(SlotKind::Furthest);
/// The save, its backups, the furthest one, the other campaign, the order, and a draft of each kind.
const MOST_FILES: usize = 1 + BACKUPS + 3 + 3;
/// One save in so many goes back to the campaign's start.
const GOES_BACK_EVERY: u64 = 5;

#[derive(clap::Args)]
pub struct Args {
    /// How many times to kill it
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Picks the moments
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Be the child, and save into this folder
    #[arg(long, hide = true)]
    child: Option<PathBuf>,
}

#[derive(Default, Serialize)]
struct Statistics {
    kills: u32,
    /// The kills that left a write unfinished.
    mid_write: u32,
    saves: u64,
    most_files: usize,
}

pub fn run(args: &Args, content: &Arc<Content>, content_dir: &Path, output: Output) -> Result<()> {
    if let Some(folder) = &args.child {
        return save_for_ever(&SaveFolder::new(folder), content);
    }
    let folder = tempfile::tempdir()?;
    let bystander = begin_two_campaigns(&SaveFolder::new(folder.path()), content)?;
    let mut dice = Dice::new(args.seed, Stream::Autopilot, 0);
    let (mut tally, bar) = (Statistics::default(), progress(args.count.into(), "kills"));
    for kill in 1..=args.count {
        let finished = kill_a_saver(folder.path(), content_dir, dice.unit())?;
        if let Err(error) = inspect(folder.path(), content, finished, &bystander, &mut tally) {
            return Err(error
                .context(format!("kill {kill} lost something; see {}", folder.keep().display())));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    output.row(&tally, || {
        let Statistics { kills, mid_write, saves, most_files } = tally;
        format!(
            "{kills} kills, {mid_write} of them in mid-write, over {saves} saves: nothing lost, and never more than {most_files} files"
        )
    })
}

/// Returns the save of the second, which nobody plays.
fn begin_two_campaigns(folder: &SaveFolder, content: &Arc<Content>) -> Result<Save> {
    let [mut played, other] = [1, 2]
        .map(|seed| Save::of(&Game::new(Arc::clone(content), Start::new(seed).at_level(30)), 0));
    played.state.progress.credits = 0;
    for save in [&played, &other] {
        folder.store(autosave_of(folder, save)?, save, content)?;
    }
    Ok(other)
}

fn autosave_of(folder: &SaveFolder, save: &Save) -> Result<SaveSlot> {
    folder.slot_for(SlotKind::Auto, &save.campaign).context("there is no free slot")
}

/// The play time of a save. Some then rotate every backup, and some only the first.
fn ticks_of(number: u64) -> u64 {
    if number.is_multiple_of(GOES_BACK_EVERY) { 0 } else { number * BACKUP_SPACING / 2 }
}

/// Ends only with a kill, or with the parent, whose pipe it writes to.
fn save_for_ever(folder: &SaveFolder, content: &Arc<Content>) -> Result<()> {
    let mut save = Save::read(&folder.path(SLOT))?;
    loop {
        let progress = &mut save.state.progress;
        progress.credits += 1;
        progress.record.ticks = ticks_of(progress.credits);
        folder.store(autosave_of(folder, &save)?, &save, content)?;
        writeln!(io::stdout(), "{}", save.state.progress.credits)?;
    }
}

/// Kills a child `share` of the way through two saves, and gives the last number that it printed.
fn kill_a_saver(folder: &Path, content_dir: &Path, share: f32) -> Result<u64> {
    let mut child = Command::new(env::current_exe()?)
        .args([
            "kill-saves".as_ref(),
            "--child".as_ref(),
            folder,
            "--content".as_ref(),
            content_dir,
        ])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut lines = BufReader::new(child.stdout.take().context("the child has no output")?).lines();
    lines.next();
    let began = Instant::now();
    let second = lines.next();
    thread::sleep(began.elapsed().mul_f32(2.0 * share));
    let ended_by_itself = child.try_wait()?.is_some();
    child.kill()?;
    child.wait()?;
    ensure!(!ended_by_itself, "the saving process failed");
    Ok(lines.last().or(second).context("the saving process failed")??.parse()?)
}

fn inspect(
    path: &Path,
    content: &Arc<Content>,
    finished: u64,
    bystander: &Save,
    tally: &mut Statistics,
) -> Result<()> {
    let folder = SaveFolder::new(path);
    let number =
        |path: &Path| Opened::read(path, content).map(|save| save.game.state().progress.credits);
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
        ensure!(furthest + 1 == newest, "save {newest} went back, and the furthest is {furthest}");
    }
    let other = Save::read(&folder.path(autosave_of(&folder, bystander)?))?;
    ensure!(other == *bystander, "the other campaign has changed");

    let entries = fs::read_dir(path)?.chain(fs::read_dir(path.join("backups"))?);
    let paths: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    let files = paths.len();
    ensure!(files <= MOST_FILES, "{files} files have piled up");
    tally.kills += 1;
    tally.mid_write +=
        u32::from(paths.iter().any(|path| path.extension() == Some("draft".as_ref())));
    tally.saves = newest;
    tally.most_files = tally.most_files.max(files);
    Ok(())
}
