//! A Godot's version, and the names that its release and its templates go by.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::CommandExt;

#[derive(Debug, PartialEq)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    /// Such as `4.6.3`. A patch of 0 is left out.
    number: String,
    /// Such as `stable` or `rc1`.
    status: String,
    is_mono: bool,
}

impl Version {
    pub fn of(program: &Path) -> Result<Self> {
        let printed = Command::new(program).arg("--version").read()?;
        Self::parse(&printed)
            .with_context(|| format!("{} did not print a Godot version", program.display()))
    }

    /// Reads a line such as `4.6.3.stable.official`, which a launcher's own output may precede.
    pub fn parse(printed: &str) -> Option<Self> {
        printed.lines().find_map(|line| {
            let parts: Vec<_> = line.trim().split('.').collect();
            let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
            let (number, words) = parts.split_at(numbers.len());
            Some(Self {
                major: *numbers.first()?,
                minor: *numbers.get(1)?,
                number: number.join("."),
                status: words.first()?.to_string(),
                is_mono: words.get(1) == Some(&"mono"),
            })
        })
    }

    /// Such as `4.6.3-stable`.
    pub fn release_tag(&self) -> String {
        format!("{}-{}", self.number, self.status)
    }

    /// Where the editor looks for templates, below its data folder.
    pub fn templates_folder(&self) -> String {
        let modules = if self.is_mono { ".mono" } else { "" };
        format!("export_templates/{}.{}{modules}", self.number, self.status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_numbers() {
        let read = |printed| Version::parse(printed).map(|version| (version.major, version.minor));
        assert_eq!(read("4.6.3.stable.debian\n"), Some((4, 6)));
        assert_eq!(read("Starting...\n4.10.dev2\r\n"), Some((4, 10)));
        assert_eq!(read("Python 3.11.7"), None);
    }

    #[test]
    fn a_release_and_its_templates_are_named_without_the_builder() {
        for (printed, tag, folder) in [
            ("4.6.3.stable.debian4.6.3+ds-2", "4.6.3-stable", "4.6.3.stable"),
            ("4.7.rc1.official.0a1b2c3d4", "4.7-rc1", "4.7.rc1"),
            ("4.6.stable.mono.official.0a1b2c3d4", "4.6-stable", "4.6.stable.mono"),
        ] {
            let version = Version::parse(printed).unwrap();
            assert_eq!(version.release_tag(), tag);
            assert_eq!(version.templates_folder(), format!("export_templates/{folder}"));
        }
    }
}
