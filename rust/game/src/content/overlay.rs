//! A pack's content is laid over the game's. In a table it adds and replaces entries by their ids;
//! any other file it replaces whole. The result is linked and checked like any content.

use suns_base::content::Id;
use suns_base::{Fault, Faults, message, saved};

use super::Content;

/// What a game remembers of a pack: enough to find it again, or to say what is missing.
#[saved(Eq)]
pub struct PackStamp {
    pub id: Id,
    pub name: String,
    pub version: String,
    /// The game was last loaded without it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
}

impl PackStamp {
    /// In one game.
    pub const MAX_PACKS: usize = 64;
    /// The letters of a name, and of a version.
    pub const MAX_LETTERS: usize = 60;
}

impl Content {
    /// This content with a pack over it. `files` are the names and bytes of its content files.
    pub fn with_pack<'a>(
        &self,
        stamp: PackStamp,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<Self, Faults> {
        let mut content = self.clone();
        content.packs.push(stamp);
        let overlay = |(file, bytes)| {
            let unknown =
                || Some(Fault::new(file, "", message!("the content has no file of this name")));
            content.overlay(file, bytes).map_or_else(unknown, Result::err)
        };
        let faults: Vec<_> = files.into_iter().filter_map(overlay).collect();
        if faults.is_empty() { content.linked() } else { Err(Faults(faults)) }
    }
}
