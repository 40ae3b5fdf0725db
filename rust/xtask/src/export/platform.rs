//! The systems that the game is exported for. Each is exported on that system, since the library
//! is built there and the result is run there.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::checkout::Checkout;
use crate::process::CommandExt;

pub struct Platform {
    /// In `export_presets.cfg`.
    pub preset: &'static str,
    /// In the name of a release.
    pub label: &'static str,
    /// Godot's name for the release template.
    pub template: &'static str,
    /// What Godot is told to write.
    pub output: &'static str,
    /// What is then run, below the same folder.
    pub program: &'static str,
    /// The Rust targets that are joined into one library. Without any, it is this machine's.
    universal: &'static [&'static str],
}

pub const LINUX: Platform = Platform {
    preset: "Linux",
    label: "linux-x86_64",
    template: "linux_release.x86_64",
    output: "thousand-suns",
    program: "thousand-suns",
    universal: &[],
};

pub const WINDOWS: Platform = Platform {
    preset: "Windows",
    label: "windows-x86_64",
    template: "windows_release_x86_64.exe",
    output: "thousand-suns.exe",
    program: "thousand-suns.exe",
    universal: &[],
};

/// The official template comes only as a universal program.
pub const MACOS: Platform = Platform {
    preset: "macOS",
    label: "macos-universal",
    template: "macos.zip",
    output: "Thousand Suns.app",
    program: "Thousand Suns.app/Contents/MacOS/Thousand Suns",
    universal: &["aarch64-apple-darwin", "x86_64-apple-darwin"],
};

/// Below `target/`, as in the `.gdextension` file.
const UNIVERSAL_FOLDER: &str = "universal-apple-darwin/release";
const MACOS_LIBRARY: &str = "libthousand_suns.dylib";

impl Platform {
    pub fn of_this_machine() -> Result<&'static Self> {
        match (OS, ARCH) {
            ("linux", "x86_64") => Ok(&LINUX),
            ("windows", "x86_64") => Ok(&WINDOWS),
            ("macos", _) => Ok(&MACOS),
            _ => bail!("there is no export preset for {OS} on {ARCH}"),
        }
    }

    /// Cargo's arguments that select the code of the release library.
    pub fn library_selection(&self) -> Vec<&'static str> {
        let mut arguments = vec!["--package", "thousand-suns", "--no-default-features"];
        arguments.extend(self.universal.iter().flat_map(|&target| ["--target", target]));
        arguments
    }

    /// Leaves the release library where the `.gdextension` file names it.
    pub fn build_library(&self, checkout: &Checkout) -> Result<()> {
        let mut cargo = checkout.cargo();
        cargo.args(["build", "--release"]).args(self.library_selection());
        if self.universal.is_empty() {
            return cargo.run();
        }
        cargo.run().with_context(|| {
            format!("it needs `rustup target add {}`", self.universal.join(" "))
        })?;
        let folder = checkout.target().join(UNIVERSAL_FOLDER);
        fs::create_dir_all(&folder)?;
        let part = |target| checkout.target().join(target).join("release").join(MACOS_LIBRARY);
        Command::new("lipo")
            .args(["-create", "-output"])
            .arg(folder.join(MACOS_LIBRARY))
            .args(self.universal.iter().map(part))
            .run()
    }
}

#[cfg(test)]
mod tests {
    use super::super::Edition;
    use super::*;

    fn project_file(name: &str) -> String {
        fs::read_to_string(Checkout::locate().godot().join(name)).unwrap()
    }

    /// The value of `key` in the preset for `edition` on `platform`.
    fn setting(platform: &Platform, edition: Edition, key: &str) -> String {
        let presets = project_file("export_presets.cfg");
        let heading = format!("\nname=\"{}\"\n", edition.preset(platform));
        let (_, rest) = presets.split_once(&heading).expect(&heading);
        let value = rest.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='));
        value.expect(key).trim_matches('"').to_owned()
    }

    #[test]
    fn every_platform_packs_the_same_files_and_only_the_benchmark_has_its_scenes() {
        let left_out = setting(&LINUX, Edition::Benchmark, "exclude_filter");
        for platform in [&LINUX, &WINDOWS, &MACOS] {
            assert_eq!(setting(platform, Edition::Benchmark, "exclude_filter"), left_out);
            assert_eq!(setting(platform, Edition::Benchmark, "custom_features"), "benchmark");
            let for_players = setting(platform, Edition::Game, "exclude_filter");
            assert_eq!(for_players, format!("{left_out}, bench/*"));
            assert_eq!(setting(platform, Edition::Game, "custom_features"), "");
        }
    }

    #[test]
    fn a_release_is_named_for_its_presets_architecture() {
        for platform in [&LINUX, &WINDOWS, &MACOS] {
            let architecture = setting(platform, Edition::Game, "binary_format/architecture");
            assert!(platform.label.ends_with(&architecture), "{}", platform.label);
        }
    }

    #[test]
    fn godot_looks_for_the_universal_library_where_it_is_put() {
        let line =
            format!("macos.release = \"res://../target/{UNIVERSAL_FOLDER}/{MACOS_LIBRARY}\"");
        assert!(project_file("thousand_suns.gdextension").contains(&line));
    }

    #[test]
    fn the_program_carries_the_version_that_its_release_is_named_for() {
        let line = concat!("config/version=\"", env!("CARGO_PKG_VERSION"), "\"");
        assert!(project_file("project.godot").contains(line), "project.godot lacks {line}");
    }
}
