//! System packages. Where apt exists and needs no password, the missing ones are installed;
//! otherwise the user is told which they are.

use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::process::{CommandExt, announce};

pub fn has_apt() -> bool {
    cfg!(target_os = "linux") && which::which("apt-get").is_ok()
}

pub fn install_missing(packages: &[&str]) -> Result<()> {
    let mut missing = packages.to_vec();
    missing.retain(|package| !is_installed(package));
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
    if !is_root && Command::new("sudo").args(["-n", "true"]).read().is_err() {
        bail!("packages are missing; run `sudo apt-get install {names}`");
    }

    announce(format!("Installing {names}"));
    let sudo: &[&str] = if is_root { &[] } else { &["sudo", "-n"] };
    let apt = || {
        let mut command = Command::new("env");
        command.args(sudo).args(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]).args([
            "--quiet",
            "--option",
            "DPkg::Lock::Timeout=120",
        ]);
        command
    };
    // One unreachable source fails the update, though the others may have all that is needed.
    if let Err(error) = apt().arg("update").run() {
        eprintln!("note: the package lists may be out of date: {error}");
    }
    apt()
        .args(["install", "--yes", "--no-install-recommends"])
        .args(missing)
        .run()
        .with_context(|| format!("apt-get could not install {names}"))
}

fn is_installed(package: &str) -> bool {
    Command::new("dpkg-query")
        .args(["--show", "--showformat=${db:Status-Status}\n", package])
        .read()
        .is_ok_and(|states| states.lines().any(|state| state == "installed"))
}
