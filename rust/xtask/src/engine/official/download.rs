//! A file of a Godot release, checked against that release's SHA-512 list. The download is left to
//! curl, which comes with Windows, macOS and most Linux systems, knows their proxies and
//! certificates, and spares every first build a TLS library.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};

use crate::process::CommandExt;

pub const SUMS: &str = "SHA512-SUMS.txt";

/// Downloads the release's file `name` into `folder`, and returns its path.
pub fn verified(release_url: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let sums = fs::read_to_string(download(release_url, SUMS, folder)?)?;
    let expected =
        listed_sum(&sums, name).with_context(|| format!("{SUMS} has no entry for {name}"))?;
    let file = download(release_url, name, folder)?;
    let mut hasher = Sha512::new();
    io::copy(&mut File::open(&file)?, &mut hasher)?;
    ensure!(
        format!("{:x}", hasher.finalize()).eq_ignore_ascii_case(expected),
        "{name} does not match its checksum in {SUMS}"
    );
    Ok(file)
}

fn download(release_url: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let url = format!("{release_url}/{name}");
    let file = folder.join(name);
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--proto-redir", "=https"])
        .args(["--connect-timeout", "30", "--speed-time", "60"])
        .arg("--progress-bar");
    if cfg!(test) {
        curl.args(["--silent", "--noproxy", "*"]);
    }
    curl.arg("--output")
        .arg(&file)
        .arg(&url)
        .run()
        .with_context(|| format!("cannot download {url}"))?;
    Ok(file)
}

/// Looks `name` up in the output of `sha512sum`.
fn listed_sum<'a>(sums: &'a str, name: &str) -> Option<&'a str> {
    sums.lines().find_map(|line| {
        let (sum, listed) = line.split_once(' ')?;
        (listed.trim().trim_start_matches('*') == name).then_some(sum)
    })
}
