//! The Godot project's own build, downloaded into the cache and checked against the SHA-512 list
//! of its release. The download is left to curl, which comes with Windows, macOS and most Linux
//! systems, knows their proxies and certificates, and spares every first build a TLS library.

#[cfg(test)]
mod tests;

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use zip::ZipArchive;

use crate::cache;
use crate::process::{CommandExt, announce};

const VERSION: &str = "4.6.3-stable";
const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const SUMS: &str = "SHA512-SUMS.txt";

pub fn install() -> Result<PathBuf> {
    let folder = cache::entry(&format!("godot-{VERSION}"))?;
    Build::for_platform(OS, ARCH)?.install(&format!("{RELEASES}/{VERSION}"), &folder)
}

/// One platform's download.
struct Build {
    archive: String,
    /// The editor's path inside the archive.
    program: String,
}

impl Build {
    fn for_platform(os: &str, arch: &str) -> Result<Self> {
        let name = |suffix: &str| format!("Godot_v{VERSION}_{suffix}");
        // On Windows only the console launcher passes on the engine's output.
        let (archive, program) = match (os, arch) {
            ("linux", "x86_64") => ("linux.x86_64.zip", name("linux.x86_64")),
            ("linux", "aarch64") => ("linux.arm64.zip", name("linux.arm64")),
            ("windows", "x86_64") => ("win64.exe.zip", name("win64_console.exe")),
            ("windows", "aarch64") => ("windows_arm64.exe.zip", name("windows_arm64_console.exe")),
            ("macos", _) => ("macos.universal.zip", "Godot.app/Contents/MacOS/Godot".into()),
            _ => bail!("no official build is known for {os} on {arch}"),
        };
        let archive = name(archive);
        Ok(Self { archive, program })
    }

    fn install(&self, release_url: &str, folder: &Path) -> Result<PathBuf> {
        let program = folder.join(&self.program);
        let is_ready = || program.is_file();
        cache::install(folder, is_ready, |staging| {
            announce(format!("Downloading Godot into {}", folder.display()));
            let archive = self.download_verified(release_url, staging)?;
            self.unpack(&archive, staging)
                .with_context(|| format!("cannot unpack {}", self.archive))?;
            Ok(fs::remove_file(archive)?)
        })?;
        Ok(program)
    }

    fn download_verified(&self, release_url: &str, folder: &Path) -> Result<PathBuf> {
        let sums = fs::read_to_string(download(release_url, SUMS, folder)?)?;
        let expected = listed_sum(&sums, &self.archive)
            .with_context(|| format!("{SUMS} has no entry for {}", self.archive))?;
        let archive = download(release_url, &self.archive, folder)?;
        let mut hasher = Sha512::new();
        io::copy(&mut File::open(&archive)?, &mut hasher)?;
        ensure!(
            format!("{:x}", hasher.finalize()).eq_ignore_ascii_case(expected),
            "{} does not match its checksum in {SUMS}",
            self.archive
        );
        Ok(archive)
    }

    fn unpack(&self, archive: &Path, folder: &Path) -> Result<()> {
        // `extract` refuses entries and links that lead out of the folder.
        ZipArchive::new(File::open(archive)?)?.extract(folder)?;
        let program = folder.join(&self.program);
        ensure!(program.is_file(), "it does not hold {}", self.program);
        #[cfg(unix)]
        fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        Ok(())
    }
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
