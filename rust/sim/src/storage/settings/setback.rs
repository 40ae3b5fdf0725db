//! Why a setting was refused, in parts that the game can put into the player's language.

use serde_json::Value;
use strum::IntoStaticStr;
use thiserror::Error;

use super::{Input, SETTINGS_VERSION};

/// The most letters of a name or value from the file that a message repeats.
const LONGEST_QUOTE: usize = 48;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Problem {
    #[error("this is a folder, not a file")]
    Folder,
    #[error("{cause}")]
    Unreadable { cause: String },
    #[error("{cause}")]
    Malformed { cause: String },
    #[error("expected {SETTINGS_VERSION}, found {found}: the file is from a newer game")]
    Newer { found: u64 },
    #[error("there is no such setting")]
    UnknownName,
    #[error("expected {least} to {most}, found {found}")]
    OutOfRange { least: f64, most: f64, found: f64 },
    #[error("{cause}")]
    WrongValue { found: String, cause: String },
    #[error("there is no key or button {found}")]
    UnknownInput { found: String },
    #[error("{found} is on another device")]
    WrongDevice { found: Input },
    #[error("escape and pad_start always pause the game, and do nothing else")]
    Reserved,
}

impl Problem {
    pub(super) fn wrong(value: &Value, expected: &str) -> Self {
        let found = Self::quote(value);
        Self::WrongValue { cause: format!("expected {expected}, found {found}"), found }
    }

    pub(super) fn quote(value: &Value) -> String {
        shorten(&value.to_string())
    }
}

/// A part of the settings file that fell back to its default.
#[derive(Clone, Debug, PartialEq)]
pub struct Setback {
    /// A key path, or nothing for the file as a whole.
    pub place: String,
    pub problem: Problem,
}

impl Setback {
    pub(super) fn new(place: impl AsRef<str>, problem: Problem) -> Self {
        Self { place: shorten(place.as_ref()), problem }
    }
}

fn shorten(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
