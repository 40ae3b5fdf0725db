//! A save is an exact snapshot of a game, under a format name and version.

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fault, Faults, json};
use crate::game::State;
use crate::{Command, Content, Game};

const FORMAT: &str = "thousand-suns-save";
pub const SAVE_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("{file}: {source}")]
    Io { file: String, source: io::Error },
    #[error(
        "{file}: saved by a newer game (format {version}; this one reads up to {SAVE_VERSION})"
    )]
    TooNew { file: String, version: u32 },
    #[error(transparent)]
    Damaged(#[from] Faults),
}

impl From<Fault> for SaveError {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault.into())
    }
}

/// What every version has, read first so that a newer save is named as such.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: String,
    version: u32,
    /// Seconds since 1970, from the caller's clock.
    pub saved_at: u64,
    pub state: State,
}

impl Save {
    pub fn of(game: &Game, saved_at: u64) -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: SAVE_VERSION,
            saved_at,
            state: game.state().clone(),
        }
    }

    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, SaveError> {
        let Header { format, version } = json::parse(file, bytes)?;
        match version {
            _ if format != FORMAT => {
                Err(Fault::new(file, "format", "this is not a Thousand Suns save").into())
            }
            0 => Err(Fault::new(file, "version", "versions start at 1").into()),
            SAVE_VERSION => Ok(json::parse(file, bytes)?),
            _ => Err(SaveError::TooNew { file: file.to_owned(), version }),
        }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let bytes = json::read_bytes(path).map_err(|source| io_error(path, source))?;
        Self::parse(&file_name(path), &bytes)
    }

    pub fn write(&self, path: &Path) -> Result<(), SaveError> {
        json::write(path, self).map_err(|source| io_error(path, source))
    }

    /// The game as it was saved, but with a living ship if it was saved after a death.
    pub fn resume(self, content: Arc<Content>, file: &str) -> Result<Game, SaveError> {
        let mut game = Game::from_state(content, self.state, file)?;
        // Refused, and rightly, when the ship is whole.
        game.apply(Command::Retry).ok();
        Ok(game)
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn io_error(path: &Path, source: io::Error) -> SaveError {
    SaveError::Io { file: file_name(path), source }
}
