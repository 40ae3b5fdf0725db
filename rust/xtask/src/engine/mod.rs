//! Finding a Godot that can run the game: the one in `GODOT`, else one on the `PATH`, else a
//! private copy in the cache, installed on first use.

mod debian;
mod official;
mod self_contained;
pub mod templates;
mod version;

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::version::Version;

/// Major and minor, as `compatibility_minimum` in the `.gdextension` file.
const OLDEST: (u32, u32) = (4, 6);

/// Returns the absolute path of the editor program.
pub fn find_or_install() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("GODOT").filter(|value| !value.is_empty()) {
        return named(Path::new(&chosen)).context("GODOT does not name a usable Godot");
    }
    for found in ["godot", "godot4"].into_iter().flat_map(which::which) {
        match check(&found) {
            Ok(()) => return Ok(path::absolute(found)?),
            Err(error) => eprintln!("note: passing over a Godot on the PATH: {error:#}"),
        }
    }
    let installed = if debian::is_this_system() { debian::install() } else { official::install() };
    installed
        .and_then(|program| check(&program).map(|()| program))
        .context("cannot install Godot (to use one of your own, set GODOT to its path)")
}

/// Takes a path, a name on the `PATH`, or a macOS application bundle.
fn named(name: &Path) -> Result<PathBuf> {
    let program = which::which(name)
        .or_else(|_| which::which(name.join("Contents/MacOS/Godot")))
        .ok()
        .with_context(|| format!("there is no program at {}", name.display()))?;
    check(&program)?;
    Ok(path::absolute(program)?)
}

fn check(program: &Path) -> Result<()> {
    let Version { major, minor, .. } = Version::of(program)?;
    ensure!(
        (major, minor) >= OLDEST,
        "{} is Godot {major}.{minor}, and the game needs {}.{} or later",
        program.display(),
        OLDEST.0,
        OLDEST.1
    );
    Ok(())
}
