//! The project's commands, written in Rust so that they are the same on every system.
//! Each one fetches or installs whatever it needs on first use.

mod assets;
mod bench;
mod cache;
mod checkout;
mod edit;
mod engine;
mod export;
mod home;
mod monkey;
mod play;
mod process;
mod project;
mod shots;
mod test;
mod tools;
mod transcript;
mod web;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use crate::checkout::Checkout;

/// Sets up, runs and tests Thousand Suns.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = ENVIRONMENT)]
enum Task {
    /// Get Godot if need be, then build, import and start the game
    Play(play::Options),
    /// Install what the tests need, check format and lints, and run every test
    Test(test::Options),
    /// Open the editor, and rebuild the extension whenever a Rust file changes
    Edit(edit::Options),
    /// Let random input loose on the real game, and fail on any error
    Monkey(monkey::Options),
    /// Take screenshots of the real game
    Shots(shots::Options),
    /// Make a release build for players, smoke-tested and archived
    Export(export::Options),
    /// Build the bubble shooter for browsers, as one HTML file
    Web(web::Options),
    /// Measure the speed and memory of an exported release build
    Bench(bench::Options),
    /// Bake generated pictures and sound into godot/assets and rust/web/assets
    Assets(assets::Options),
}

const ENVIRONMENT: &str = "Set GODOT to the path of a Godot 4.6 or later to use that one.";

fn main() -> ExitCode {
    // The tests build this program again while it runs.
    if cfg!(windows)
        && let Err(error) = env::current_exe().and_then(|program| suns_unlock::unlock(&program))
    {
        eprintln!("note: xtask cannot be rebuilt until this command ends: {error}");
    }
    let checkout = Checkout::locate();
    let outcome = match Task::parse() {
        // An exit code on Windows does not fit in an `ExitCode`.
        Task::Play(options) => play::run(&checkout, options).map(|code| std::process::exit(code)),
        Task::Test(options) => test::run(&checkout, options),
        Task::Edit(options) => edit::run(&checkout, options),
        Task::Monkey(options) => monkey::run(&checkout, options),
        Task::Shots(options) => shots::run(&checkout, options),
        Task::Export(options) => export::run(&checkout, options),
        Task::Web(options) => web::run(&checkout, options),
        Task::Bench(options) => bench::run(&checkout, options),
        Task::Assets(options) => assets::run(&checkout, options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
