//! The engine-free half of `cargo xtask bench`. It writes the scenes that Godot is timed on, and
//! prints the bare simulation's figures as one JSON line.

mod barrage;
mod fight;
mod swarm;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;
use suns_base::disk;
use suns_game::Content;
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::barrage::Barrage;

const SHOT_COUNTS: [usize; 2] = [1_000, 10_000];
const CREATURE_COUNTS: [usize; 3] = [250, 500, 1_000];

#[derive(Parser)]
struct Cli {
    /// The content folder
    content: PathBuf,
    /// Where the saves and plans go
    out: PathBuf,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let content = Arc::new(Content::from_dir(&cli.content)?);
    let mut figures = serde_json::to_value(fight::measure(&content))?;
    for shots in SHOT_COUNTS {
        let barrage = Barrage::stage(&content, shots)?;
        Save::of(&barrage.game, 0).write(&cli.out.join(format!("barrage-{shots}.json")))?;
        disk::write(&cli.out.join(format!("plan-{shots}.json")), &barrage.plan()?)?;
        figures[format!("sim_{shots}_ms")] = barrage.step_ms().into();
    }
    for creatures in CREATURE_COUNTS {
        let game = swarm::stage(&content, creatures)?;
        Save::of(&game, 0).write(&cli.out.join(format!("swarm-{creatures}.json")))?;
    }
    println!("{figures}");
    Ok(())
}

#[cfg(test)]
fn shipped_content() -> Arc<Content> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content");
    Arc::new(Content::from_dir(folder.as_ref()).unwrap())
}
