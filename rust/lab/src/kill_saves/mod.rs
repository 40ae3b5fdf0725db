//! `lab kill-saves`: starts itself as a child that saves without pause, kills it at a random
//! moment, and looks at what is left. It does so with a campaign, and then with expeditions.

mod campaign;
mod expeditions;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use suns_base::dice::{Dice, Stream};
use suns_game::Content;

use self::campaign::Campaign;
use self::expeditions::Expeditions;
use crate::output::{Output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// How many times to kill a campaign, and how many times an expedition
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Picks the moments
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Be the child, and save into this folder
    #[arg(long, hide = true, requires = "mode")]
    child: Option<PathBuf>,
    /// What the child plays
    #[arg(long, hide = true)]
    mode: Option<String>,
}

/// A way of saving that is put to the test.
trait Victim: Sized {
    const MODE: &str;
    /// The child is killed after up to so many further saves.
    const MOST_SAVES: usize;

    /// Readies an empty folder.
    fn prepare(folder: &Path, content: &Arc<Content>) -> Result<Self>;

    /// Prints a number once each save has returned. It ends only with a kill, or with the parent,
    /// whose pipe it writes to.
    fn save_for_ever(folder: &Path, content: &Arc<Content>) -> Result<()>;

    /// Fails if anything is lost. `finished` is the last number that was printed.
    fn inspect(&mut self, folder: &Path, content: &Arc<Content>, finished: u64) -> Result<()>;

    /// The most files that there may be.
    fn room(&self) -> usize;
}

#[derive(Default, Serialize)]
struct Statistics {
    mode: &'static str,
    kills: u32,
    /// The kills that left a write unfinished.
    mid_write: u32,
    saves: usize,
    most_files: usize,
}

pub fn run(args: &Args, content: &Arc<Content>, content_dir: &Path, output: Output) -> Result<()> {
    match (&args.child, args.mode.as_deref()) {
        (Some(folder), Some(Expeditions::MODE)) => Expeditions::save_for_ever(folder, content),
        (Some(folder), _) => Campaign::save_for_ever(folder, content),
        (None, _) => {
            try_on::<Campaign>(args, content, content_dir, output)?;
            try_on::<Expeditions>(args, content, content_dir, output)
        }
    }
}

fn try_on<V: Victim>(
    args: &Args,
    content: &Arc<Content>,
    content_dir: &Path,
    output: Output,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut victim = V::prepare(folder.path(), content)?;
    let mut dice = Dice::new(args.seed, Stream::Autopilot, 0);
    let mut tally = Statistics { mode: V::MODE, ..Statistics::default() };
    let bar = progress(args.count.into(), "kills");
    for kill in 1..=args.count {
        let printed = kill_a_saver::<V>(folder.path(), content_dir, &mut dice)?;
        let finished = printed.last().context("the saving process failed")?.parse()?;
        let files = files_in(folder.path());
        let outcome = victim.inspect(folder.path(), content, finished).and_then(|()| {
            ensure!(files.len() <= victim.room(), "{} files have piled up", files.len());
            Ok(())
        });
        if let Err(error) = outcome {
            return Err(error
                .context(format!("kill {kill} lost something; see {}", folder.keep().display())));
        }
        tally.kills += 1;
        tally.mid_write +=
            u32::from(files.iter().any(|path| path.extension() == Some("draft".as_ref())));
        tally.saves += printed.len();
        tally.most_files = tally.most_files.max(files.len());
        bar.inc(1);
    }
    bar.finish_and_clear();
    output.row(&tally, || {
        let Statistics { mode, kills, mid_write, saves, most_files } = tally;
        format!(
            "{mode}: {kills} kills, {mid_write} of them in mid-write, over {saves} saves: nothing lost, and never more than {most_files} files"
        )
    })
}

/// Kills a child some way through two saves, and gives the lines that it printed.
fn kill_a_saver<V: Victim>(
    folder: &Path,
    content_dir: &Path,
    dice: &mut Dice,
) -> Result<Vec<String>> {
    let mut child = Command::new(env::current_exe()?)
        .args(["kill-saves", "--mode", V::MODE, "--child"])
        .args([folder, "--content".as_ref(), content_dir])
        .stdout(Stdio::piped())
        .spawn()?;
    let output = BufReader::new(child.stdout.take().context("the child has no output")?);
    let mut lines = output.lines().map_while(Result::ok);
    let ahead = 1 + dice.bits() as usize % V::MOST_SAVES;
    let mut printed: Vec<_> = lines.by_ref().take(ahead).collect();
    let began = Instant::now();
    printed.extend(lines.next());
    thread::sleep(began.elapsed().mul_f32(2.0 * dice.unit()));
    let ended_by_itself = child.try_wait()?.is_some();
    child.kill()?;
    child.wait()?;
    ensure!(!ended_by_itself, "the saving process failed");
    printed.extend(lines);
    Ok(printed)
}

/// In its folders too.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
