//! The project's commands, written in Rust so that they are the same on every system.
//! Each one fetches or installs whatever it needs on first use.

mod assets;
mod cache;
mod checkout;
mod engine;
mod play;
mod process;
mod project;
mod shots;
mod test;
mod tools;
mod transcript;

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
    /// Take screenshots of the real game
    Shots(shots::Options),
    /// Bake generated pictures and sound into godot/assets
    Assets(assets::Options),
}

const ENVIRONMENT: &str = "Set GODOT to the path of a Godot 4.6 or later to use that one.";

fn main() -> ExitCode {
    let checkout = Checkout::locate();
    let outcome = match Task::parse() {
        // An exit code on Windows does not fit in an `ExitCode`.
        Task::Play(options) => play::run(&checkout, options).map(|code| std::process::exit(code)),
        Task::Test(options) => test::run(&checkout, options),
        Task::Shots(options) => shots::run(&checkout, options),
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
