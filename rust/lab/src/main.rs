//! The designers' command line: rolls loot, generates systems and plays campaigns without Godot.

mod attacks;
mod autoplay;
mod autoplay_story;
mod balance;
mod board;
mod catalogue;
mod check;
mod cores;
mod expedition;
mod fuzz;
mod gains;
mod golden;
mod hive;
mod kill_saves;
mod loot;
mod output;
mod replay;
mod setup;
mod show;
mod stalls;
mod story;
mod system;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use clap::{Parser, Subcommand};
use suns_base::{Level, MAX_LEVEL};

use crate::output::Output;
use crate::setup::Setup;

/// Tools for the designers of Thousand Suns. None of them needs Godot.
#[derive(Parser)]
#[command(bin_name = "cargo lab")]
struct Cli {
    /// Print JSON Lines instead of a table
    #[arg(long, global = true)]
    json: bool,
    /// Read the content from this folder instead of godot/content
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Lay this pack over the content: a folder, a zip or a bundled pack's id. A later one wins
    #[arg(long, global = true, value_name = "PACK")]
    pack: Vec<PathBuf>,
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Subcommand)]
enum Tool {
    /// Roll items
    Loot(loot::Args),
    /// Generate systems
    System(system::Args),
    /// List the weapons, ships, talents, perks, enemies, goals, factions and feats that a player can meet
    Catalogue(catalogue::Args),
    /// Measure what each talent and perk gains in a staged fight, and fail if one does nothing
    Gains(gains::Args),
    /// Read a file of crystal boards, and list the groups of each
    Board(board::Args),
    /// Let the autopilot play
    Autoplay(autoplay::Args),
    /// Let the autopilot fly expeditions, with everything unlocked
    Expedition(expedition::Args),
    /// Let the autopilot play Hives or Survival until it is destroyed
    Hive(hive::Args),
    /// Let the autopilot fight roles and bosses, and count how often each attack gets through
    Attacks(attacks::Args),
    /// Play a replay, and report the first tick that differs
    Replay(replay::Args),
    /// Record the golden replays and write the seed catalogue again, after a change of the rules
    Golden(golden::Args),
    /// Load and play mutated saves, replays, content and packs, watching for panics, hangs and memory
    Fuzz(fuzz::Args),
    /// Play whole campaigns, and print each balance band beside what was measured
    Balance(balance::Args),
    /// Play systems through deaths, loads and neglect, and fail if one cannot be finished
    Stalls(stalls::Args),
    /// Check a save, a replay, settings, content or a pack, and print every fault with its place
    Check(check::Args),
    /// Print what a save holds, as it opens
    Show(show::Args),
    /// Step a story through a list of moments, and print what fires
    Story(story::Args),
    /// Kill a saving process at random moments, and show that no finished save is lost
    KillSaves(kill_saves::Args),
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as `head` does.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    let folder = cli
        .content
        .unwrap_or_else(|| concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content").into());
    let setup = Setup::new(&folder, &cli.pack)?;
    let content = || setup.content();
    let output = Output { json: cli.json };
    match cli.tool {
        Tool::Loot(args) => loot::run(&args, &*content()?, output),
        Tool::System(args) => system::run(&args, &*content()?, output),
        Tool::Catalogue(args) => catalogue::run(&args, &setup, output),
        Tool::Gains(args) => gains::run(&args, &content()?, output),
        Tool::Board(args) => board::run(&args, output),
        Tool::Autoplay(args) => autoplay::run(&args, &setup, output),
        Tool::Replay(args) => replay::run(&args, &setup, output),
        Tool::Expedition(args) => expedition::run(&args, &content()?, output),
        Tool::Hive(args) => hive::run(&args, &content()?, output),
        Tool::Attacks(args) => attacks::run(&args, &content()?, output),
        Tool::Golden(args) => golden::run(&args, &content()?, output),
        Tool::Fuzz(args) => fuzz::run(&args, &folder, output),
        Tool::Balance(args) => balance::run(&args, &content()?, output),
        Tool::Stalls(args) => stalls::run(&args, &content()?, output),
        Tool::Check(args) => check::run(&args, &setup, output),
        Tool::Show(args) => show::run(&args, &setup, output),
        Tool::Story(args) => story::run(&args, output),
        Tool::KillSaves(args) => kill_saves::run(&args, &content()?, &folder, output),
    }
}

/// Seconds since 1970.
fn now() -> Result<u64> {
    Ok(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs())
}

fn parse_level(text: &str) -> Result<Level, String> {
    let level = text.trim().parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level));
    level.ok_or_else(|| format!("a level is a whole number from 1 to {MAX_LEVEL}"))
}
