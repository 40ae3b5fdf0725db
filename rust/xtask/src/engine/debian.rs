//! Debian stable has no Godot 4.6, so testing's package is unpacked into the cache together with
//! every library it needs, and patched to use them. The system's own packages are left alone,
//! and root is not needed.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use crate::cache;
use crate::process::{CommandExt, announce};

const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
const GRAPHICS: [&str; 4] = ["libgl1", "libegl1", "libglx-mesa0", "libgl1-mesa-dri"];
const LIBRARIES: &str = "root/usr/lib/x86_64-linux-gnu";
const LOADER: &str = "ld-linux-x86-64.so.2";

pub fn is_this_system() -> bool {
    env::consts::ARCH == "x86_64" && os_release("ID").as_deref() == Some("debian")
}

pub fn install() -> Result<PathBuf> {
    let prefix = cache::folder()?.join("debian-godot");
    let editor = prefix.join("bin/godot");
    let is_ready = || super::check(&editor).is_ok();
    cache::install(&prefix, is_ready, |staging| {
        announce(format!("Installing Debian's Godot in {}", prefix.display()));
        let apt = staging.join("apt");
        download(&apt)?;
        unpack(&apt.join("archives"), &staging.join("root"))?;
        fs::remove_dir_all(apt)?;
        patch(staging, &prefix)
    })?;
    Ok(editor)
}

fn os_release(key: &str) -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}

/// Runs apt with sources of its own and an empty package state, so that it fetches every
/// dependency. The system's proxy settings apply; its pins and hooks do not.
fn download(apt: &Path) -> Result<()> {
    for folder in ["lists/partial", "archives/partial", "empty"] {
        fs::create_dir_all(apt.join(folder))?;
    }
    fs::write(apt.join("status"), "")?;
    let user = Command::new("id").arg("-u").read()?;
    let sandbox_user = if user.trim() == "0" { "root" } else { "_apt" };
    let folder = apt.display();
    let settings = format!(
        r#"Dir::Etc::SourceList "{folder}/sources.list";
Dir::Etc::SourceParts "{folder}/empty";
Dir::Etc::Preferences "{folder}/preferences";
Dir::Etc::PreferencesParts "{folder}/empty";
Dir::State "{folder}";
Dir::State::Lists "{folder}/lists";
Dir::State::status "{folder}/status";
Dir::Cache "{folder}";
APT::Sandbox::User "{sandbox_user}";
APT::Update::Error-Mode "any";
Acquire::Retries "3";
#clear APT::Default-Release;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"#
    );
    fs::write(apt.join("apt.conf"), settings)?;

    update_from_a_mirror(apt)?;
    private_apt(apt)
        .args(["install", "--yes", "--download-only"])
        .args(["--no-install-recommends", "patchelf"])
        .args(PROGRAMS)
        .args(GRAPHICS)
        .run()
}

fn private_apt(apt: &Path) -> Command {
    let mut command = Command::new("apt-get");
    command.arg("--config-file").arg(apt.join("apt.conf"));
    command
}

fn update_from_a_mirror(apt: &Path) -> Result<()> {
    // Without release info, this reads the configured sources alone: no update need have run.
    let sources = Command::new("apt-get")
        .args(["indextargets", "--no-release-info", "--format"])
        .arg("$(REPO_URI) $(RELEASE) $(COMPONENT)")
        .read()?;
    let codename = os_release("VERSION_CODENAME").unwrap_or_default();
    let mut outcome = Err(anyhow!("apt's sources name no mirror of Debian's archive"));
    for mirror in mirrors(&sources, &codename) {
        let source = format!("deb [arch=amd64 signed-by={KEYRING}] {mirror} {SUITE} main\n");
        fs::write(apt.join("sources.list"), source)?;
        outcome = private_apt(apt)
            .arg("update")
            .run()
            .with_context(|| format!("cannot read Debian {SUITE}'s package list"));
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

/// The sources that may be Debian's main archive, likeliest first. Vendors' repositories borrow
/// Debian's suite names, but seldom have an `-updates` suite.
fn mirrors<'a>(sources: &'a str, codename: &str) -> Vec<&'a str> {
    let suites = [codename, "oldstable", "stable", "testing", "unstable", "sid"];
    let mut mirrors = Vec::new();
    for line in sources.lines() {
        if let [uri, suite, "main"] = line.split(' ').collect::<Vec<_>>()[..]
            && suites.contains(&suite)
            && !uri.starts_with("cdrom:")
            && !mirrors.contains(&uri)
        {
            mirrors.push(uri);
        }
    }
    mirrors.sort_by_key(|uri| {
        let mut own = sources.lines().filter_map(|line| line.strip_prefix(uri));
        !own.any(|rest| rest.starts_with(' ') && rest.ends_with("-updates main"))
    });
    mirrors
}

fn unpack(archives: &Path, root: &Path) -> Result<()> {
    let packages = files_in(archives, |name| name.ends_with(".deb"))?;
    for (done, package) in packages.iter().enumerate() {
        if done % 25 == 0 {
            announce(format!("Unpacking: {done} of {} packages", packages.len()));
        }
        let mut dpkg = Command::new("dpkg-deb");
        dpkg.arg("--extract").arg(package).arg(root).run()?;
    }
    Ok(())
}

/// Points the programs in `staging` at the libraries as they will lie under `prefix`. A wrapper
/// around the loader would not do: Godot looks for its pack beside `/proc/self/exe`.
fn patch(staging: &Path, prefix: &Path) -> Result<()> {
    let staged = staging.join(LIBRARIES);
    let patchelf = || {
        let mut command = Command::new(staged.join(LOADER));
        command.arg("--library-path").arg(&staged);
        command.arg(staging.join("root/usr/bin/patchelf"));
        command
    };

    // A library's own RUNPATH would hide the programs' RPATH from its dependencies.
    let has_runpath = |name: &str| name.starts_with("libpulse") || name.starts_with("libLLVM");
    for library in files_in(&staged, has_runpath)? {
        patchelf().arg("--remove-rpath").arg(library).run()?;
    }

    let libraries = prefix.join(LIBRARIES);
    let search_path = env::join_paths([libraries.clone(), libraries.join("pulseaudio")])?;
    fs::create_dir(staging.join("bin"))?;
    for program in PROGRAMS {
        let file = Path::new("root/usr/bin").join(program);
        patchelf()
            .arg("--set-interpreter")
            .arg(libraries.join(LOADER))
            .args(["--force-rpath", "--set-rpath"])
            .arg(&search_path)
            .arg(staging.join(&file))
            .run()?;
        #[cfg(unix)]
        std::os::unix::fs::symlink(Path::new("..").join(file), staging.join("bin").join(program))?;
    }
    Ok(())
}

/// The regular files whose names are `wanted`; links are left out.
fn files_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() && wanted(&entry.file_name().to_string_lossy()) {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_archive_comes_before_a_vendor_that_looks_like_it() {
        let sources = "\
cdrom://Debian/ bookworm main
https://vendor.example/debian/ bookworm main
https://tools.example/debian/ bookworm stable
http://mirror.example/debian-security/ bookworm-security main
mirror+file:/etc/apt/mirrors/debian.list/ bookworm main
mirror+file:/etc/apt/mirrors/debian.list/ bookworm main
mirror+file:/etc/apt/mirrors/debian.list/ bookworm-updates main
";
        assert_eq!(
            mirrors(sources, "bookworm"),
            ["mirror+file:/etc/apt/mirrors/debian.list/", "https://vendor.example/debian/"]
        );
    }
}
