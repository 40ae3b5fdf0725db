//! `pack.json`

use serde::Deserialize;
use suns_base::content::{Audit, Id};
use suns_base::{Fault, Faults, json, message};
use suns_game::content::PackStamp;

use crate::role::MANIFEST;

const FORMAT_VERSION: u32 = 1;
const MAX_DESCRIPTION: usize = 500;

/// What a pack says of itself. Its name and description can be translated in `locale/`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Where an editor finds this schema. The game ignores it.
    #[serde(default, rename = "$schema")]
    schema: String,
    /// The version of the pack format.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = FORMAT_VERSION)))]
    format_version: u32,
    /// Saves know the pack by this, so it never changes: lower-case letters, digits, `_` and `.`.
    pub id: Id,
    /// What players see it called.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = PackStamp::MAX_LETTERS)))]
    pub name: String,
    /// The pack's own version, as text, such as "1.0".
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = PackStamp::MAX_LETTERS)))]
    pub version: String,
    /// Who made it.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(length(max = PackStamp::MAX_LETTERS)))]
    pub author: String,
    /// What it adds, in a few sentences.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(length(max = MAX_DESCRIPTION)))]
    pub description: String,
}

/// Read first, so that a newer pack is named as such and not by its unknown keys.
#[derive(Deserialize)]
struct Header {
    format_version: u32,
}

impl Manifest {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Faults> {
        if let Ok(Header { format_version }) = json::parse(MANIFEST, bytes)
            && format_version > FORMAT_VERSION
        {
            let cause = message!(
                "made for a newer game (format {version}; this one reads up to {newest})",
                version = format_version,
                newest = FORMAT_VERSION
            );
            return Err(Fault::new(MANIFEST, "format_version", cause).into());
        }
        let manifest: Self = json::parse(MANIFEST, bytes)?;
        manifest.audit().map(|()| manifest)
    }

    pub fn stamp(&self) -> PackStamp {
        let (name, version) = (self.name.clone(), self.version.clone());
        PackStamp { id: self.id, name, version, absent: false }
    }

    fn audit(&self) -> Result<(), Faults> {
        let mut audit = Audit::default();
        audit.in_file(MANIFEST);
        audit.require(
            self.format_version > 0,
            "format_version",
            message!("expected a version from 1"),
        );
        let short = PackStamp::MAX_LETTERS;
        for (place, text, required, most) in [
            ("name", &self.name, true, short),
            ("version", &self.version, true, short),
            ("author", &self.author, false, short),
            ("description", &self.description, false, MAX_DESCRIPTION),
        ] {
            let is_prose = most == MAX_DESCRIPTION;
            let cause = if required && text.trim().is_empty() {
                message!("it cannot be empty")
            } else if text.chars().count() > most {
                message!("it has more than {most} letters", most)
            } else if text.contains(|letter: char| letter.is_control() && letter != '\n') {
                message!("it holds a control character")
            } else if text.contains('\n') && !is_prose {
                message!("it must be one line")
            } else {
                continue;
            };
            audit.refuse(place, cause);
        }
        audit.finish()
    }
}
