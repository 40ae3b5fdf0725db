//! `gdformat` and `gdlint`, from PyPI, in a Python environment of their own in the cache.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::packages;
use crate::cache;
use crate::process::{CommandExt, announce};

/// Pinned, since releases differ in how they format.
const VERSION: &str = "4.5.0";
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The command for one of the toolkit's programs.
pub fn command(program: &str) -> Result<Command> {
    let environment = cache::entry(&format!("gdtoolkit-{VERSION}"))?;
    install(&environment).context("cannot install gdtoolkit")?;
    let mut command = Command::new(environment.join(PROGRAMS).join(program));
    command.env("PYTHONUTF8", "1");
    Ok(command)
}

/// A Python environment cannot be renamed into place, so a marker tells that it is whole.
fn install(environment: &Path) -> Result<()> {
    let _lock = cache::lock(environment)?;
    let marker = environment.join("installed");
    let python = || Command::new(environment.join(PROGRAMS).join("python"));
    // An upgrade of the system's Python breaks the environments made from it.
    if marker.exists() && python().args(["-c", "import gdtoolkit"]).read().is_ok() {
        return Ok(());
    }

    announce(format!("Installing gdtoolkit in {}", environment.display()));
    Command::new(system_python()?).args(["-m", "venv", "--clear"]).arg(environment).run()?;
    python()
        .args(["-m", "pip", "install", "--disable-pip-version-check"])
        .arg(format!("gdtoolkit=={VERSION}"))
        .run()?;
    Ok(fs::write(marker, "")?)
}

fn system_python() -> Result<&'static str> {
    let find = || {
        ["python3", "python", "py"].into_iter().find(|python| {
            let probe = ["-c", "import ensurepip, venv"];
            Command::new(python).args(probe).read().is_ok()
        })
    };
    if find().is_none() && packages::has_apt() {
        packages::install_missing(&["python3", "python3-venv"])?;
    }
    find().context("Python 3 with its venv module is not on the PATH")
}
