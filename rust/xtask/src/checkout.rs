//! The checkout's folders, and Cargo run at its root.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Checkout {
    root: PathBuf,
    target: PathBuf,
}

impl Checkout {
    pub fn locate() -> Self {
        // The run-time value comes first: it stays right when a built checkout is moved.
        let package = env::var_os("CARGO_MANIFEST_DIR")
            .map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
        let root = package.ancestors().nth(2).expect("xtask lives in rust/xtask");
        Self { root: root.to_owned(), target: root.join("target") }
    }

    /// A copy of the sources at `root`, which builds into this checkout's `target/`.
    pub fn copied_to(&self, root: PathBuf) -> Self {
        Self { root, target: self.target() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn godot(&self) -> PathBuf {
        self.root.join("godot")
    }

    pub fn target(&self) -> PathBuf {
        self.target.clone()
    }

    /// Cargo, building into the folder that the `.gdextension` file names, whatever the user's
    /// own target folder is.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", self.target());
        cargo
    }
}
