//! Finding a Godot that can run the game: the one in `GODOT`, else one on the `PATH`, else a
//! private copy in the cache, installed on first use.

mod debian;
mod official;

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::CommandExt;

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
    let printed = Command::new(program).arg("--version").read()?;
    let (major, minor) = parse_version(&printed)
        .with_context(|| format!("{} did not print a Godot version", program.display()))?;
    ensure!(
        (major, minor) >= OLDEST,
        "{} is Godot {major}.{minor}, and the game needs {}.{} or later",
        program.display(),
        OLDEST.0,
        OLDEST.1
    );
    Ok(())
}

/// Reads a line such as `4.6.3.stable.official`, which a launcher's own output may precede.
fn parse_version(printed: &str) -> Option<(u32, u32)> {
    printed.lines().find_map(|line| {
        let mut parts = line.trim().split('.');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_numbers() {
        assert_eq!(parse_version("4.6.3.stable.debian\n"), Some((4, 6)));
        assert_eq!(parse_version("Starting...\n4.10.dev2\r\n"), Some((4, 10)));
        assert_eq!(parse_version("Python 3.11.7"), None);
    }
}
