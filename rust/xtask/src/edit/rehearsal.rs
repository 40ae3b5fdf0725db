//! `cargo xtask edit` on a throw-away copy of the checkout, in which a test may change any file.
//!
//! The copy builds into the checkout's `target/`, with its files' times kept, so Cargo reuses all
//! but the extension. That gets another name there, which leaves the real library alone.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc::{self, TryRecvError::Empty};
use std::thread;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{Rebuilder, sources};
use crate::cache;
use crate::checkout::Checkout;

const REAL_NAME: &str = "thousand_suns";
const NAME: &str = "rehearsal";
/// Below `target/`, where the checkout's Cargo settings still apply.
const FOLDER: &str = "rehearsal";
/// Tests wait for each build of the copy's library, and hardly run it.
const QUICK_BUILD: &str =
    "[profile.dev.package.thousand-suns]\nopt-level = 0\ndebug = false\nincremental = true\n";

pub struct Rehearsal {
    pub copy: Checkout,
}

impl Rehearsal {
    /// The checkout must have been built and imported.
    pub fn of(checkout: &Checkout) -> Result<Self> {
        let rehearsal = Self { copy: checkout.copied_to(checkout.target().join(FOLDER)) };
        rehearsal.clear()?;
        let root = rehearsal.copy.root();
        for place in sources::PLACES
            .into_iter()
            .chain(["godot"])
            .filter(|place| checkout.root().join(place).exists())
        {
            copy_with_times(checkout.root(), place, root)
                .with_context(|| format!("cannot copy {place} to {}", root.display()))?;
        }
        // Otherwise the editor would reopen whatever the developer had open.
        let _ = fs::remove_file(root.join("godot/.godot/editor/editor_layout.cfg"));
        fs::create_dir(root.join(".cargo"))?;
        fs::write(root.join(".cargo/config.toml"), QUICK_BUILD)?;

        let manifest = root.join("rust/extension/Cargo.toml");
        replace_in(&manifest, "[lib]", &format!("[lib]\nname = \"{NAME}\""))?;
        replace_in(
            &root.join("godot/thousand_suns.gdextension"),
            &format!("../target/debug/{}", library(REAL_NAME)),
            &format!("../../debug/{}", library(NAME)),
        )?;
        let built = checkout.target().join("debug");
        fs::copy(built.join(library(REAL_NAME)), built.join(library(NAME)))?;
        Ok(rehearsal)
    }

    /// Rebuilds the copy's extension on every change until `editor` returns.
    pub fn watch_during<T>(&self, editor: impl FnOnce() -> T) -> T {
        let mut rebuilder = Rebuilder::new(&self.copy);
        thread::scope(|scope| {
            let (_alive, ended) = mpsc::channel::<()>();
            scope.spawn(move || rebuilder.run_while(|| ended.try_recv() == Err(Empty)));
            editor()
        })
    }

    fn clear(&self) -> Result<()> {
        for folder in ["debug", "debug/deps"] {
            // It is there only after a build.
            let _ = fs::remove_file(self.copy.target().join(folder).join(library(NAME)));
        }
        cache::remove(self.copy.root())
    }
}

impl Drop for Rehearsal {
    fn drop(&mut self) {
        // The next rehearsal tries again, and reports a failure.
        let _ = self.clear();
    }
}

fn library(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

fn copy_with_times(from: &Path, place: &str, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from.join(place)) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let copy = to.join(entry.path().strip_prefix(from)?);
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(entry.path(), &copy)?;
            File::options().write(true).open(copy)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

fn replace_in(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} lacks `{old}`", file.display());
    Ok(fs::write(file, text.replace(old, new))?)
}
