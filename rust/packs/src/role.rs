//! What a file is to the game, by its path. A file with no role is never opened.

use crate::media::{Encoding, MediaKind};

pub const MANIFEST: &str = "pack.json";
pub const WORLD: &str = "world.json";
pub const LOOKS: &str = "looks.json";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role<'a> {
    Manifest,
    World,
    Looks,
    /// With its file name.
    Content(&'a str),
    /// With its language.
    Translation(&'a str),
    Boards,
    /// With its path below the folder of its kind, less the extension.
    Media(MediaKind, &'a str, Encoding),
}

impl<'a> Role<'a> {
    /// `path` is in lower case, from the pack's root.
    pub fn of(path: &'a str) -> Option<Self> {
        let Some((folder, file)) = path.split_once('/') else {
            return match path {
                MANIFEST => Some(Self::Manifest),
                WORLD => Some(Self::World),
                LOOKS => Some(Self::Looks),
                _ => None,
            };
        };
        let (name, extension) = file.rsplit_once('.')?;
        let media = |kind, encoding| Some(Self::Media(kind, name, encoding));
        match (folder, extension) {
            ("pictures", "png") => media(MediaKind::Picture, Encoding::Png),
            ("pictures", "jpg" | "jpeg") => media(MediaKind::Picture, Encoding::Jpeg),
            _ if name.contains('/') => None,
            ("sounds", "wav") => media(MediaKind::Sound, Encoding::Wav),
            ("sounds", "ogg") => media(MediaKind::Sound, Encoding::Vorbis),
            ("music", "ogg") => media(MediaKind::Music, Encoding::Vorbis),
            ("content", "json") => Some(Self::Content(file)),
            ("locale", "json") => Some(Self::Translation(name)),
            ("boards", "txt") => Some(Self::Boards),
            _ => None,
        }
    }
}

/// Whether nobody would expect the game to use this: what file managers and archivers leave behind,
/// an author's working files, and what is meant for people.
pub fn is_clutter(path: &str) -> bool {
    let is_litter = |step: &str| {
        step.starts_with('.') || matches!(step, "__macosx" | "thumbs.db" | "desktop.ini")
    };
    path.split('/').any(is_litter)
        || ["source/", "readme", "licen"].iter().any(|start| path.starts_with(start))
}
