//! What a player knows a save by: a name and a picture.

use std::fmt::{self, Display};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use suns_base::message;

/// One line of plain text, which may be empty. It lives inside the file, and is never a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct SaveName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    NotOneLine,
}

impl Display for NameError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => {
                message!("a name has {most} letters at most", most = SaveName::MAX_LETTERS)
            }
            Self::NotOneLine => message!("a name is one line of text"),
        }
        .fmt(out)
    }
}

impl std::error::Error for NameError {}

impl SaveName {
    pub const MAX_LETTERS: usize = 60;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for SaveName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        let breaks =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        match text.trim() {
            name if name.chars().count() > Self::MAX_LETTERS => Err(NameError::TooLong),
            name if name.contains(breaks) => Err(NameError::NotOneLine),
            name => Ok(Self(name.to_owned())),
        }
    }
}

/// A small JPEG, held as Base64. It is checked when it is asked for, so a bad one spoils nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Thumbnail(Option<String>);

impl Thumbnail {
    pub const MAX_BYTES: usize = 48 * 1024;
    pub const MAX_WIDTH: usize = 320;
    pub const MAX_HEIGHT: usize = 180;

    /// No picture, if `jpeg` is not within the limits.
    pub fn from_jpeg(jpeg: &[u8]) -> Self {
        Self(is_small_jpeg(jpeg).then(|| BASE64_STANDARD.encode(jpeg)))
    }

    /// The picture, if it is whole and its header keeps to the limits.
    pub fn jpeg(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.0.as_ref()?).ok().filter(|jpeg| is_small_jpeg(jpeg))
    }
}

fn is_small_jpeg(bytes: &[u8]) -> bool {
    bytes.len() <= Thumbnail::MAX_BYTES
        && matches!(bytes, [0xFF, 0xD8, 0xFF, .., 0xFF, 0xD9])
        && imagesize::blob_size(bytes).is_ok_and(|size| {
            (1..=Thumbnail::MAX_WIDTH).contains(&size.width)
                && (1..=Thumbnail::MAX_HEIGHT).contains(&size.height)
        })
}

impl<'de> Deserialize<'de> for Thumbnail {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Found {
            Text(String),
            Other(IgnoredAny),
        }
        Ok(match Found::deserialize(reader)? {
            Found::Text(text) if text.len() <= Self::MAX_BYTES.div_ceil(3) * 4 => Self(Some(text)),
            _ => Self(None),
        })
    }
}
