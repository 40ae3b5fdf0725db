//! A stored format has a name, a version, and a step from each older version to the next.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Fault, FaultKind, json};

/// Rewrites a file of one version as the next, or says why it cannot.
pub type Migration = fn(&mut Map<String, Value>) -> Result<(), String>;

pub struct Format {
    /// The value of a file's `format` key.
    pub name: &'static str,
    /// What to call such a file in a message, such as "save".
    pub noun: &'static str,
    /// The first leads from version 1 to 2. Adding one is what raises the version.
    pub steps: &'static [Migration],
}

#[derive(Debug, PartialEq, Eq)]
pub enum FormatError {
    TooNew { version: u32 },
    Damaged(Fault),
}

impl From<Fault> for FormatError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault)
    }
}

/// What every version has, read first so that a newer file is named as such.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl Format {
    pub const fn version(&self) -> u32 {
        self.steps.len() as u32 + 1
    }

    /// Reads a file of this version, or of an older one by way of every step since.
    pub fn parse<T: DeserializeOwned>(&self, file: &str, bytes: &[u8]) -> Result<T, FormatError> {
        let header: Header = json::parse(file, bytes).map_err(|fault| {
            // The header's reader skips the rest, and so knows less about a slip in it.
            let closer = json::parse::<T>(file, bytes).err();
            closer.filter(|closer| closer.kind == fault.kind).unwrap_or(fault)
        })?;
        if header.format.as_deref() != Some(self.name) {
            let cause = format_args!("this is not a Thousand Suns {}", self.noun);
            return Err(Fault::new(file, "format", cause).of_kind(FaultKind::Foreign).into());
        }
        match header.version {
            None | Some(0) => Err(Fault::new(file, "version", "expected a version from 1").into()),
            Some(version) if version > self.version() => Err(FormatError::TooNew { version }),
            Some(version) if version == self.version() => Ok(json::parse(file, bytes)?),
            Some(version) => Ok(self.migrate(file, json::parse(file, bytes)?, version)?),
        }
    }

    fn migrate<T: DeserializeOwned>(
        &self,
        file: &str,
        mut fields: Map<String, Value>,
        from: u32,
    ) -> Result<T, Fault> {
        for (step, version) in self.steps.iter().zip(2..).skip(from as usize - 1) {
            step(&mut fields).map_err(|cause| {
                Fault::new(
                    file,
                    "",
                    format_args!("it cannot be brought to version {version}: {cause}"),
                )
            })?;
            fields.insert("version".to_owned(), Value::from(version));
        }
        json::parse(file, Value::Object(fields).to_string().as_bytes()).map_err(|mut fault| {
            // The line is one of the rewritten text, which nobody can look at.
            fault.cause.truncate(fault.cause.rfind(" at line ").unwrap_or(fault.cause.len()));
            fault
        })
    }
}
