//! The Godot project, made ready to run: engine found, extension built and listed, assets
//! imported. The order matters, as an import needs the extension's classes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::cache;
use crate::checkout::Checkout;
use crate::engine;
use crate::home::Home;
use crate::process::{CommandExt, announce};
use crate::transcript::{Echo, Transcript};

const EXTENSION: &str = "res://thousand_suns.gdextension";
const IMPORT_LIMIT: Duration = Duration::from_secs(600);

pub struct Project {
    engine: PathBuf,
    folder: PathBuf,
    target: PathBuf,
    import_was_clean: bool,
}

impl Project {
    /// Errors that the import logs are shown but not fatal, since the game may still run.
    pub fn prepare(checkout: &Checkout) -> Result<Self> {
        let mut project = Self {
            engine: engine::find_or_install()?,
            folder: checkout.godot(),
            target: checkout.target(),
            import_was_clean: false,
        };
        announce("Building the extension");
        build_extension(checkout)?;
        project.list_extension()?;
        project.import()?;
        Ok(project)
    }

    /// The same engine on a copy of the prepared project.
    pub fn in_copy(&self, copy: &Checkout) -> Self {
        Self { engine: self.engine.clone(), folder: copy.godot(), target: copy.target(), ..*self }
    }

    /// The editor program.
    pub fn engine(&self) -> &Path {
        &self.engine
    }

    pub fn import_was_clean(&self) -> bool {
        self.import_was_clean
    }

    /// Godot on this project, with the player's own saves and settings.
    pub fn godot(&self) -> Command {
        let mut godot = Command::new(&self.engine);
        godot.arg("--path").arg(&self.folder);
        // The game's restart key runs Cargo.
        godot.env("CARGO_TARGET_DIR", &self.target);
        godot
    }

    pub fn headless(&self) -> Command {
        let mut godot = self.godot();
        godot.arg("--headless");
        godot
    }

    /// Godot set to export. It would reuse the scenes that it converted last time, even though
    /// their scripts have changed, so those are removed.
    pub fn exporting(&self) -> Result<Command> {
        cache::remove(&self.folder.join(".godot/exported"))?;
        Ok(self.headless())
    }

    /// Godot aborts a first import that discovers an extension, so it is told beforehand.
    fn list_extension(&self) -> Result<()> {
        let folder = self.folder.join(".godot");
        let list = folder.join("extension_list.cfg");
        let listed = fs::read_to_string(&list).unwrap_or_default();
        if listed.lines().any(|line| line == EXTENSION) {
            return Ok(());
        }
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&list, format!("{EXTENSION}\n{listed}")))
            .with_context(|| format!("cannot write {}", list.display()))
    }

    fn import(&mut self) -> Result<()> {
        announce("Importing assets");
        let import = || {
            let mut godot = self.headless();
            godot.arg("--import");
            run_isolated(godot, Echo::Quiet, IMPORT_LIMIT)
        };
        let mut transcript = import()?;
        // The theme and the autoloads load first, and fail until their assets have been imported.
        if transcript.check_clean().is_err() {
            transcript = import()?;
        }
        self.import_was_clean = transcript.check_clean().is_ok();
        if !self.import_was_clean {
            transcript.show();
        }
        transcript.check_exit().context("the import failed")
    }
}

/// Builds the debug library, which the editor and `cargo play` load.
pub fn build_extension(checkout: &Checkout) -> Result<()> {
    let mut cargo = checkout.cargo();
    cargo.args(["build", "--package", "thousand-suns"]).run().context("the extension did not build")
}

/// Runs Godot in English and with an empty user folder, which is removed afterwards.
pub fn run_isolated(godot: Command, echo: Echo, limit: Duration) -> Result<Transcript> {
    Home::temporary()?.run(godot, echo, limit)
}
