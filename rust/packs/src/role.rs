//! What a file is to the game, by its path. A file with no role is never opened.

use suns_base::{Fault, message, names};
use suns_game::Content;

use crate::LANGUAGES;
use crate::media::{Encoding, MediaKind};

pub const MANIFEST: &str = "pack.json";
pub const WORLD: &str = "world.json";
pub const LOOKS: &str = "looks.json";
const FOLDERS: [&str; 6] = ["boards", "content", "locale", "music", "pictures", "sounds"];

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
            ("content", "json") if Content::file_names().contains(&file) => {
                Some(Self::Content(file))
            }
            ("locale", "json") => Some(Self::Translation(name)),
            ("boards", "txt") => Some(Self::Boards),
            _ => None,
        }
    }
}

/// Whether a file or folder at `path` is a part of its pack, or was meant as one.
pub fn is_part(path: &str) -> bool {
    let first = path.split('/').next().unwrap_or_default();
    FOLDERS.contains(&first) || Role::of(path).is_some()
}

/// The note on a file with no role. It names the file that a stray copy or a slip comes nearest to.
pub fn unused(path: &str) -> Fault {
    let content = Content::file_names().into_iter().map(|file| format!("content/{file}"));
    let locales = LANGUAGES.iter().map(|language| format!("locale/{language}.json"));
    let known: Vec<String> = [MANIFEST, WORLD, LOOKS]
        .map(String::from)
        .into_iter()
        .chain(content)
        .chain(locales)
        .collect();
    // Folders and endings are much alike, so only the first word of a name says what was meant.
    let nearest = names::nearest(stem(path), known.iter().map(|known| stem(known)));
    let meant =
        known.iter().find(|known| Some(stem(known)) == nearest).filter(|_| path.contains(".json"));
    let cause = message!("the game uses no file of this name and place");
    Fault::new(path, "", names::suggesting(cause, meant))
}

fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or_default();
    name.trim_start_matches("copy of ").split(['.', ' ', '(']).next().unwrap_or_default()
}

/// A fault of the content, with its file's path in a pack.
pub fn in_content_folder(fault: Fault) -> Fault {
    Fault { file: format!("content/{}", fault.file), ..fault }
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
