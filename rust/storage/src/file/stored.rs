//! What every versioned file of the player's has in common.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use suns_base::{Fault, Faults, disk, message};

use super::{Format, FormatError};

#[derive(Debug)]
#[non_exhaustive]
pub enum SaveError {
    Io { file: String, source: io::Error },
    TooNew { file: String, version: u32, newest: u32 },
    Damaged(Faults),
}

/// It names no source, because its own text has the whole cause.
impl std::error::Error for SaveError {}

impl From<Faults> for SaveError {
    fn from(faults: Faults) -> Self {
        Self::Damaged(faults)
    }
}

impl From<Fault> for SaveError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault.into())
    }
}

impl SaveError {
    pub fn io(path: &Path, source: io::Error) -> Self {
        Self::Io { file: file_name(path), source }
    }

    pub fn faults(&self) -> Faults {
        match self {
            Self::Io { file, source } => Fault::new(file, "", source).into(),
            Self::TooNew { file, version, newest } => {
                let cause = message!(
                    "made for a newer game (format {version}; this one reads up to {newest})",
                    version,
                    newest
                );
                Fault::new(file, "version", cause).into()
            }
            Self::Damaged(faults) => faults.clone(),
        }
    }
}

impl Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults().fmt(out)
    }
}

/// The contents of one of the player's files.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// Refuses what parses but cannot be.
    fn check(&self, _file: &str) -> Result<(), Fault> {
        Ok(())
    }

    /// Each crate that uses this default compiles the type's whole reader. A large type repeats it,
    /// and so has its reader compiled once.
    fn decode(file: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        Self::FORMAT.parse(file, bytes)
    }

    fn parse(file: &str, bytes: &[u8]) -> Result<Self, SaveError> {
        let value = Self::decode(file, bytes).map_err(|error| match error {
            FormatError::Damaged(fault) => fault.into(),
            FormatError::TooNew { version } => {
                SaveError::TooNew { file: file.to_owned(), version, newest: Self::FORMAT.version() }
            }
        })?;
        value.check(file)?;
        Ok(value)
    }

    fn read(path: &Path) -> Result<Self, SaveError> {
        let bytes = disk::read_bytes(path).map_err(|source| SaveError::io(path, source))?;
        Self::parse(&file_name(path), &bytes)
    }

    /// No file is no error.
    fn read_if_there(path: &Path) -> Result<Option<Self>, SaveError> {
        match Self::read(path) {
            Err(SaveError::Io { source, .. }) if disk::is_absent(&source) => Ok(None),
            read => read.map(Some),
        }
    }

    /// A file that cannot be read is [kept](disk::keep) first.
    fn write(&self, path: &Path) -> Result<(), SaveError> {
        let is_unreadable = path.is_file() && Self::read(path).is_err();
        let kept = if is_unreadable { disk::keep(path) } else { Ok(()) };
        kept.and_then(|()| disk::write(path, self)).map_err(|source| SaveError::io(path, source))
    }

    /// Changes what the file holds now, so that nothing is undone that came since it was last read.
    /// One that cannot be read begins afresh.
    fn update<T>(path: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T, SaveError>
    where
        Self: Default,
    {
        let update = || {
            let mut value =
                Self::read(path).or_else(|_| disk::keep(path).map(|()| Self::default()))?;
            let outcome = change(&mut value);
            disk::write(path, &value).map(|()| outcome)
        };
        update().map_err(|source| SaveError::io(path, source))
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
