//! The one reader of JSON files. `jsonc-parser` makes a tree that knows where each value stands,
//! and serde reads the game's types from that tree. So a fault has a key path, a line and a cause
//! in the words of a file's writer, whichever of the two finds it.

mod error;
mod reader;
pub mod schema;
mod syntax;
mod tree;

use std::borrow::Cow;

use jsonc_parser::ast::Value;
use serde::de::DeserializeOwned;

use self::error::Error;
use crate::{Fault, FaultKind, Message, message, text};

pub const MAX_FILE_BYTES: usize = MAX_FILE_MIB * 1024 * 1024;
const MAX_FILE_MIB: usize = 16;
/// Lists and objects within each other.
const MAX_DEPTH: usize = 128;

/// Reads the contents of `file`.
pub fn parse<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    Document::new(file, &decode(file, bytes)?)?.read()
}

/// Reads a value that has been taken out of `file`, or changed. A fault in it names no line.
pub fn from_value<T: DeserializeOwned>(file: &str, value: &serde_json::Value) -> Result<T, Fault> {
    parse(file, value.to_string().as_bytes())
        .map_err(|fault| Fault { cause: fault.cause.without_line().clone(), ..fault })
}

/// The text of `file`, for a [`Document`].
pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Fault> {
    let fault = |kind, cause| Fault::new(file, "", cause).of_kind(kind);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(fault(FaultKind::TooLarge, too_large()));
    }
    text::decode(bytes).map_err(|cause| fault(FaultKind::NotText, cause))
}

/// Why a file of more than [`MAX_FILE_BYTES`] is refused.
pub fn too_large() -> Message {
    message!("the file is larger than {most} MiB", most = MAX_FILE_MIB)
}

/// Well-formed JSON with no doubled key. It can be read as several types at the cost of one parse.
pub struct Document<'a> {
    file: &'a str,
    text: &'a str,
    root: Value<'a>,
}

impl<'a> Document<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Result<Self, Fault> {
        // A crash can leave the end of a file filled with zeros.
        let text = text.trim_end_matches('\0');
        let document = Self { file, text, root: syntax::parse(file, text)? };
        tree::check(&document.root, text, MAX_DEPTH).map_err(|error| document.fault(error))?;
        Ok(document)
    }

    /// Every type is read by this one deserializer: each other would add a fifth to the build time.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        T::deserialize(reader::Reader(&self.root)).map_err(|error| self.fault(error))
    }

    /// The tree, in which each value has its range in the text.
    pub fn into_root(self) -> Value<'a> {
        self.root
    }

    fn fault(&self, error: Error) -> Fault {
        let (kind, cause, offset) = error.into_parts();
        let Some(offset) = offset else { return Fault::new(self.file, "", cause).of_kind(kind) };
        let place = tree::path_to(&self.root, offset);
        Fault::new(self.file, place, text::placed(cause, self.text, offset)).of_kind(kind)
    }
}
