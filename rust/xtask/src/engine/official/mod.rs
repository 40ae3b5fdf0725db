//! The Godot project's own builds of the editor and of the export templates, kept in the cache.

mod download;
#[cfg(test)]
mod served_release;
pub mod templates;
#[cfg(test)]
mod tests;

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::cache;
use crate::process::announce;

const VERSION: &str = "4.6.3-stable";
const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";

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
            let archive = download::verified(release_url, &self.archive, staging)?;
            self.unpack(&archive, staging)
                .with_context(|| format!("cannot unpack {}", self.archive))?;
            Ok(fs::remove_file(archive)?)
        })?;
        Ok(program)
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
