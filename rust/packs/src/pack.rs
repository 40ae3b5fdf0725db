//! What a pack's files mean. All that can be judged alone is judged on reading.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use suns_base::{Fault, Faults, json, message};
use suns_game::Content;

use crate::limits::MAX_MEGAPIXELS;
use crate::role::{self, MANIFEST, Role};
use crate::{
    Files, LANGUAGES, Looks, Manifest, Media, MediaKind, Translation, check_boards, translation,
};

/// The content with a pack over it and the pack's notes, or why it is refused.
pub(crate) type Verdict = Result<(Arc<Content>, Vec<Fault>), Faults>;

pub struct Pack {
    pub manifest: Manifest,
    pub looks: Looks,
    /// By language.
    pub translations: BTreeMap<String, Translation>,
    files: Files,
    /// These wait for [`Self::lay_over`], so that a refusal gives all its reasons at once.
    pub(crate) faults: Vec<Fault>,
    pub(crate) notes: Vec<Fault>,
    /// The content that it was last judged over, and how that came out.
    pub(crate) last_verdict: Mutex<Option<(Arc<Content>, Verdict)>>,
}

impl Pack {
    /// Takes a folder or a zip.
    pub fn read(path: &Path) -> Result<Self, Faults> {
        Self::of(Files::at(path)?)
    }

    /// Fails only if the files do not say which pack they are.
    pub fn of(files: Files) -> Result<Self, Faults> {
        let manifest = files.used.get(MANIFEST).map_or(&[][..], Vec::as_slice);
        let mut pack = Self {
            manifest: Manifest::parse(manifest)?,
            looks: Looks::default(),
            translations: BTreeMap::new(),
            files: Files::default(),
            faults: Vec::new(),
            notes: files.unused.iter().map(|path| role::unused(path)).collect(),
            last_verdict: Mutex::default(),
        };
        let mut pixels = 0;
        for (path, bytes) in &files.used {
            match pack.take_in(path, bytes) {
                Ok(more) => pixels += more,
                Err(fault) => pack.faults.push(fault),
            }
        }
        if pixels > MAX_MEGAPIXELS << 20 {
            let cause =
                message!("together they have more than {most} megapixels", most = MAX_MEGAPIXELS);
            pack.faults.push(Fault::new("pictures", "", cause));
        }
        Ok(Self { files, ..pack })
    }

    /// Gives the file's pixels, if it is a picture.
    fn take_in(&mut self, path: &str, bytes: &[u8]) -> Result<usize, Fault> {
        match Role::of(path) {
            Some(Role::Media(_, name, encoding)) => {
                let checked = Media { name, encoding, bytes }.check();
                return checked.map_err(|cause| Fault::new(path, "", cause));
            }
            Some(Role::Boards) => match check_boards(path, bytes) {
                Ok(notes) => self.notes.extend(notes),
                Err(Faults(faults)) => self.faults.extend(faults),
            },
            Some(Role::Looks) => self.looks = json::parse(path, bytes)?,
            Some(Role::Translation(language)) if LANGUAGES.contains(&language) => {
                let texts = translation::parse(path, bytes, &mut self.notes)?;
                self.translations.insert(language.to_owned(), texts);
            }
            Some(Role::Translation(_)) => {
                let cause = message!(
                    "the game's languages are {languages}",
                    languages = LANGUAGES.join(", ")
                );
                self.notes.push(Fault::new(path, "", cause));
            }
            _ => {}
        }
        Ok(0)
    }

    pub fn id(&self) -> &str {
        self.manifest.id.as_str()
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Puts its id before each fault's file, for where several packs are in question.
    pub fn blame(&self, Faults(faults): Faults) -> Faults {
        let place = |fault: Fault| Fault { file: format!("{}/{}", self.id(), fault.file), ..fault };
        Faults(faults.into_iter().map(place).collect())
    }

    /// The name and the bytes of each file in `content/`.
    pub fn content_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.roles().filter_map(|(_, role, bytes)| match role {
            Role::Content(file) => Some((file, bytes)),
            _ => None,
        })
    }

    /// The path and the bytes of each file of the crystal game's boards.
    pub fn boards(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let boards = self.roles().filter(|(_, role, _)| *role == Role::Boards);
        boards.map(|(path, _, bytes)| (path, bytes))
    }

    pub fn has_story(&self) -> bool {
        self.roles().any(|(_, role, _)| role == Role::World)
    }

    pub fn media(&self, wanted: MediaKind) -> impl Iterator<Item = Media<'_>> {
        self.media_files(wanted).map(|(_, media)| media)
    }

    /// Each with its path.
    pub(crate) fn media_files(&self, wanted: MediaKind) -> impl Iterator<Item = (&str, Media<'_>)> {
        self.roles().filter_map(move |(path, role, bytes)| match role {
            Role::Media(kind, name, encoding) if kind == wanted => {
                Some((path, Media { name, encoding, bytes }))
            }
            _ => None,
        })
    }

    /// `text` in `language`, or as it is if the pack does not translate it.
    pub fn translate<'a>(&'a self, text: &'a str, language: &str) -> &'a str {
        let translated = self.translations.get(language).and_then(|texts| texts.get(text));
        translated.map_or(text, String::as_str)
    }

    pub(crate) fn roles(&self) -> impl Iterator<Item = (&str, Role<'_>, &[u8])> {
        let files = self.files.used.iter();
        files.filter_map(|(path, bytes)| Some((path.as_str(), Role::of(path)?, bytes.as_slice())))
    }
}
