//! Why a setting was refused, in parts that the game can put into the player's language.

use std::fmt::{self, Display};

use serde_json::Value;
use strum::IntoStaticStr;
use suns_base::text::excerpt;
use suns_base::{Message, message};

use super::{Input, SETTINGS_VERSION};

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Problem {
    Folder,
    Unreadable { cause: Message },
    Malformed { cause: Message },
    Newer { found: u64 },
    UnknownName,
    OutOfRange { least: f64, most: f64, found: f64 },
    WrongValue { found: String, cause: String },
    UnknownInput { found: String },
    WrongDevice { found: Input },
    Reserved,
}

impl Problem {
    pub(super) fn wrong(value: &Value, expected: &str) -> Self {
        let found = Self::quote(value);
        Self::WrongValue { cause: format!("expected {expected}, found {found}"), found }
    }

    pub(super) fn quote(value: &Value) -> String {
        excerpt(&value.to_string())
    }
}

impl From<&Problem> for Message {
    fn from(problem: &Problem) -> Self {
        match problem {
            Problem::Folder => message!("this is a folder, not a file"),
            Problem::WrongValue { cause, .. } => Self::verbatim(cause),
            Problem::Unreadable { cause } | Problem::Malformed { cause } => cause.clone(),
            Problem::Newer { found } => message!(
                "expected {newest}, found {found}: the file is from a newer game",
                newest = SETTINGS_VERSION,
                found
            ),
            Problem::UnknownName => message!("there is no such setting"),
            Problem::OutOfRange { least, most, found } => {
                message!("expected {least} to {most}, found {found}", least, most, found)
            }
            Problem::UnknownInput { found } => message!("there is no key or button {found}", found),
            Problem::WrongDevice { found } => message!("{found} is on another device", found),
            Problem::Reserved => {
                message!("escape and pad_start always pause the game, and do nothing else")
            }
        }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self).fmt(out)
    }
}

/// A part of the settings file that fell back to its default.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    /// A key path, or nothing for the file as a whole.
    pub place: String,
    pub problem: Problem,
}

impl Rejection {
    pub(super) fn new(place: impl AsRef<str>, problem: Problem) -> Self {
        Self { place: excerpt(place.as_ref()), problem }
    }
}
