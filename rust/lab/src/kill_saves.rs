//! `lab kill-saves`: starts itself as a child that saves without pause, kills it at a random
//! moment, and looks at what is left.
//!
//! Save number N is a game with N credits. The child prints each number once that save has
//! returned, so the file must hold the last number printed, or the one in flight.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use suns_sim::dice::{Dice, Stream};
use suns_sim::storage::{BACKUP_SPACING, BACKUPS, Opened, Save, SaveFolder, SaveSlot};
use suns_sim::{Content, Game, Start};

use crate::output::{Output, progress};

const SLOT: SaveSlot = SaveSlot::AUTO;
/// The save, its backups, and the hidden files of an unfinished write and an unfinished backup.
const MOST_FILES: usize = 1 + BACKUPS + 2;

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
struct Tally {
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
    let mut dice = Dice::new(args.seed, Stream::Autopilot, 0);
    let (mut tally, bar) = (Tally::default(), progress(args.count.into(), "kills"));
    for kill in 1..=args.count {
        let finished = kill_a_saver(folder.path(), content_dir, dice.unit())?;
        if let Err(error) = inspect(folder.path(), content, finished, &mut tally) {
            return Err(error
                .context(format!("kill {kill} lost something; see {}", folder.keep().display())));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    output.row(&tally, || {
        let Tally { kills, mid_write, saves, most_files } = tally;
        format!(
            "{kills} kills, {mid_write} of them in mid-write, over {saves} saves: nothing lost, and never more than {most_files} files"
        )
    })
}

/// Ends only with a kill, or with the parent, whose pipe it writes to.
fn save_for_ever(folder: &SaveFolder, content: &Arc<Content>) -> Result<()> {
    let game = if folder.holds(SLOT) {
        folder.load(SLOT, Arc::clone(content))?.0
    } else {
        Game::new(Arc::clone(content), Start::new(1).at_level(30))
    };
    let mut save = Save::of(&game, 0);
    loop {
        save.state.progress.credits += 1;
        // Some saves then rotate every backup, and some only the first.
        save.saved_at = save.state.progress.credits * BACKUP_SPACING / 2;
        folder.store(SLOT, &save, content)?;
        Output::new(false).note(&save.state.progress.credits.to_string())?;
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

fn inspect(path: &Path, content: &Arc<Content>, finished: u64, tally: &mut Tally) -> Result<()> {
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

    let entries = fs::read_dir(path)?.chain(fs::read_dir(path.join("backups"))?);
    let files = entries.flatten().filter(|entry| entry.path().is_file()).count();
    ensure!(files <= MOST_FILES, "{files} files have piled up");
    tally.kills += 1;
    tally.mid_write += u32::from(files > 1 + backups.len());
    tally.saves = newest;
    tally.most_files = tally.most_files.max(files);
    Ok(())
}
