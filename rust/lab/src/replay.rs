//! `lab replay`

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use suns_game::Game;
use suns_storage::file::Stored;
use suns_storage::replay::{Series, SeriesPlayback, Verdict};
use suns_storage::saves::Save;

use crate::output::{Output, progress};
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    /// A replay, from the game or from `autoplay --record`, or the folder of an expedition's whole replay
    file: PathBuf,
    /// Stop after this tick, and write the game to the save file that --save names
    #[arg(long, value_name = "TICK", requires = "save")]
    until: Option<u32>,
    /// Write the game to this save file where the replay stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args, setup: &Setup, output: Output) -> Result<()> {
    let (name, replay) = (args.file.display().to_string(), Series::read(&args.file)?);
    let content = setup.content_for(replay.packs())?;
    let (ticks, changed) = (replay.ticks(), replay.changed_content(&content));
    let changed_rules = replay.has_other_rules();
    if changed_rules {
        eprintln!("note: the rules have changed since it was recorded");
    }
    if !changed.is_empty() {
        eprintln!("note: it was recorded with other content in {}", changed.join(", "));
    }
    let (mut game, mut playback) = SeriesPlayback::begin(replay, content)?;
    let last = args.until.unwrap_or(u32::MAX);
    let halted = catch_unwind(AssertUnwindSafe(|| play(&mut playback, &mut game, last))).is_err();
    if let Some(path) = args.save.as_ref().filter(|_| !halted) {
        Save::of(&game, crate::now()?).write(path)?;
    }

    let tick = playback.tick();
    let (summary, mismatch) = match playback.verdict() {
        _ if halted => (format!("the game halts at tick {tick} of {ticks}"), None),
        None => (format!("stopped after tick {tick} of {ticks}"), None),
        Some(Verdict::Differs(mismatch)) => (mismatch.to_string(), Some(mismatch)),
        Some(Verdict::Matched) if playback.series().halted() => {
            (format!("all {ticks} ticks match; the game halted at the end then, but not now"), None)
        }
        Some(Verdict::Matched) => (format!("all {ticks} ticks match"), None),
    };
    let row = json!({
        "ticks": ticks,
        "played": tick,
        "matches": playback.verdict() == Some(&Verdict::Matched),
        "halted": halted,
        "tick": mismatch.map(|mismatch| mismatch.tick),
        "since": mismatch.map(|mismatch| mismatch.since),
        "parts": mismatch.map_or(&[][..], |mismatch| &mismatch.parts),
        "changed_rules": changed_rules,
        "changed_content": changed,
    });
    output.row(&row, || format!("{name}: {summary}"))?;
    ensure!(!halted && mismatch.is_none(), "{name} does not play through");
    Ok(())
}

fn play(playback: &mut SeriesPlayback, game: &mut Game, last: u32) {
    let bar = progress(playback.series().ticks().into(), "tick");
    while playback.verdict().is_none() && playback.tick() < last {
        playback.step(game);
        game.take_events().for_each(drop);
        bar.set_position(playback.tick().into());
    }
    bar.finish_and_clear();
}
