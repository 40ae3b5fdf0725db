//! A stored format has a name, a version, and a step from each older version to the next.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use suns_base::{Fault, FaultKind, Message, json, message};

/// Rewrites a file of one version as the next, or says why it cannot.
pub type Migration = fn(&mut Map<String, Value>) -> Result<(), Message>;

/// The step to a version whose new keys all have defaults.
pub fn only_adds(_: &mut Map<String, Value>) -> Result<(), Message> {
    Ok(())
}

pub struct Format {
    /// The value of a file's `format` key.
    pub name: &'static str,
    /// What to call such a file in a message, such as "save".
    pub noun: &'static Message,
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
        let text = json::decode(file, bytes)?;
        let document = json::Document::new(file, &text)?;
        let header: Header = document.read()?;
        if header.format.as_deref() != Some(self.name) {
            let cause = message!("this is not a Thousand Suns {noun}", noun = self.noun);
            return Err(Fault::new(file, "format", cause).of_kind(FaultKind::Foreign).into());
        }
        match header.version {
            None | Some(0) => {
                Err(Fault::new(file, "version", message!("expected a version from 1")).into())
            }
            Some(version) if version > self.version() => Err(FormatError::TooNew { version }),
            Some(version) if version == self.version() => Ok(document.read()?),
            Some(version) => Ok(self.migrate(file, document.read()?, version)?),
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
                    message!("it cannot be brought to version {version}: {cause}", version, cause),
                )
            })?;
            fields.insert("version".to_owned(), Value::from(version));
        }
        json::from_value(file, &Value::Object(fields))
    }
}
