//! `cargo play`: from a fresh clone to the running game in one command.

use std::env;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use crate::checkout::Checkout;
use crate::process::{CommandExt, announce};
use crate::project::Project;

const WINDOWLESS_FLAGS: [&str; 2] = ["--smoke-test", "--help"];
const FILE_FLAGS: [&str; 2] = ["--load", "--replay"];

#[derive(clap::Args)]
pub struct Options {
    /// Passed to the game, as in `cargo play --seed 7`. `cargo play -- --help` lists them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    game_flags: Vec<String>,
}

/// Returns the game's exit code.
pub fn run(checkout: &Checkout, options: Options) -> Result<i32> {
    let flags = with_absolute_files(options.game_flags);
    let windowless = flags.iter().any(|flag| WINDOWLESS_FLAGS.contains(&&**flag));
    ensure!(
        has_display() || windowless,
        "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n\
         `cargo play --smoke-test` and `cargo xtask shots` work without one."
    );

    let project = Project::prepare(checkout)?;
    let mut godot = if has_display() { project.godot() } else { project.headless() };
    announce("Starting the game");
    let status = godot.arg("--").args(flags).start()?.wait()?;
    status.code().with_context(|| format!("the game was ended by {status}"))
}

pub fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Godot moves into the project's folder, where a path relative to the user's would be lost.
fn with_absolute_files(mut flags: Vec<String>) -> Vec<String> {
    for index in 1..flags.len() {
        let value = &flags[index];
        let flag = flags[index - 1].as_str();
        // A pack may also be named by its id.
        if (FILE_FLAGS.contains(&flag) || flag == "--pack" && Path::new(value).exists())
            && !value.starts_with("--")
            && !value.contains("://")
            && let Ok(file) = path::absolute(value)
        {
            flags[index] = file.display().to_string();
        }
    }
    flags
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Task;

    fn passed_on(line: &str) -> Vec<String> {
        let Task::Play(options) = Task::parse_from(line.split(' ')) else {
            panic!("not a play command");
        };
        with_absolute_files(options.game_flags)
    }

    #[test]
    fn the_separator_is_optional() {
        assert_eq!(passed_on("xtask play --seed 7"), ["--seed", "7"]);
        assert_eq!(passed_on("xtask play -- --seed 7"), ["--seed", "7"]);
        assert_eq!(passed_on("xtask play -- --help"), ["--help"]);
    }

    #[test]
    fn files_are_relative_to_the_users_folder() {
        let file = env::current_dir().unwrap().join("run.json");
        let flags = passed_on("xtask play --load run.json --replay user://last.json");
        assert_eq!(flags[1], file.to_str().unwrap());
        assert_eq!(flags[3], "user://last.json");
        assert!(Path::new(&passed_on("xtask play --pack src")[1]).is_absolute());
        assert_eq!(passed_on("xtask play --pack workshop")[1], "workshop");
    }
}
