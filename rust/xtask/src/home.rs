//! Where Godot keeps a user's files: saves, settings and export templates.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::transcript::{Echo, Transcript};

/// An empty stand-in for the user's folders, removed when it is dropped.
pub struct Home(TempDir);

impl Home {
    pub fn temporary() -> Result<Self> {
        tempfile::tempdir().map(Self).context("cannot create a temporary user folder")
    }

    /// Spares the folder, and returns it.
    pub fn keep(self) -> PathBuf {
        self.0.keep()
    }

    /// The editor's own data folder.
    pub fn editor_data(&self) -> PathBuf {
        editor_data_in(self.0.path())
    }

    /// Runs Godot in English and with this as its home.
    pub fn run(&self, mut godot: Command, echo: Echo, limit: Duration) -> Result<Transcript> {
        for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA"] {
            godot.env(variable, self.0.path());
        }
        if cfg!(target_os = "macos") {
            godot.env("HOME", self.0.path());
        }
        godot.env("LANG", "C.UTF-8").env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en");
        Transcript::record(godot, echo, limit)
    }
}

/// The editor's data folder in the user's real home.
pub fn users_editor_data() -> Option<PathBuf> {
    let base = match env::consts::OS {
        "windows" => env::var_os("APPDATA")?.into(),
        "macos" => env::home_dir()?,
        _ => env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|folder| folder.is_absolute())
            .or_else(|| Some(env::home_dir()?.join(".local/share")))?,
    };
    Some(editor_data_in(&base))
}

fn editor_data_in(base: &Path) -> PathBuf {
    base.join(match env::consts::OS {
        "windows" => "Godot",
        "macos" => "Library/Application Support/Godot",
        _ => "godot",
    })
}
