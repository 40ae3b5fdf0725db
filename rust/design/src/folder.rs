//! A content folder that is open for editing. The files are the only copy of each number: an edit
//! starts from what is on the disk, and is written only if the whole content is valid with it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::content::KnownIds;
use suns_base::{Fault, Faults, Message, disk, message};
use suns_combat::content::Delivery;
use suns_game::Content;
use suns_words::Words;

use crate::document::Document;
use crate::texts::{LANGUAGES, Texts};
use crate::{Field, Section, Setting, edits, outline, tables};

/// The bytes of each file by its name, or why it could not be read.
type Files = BTreeMap<String, Result<Vec<u8>, Message>>;

pub struct Folder {
    path: PathBuf,
    files: Files,
    content: Result<Arc<Content>, Faults>,
}

impl Folder {
    pub fn open(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let files = read(&path);
        let content =
            if path.is_dir() { validate(&files) } else { Content::from_dir(&path).map(Arc::new) };
        Self { path, files, content }
    }

    pub fn content(&self) -> Result<&Arc<Content>, &Faults> {
        self.content.as_ref()
    }

    /// Takes up what another program has written, and says whether there was any. It compares
    /// bytes, as two writes can share a timestamp.
    pub fn refresh(&mut self) -> bool {
        let changed = read(&self.path) != self.files;
        if changed {
            *self = Self::open(&self.path);
        }
        changed
    }

    /// The values of a section. Content with a fault has them too, so that it can be mended, as
    /// long as the section's file is JSON.
    pub fn fields(&self, section: &Section) -> Vec<Field> {
        let document = self.document(&section.file());
        let root = document.as_ref().and_then(Document::root);
        let none = KnownIds::default();
        let ids = self.content().map_or(&none, |content| &content.ids);
        root.map(|root| outline::fields(section, &root, ids)).unwrap_or_default()
    }

    /// The content's English, if the folder has that beside it.
    pub fn english(&self) -> Option<Words> {
        Texts::read(&Texts::path_of(&self.path, LANGUAGES[0])).ok().map(Texts::into_words)
    }

    /// The section as its file has it, which [`Self::restore`] can put back.
    pub fn source(&self, section: &Section) -> Option<String> {
        Some(self.document(&section.file())?.source(section.entry.as_deref())?.to_owned())
    }

    /// The content as it would be with `field` set to `value`.
    pub fn trying(&self, field: &Field, value: &Setting) -> Result<Arc<Content>, Faults> {
        self.edited(field, value).map(|(_, content)| content)
    }

    /// Writes the field of this name, whole or not at all.
    pub fn set(&mut self, section: &Section, name: &str, value: &Setting) -> Result<(), Faults> {
        let field = self.current(section, name)?;
        if field.value.to_string() == value.to_string() {
            return Ok(());
        }
        let (bytes, content) = self.edited(&field, value)?;
        self.store(&field.file, bytes, content)
    }

    pub fn remove(&mut self, section: &Section, name: &str) -> Result<(), Faults> {
        let field = self.current(section, name)?;
        self.rewrite(section, |document| document.without(&field.path))
    }

    /// Undoes or redoes an edit, unless the section has been changed in another way since.
    pub fn restore(&mut self, section: &Section, from: &str, to: &str) -> Result<(), Faults> {
        self.refresh();
        let entry = section.entry.as_deref();
        self.rewrite(section, |document| {
            document.with_source(entry, to).filter(|_| document.source(entry) == Some(from))
        })
    }

    /// Adds a copy of the section's entry as `id`, with its texts, and with these English and Polish
    /// names. A weapon's or a ship's copy asks for a look of its own id.
    pub fn copy(&mut self, section: &Section, id: &str, names: [&str; 2]) -> Result<(), Faults> {
        self.refresh();
        let gone = || Fault::new(section.file(), "", gone());
        let (table, old) =
            tables::find(section.stem).zip(section.entry.as_ref()).ok_or_else(gone)?;
        let read = |language| {
            let path = Texts::path_of(&self.path, language);
            Texts::read(&path).map_err(|error| Fault::new(path.display(), "", error))
        };
        let texts = LANGUAGES.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        // A bay's look is the ship that it launches, which the copy goes on launching.
        let weapons = &self.content.as_ref().map_err(Faults::clone)?.weapons;
        let weapon = weapons.find(old).filter(|_| table.stem == "weapons").map(|key| &weapons[key]);
        let is_bay = weapon.is_some_and(|weapon| matches!(weapon.delivery, Delivery::Deploy(_)));
        let renamed: &[&str] = if is_bay { &["id"] } else { &["id", "look"] };
        self.rewrite(section, |document| document.with_copy(old, renamed, id))?;
        for (texts, name) in texts.iter().zip(names) {
            write(&texts.path, &texts.with_copy(table.text_groups, [old, id], name))?;
        }
        Ok(())
    }

    /// The field as the disk has it now.
    fn current(&mut self, section: &Section, name: &str) -> Result<Field, Faults> {
        self.refresh();
        let field = self.fields(section).into_iter().find(|field| field.name == name);
        field.ok_or_else(|| match &self.content {
            Ok(_) => Fault::new(section.file(), name, gone()).into(),
            Err(faults) => faults.clone(),
        })
    }

    /// The first way to make the edit that leaves the content valid, or the faults of the first way.
    fn edited(&self, field: &Field, value: &Setting) -> Result<(Vec<u8>, Arc<Content>), Faults> {
        let fault = |cause| Faults::from(Fault::new(&field.file, field.path.join("."), cause));
        if matches!(value, Setting::Number(number) if !number.is_finite()) {
            return Err(fault(message!("expected a finite number")));
        }
        let document = self.document(&field.file).ok_or_else(|| fault(gone()))?;
        let all = self.files.keys().filter_map(|file| self.document(file));
        let mut refusal = None;
        for bytes in edits::ways_to_set(&document, field, value, all) {
            match self.validate_with(&field.file, &bytes) {
                Ok(content) => return Ok((bytes, content)),
                Err(faults) => refusal = refusal.or(Some(faults)),
            }
        }
        Err(refusal.unwrap_or_else(|| fault(gone())))
    }

    fn rewrite(
        &mut self,
        section: &Section,
        edit: impl FnOnce(&Document) -> Option<Vec<u8>>,
    ) -> Result<(), Faults> {
        let file = section.file();
        let bytes = self.document(&file).and_then(|document| edit(&document));
        let bytes = bytes.ok_or_else(|| Fault::new(&file, "", gone()))?;
        let content = self.validate_with(&file, &bytes)?;
        self.store(&file, bytes, content)
    }

    fn validate_with(&self, file: &str, bytes: &[u8]) -> Result<Arc<Content>, Faults> {
        let mut files = self.files.clone();
        files.insert(file.to_owned(), Ok(bytes.to_vec()));
        validate(&files)
    }

    fn store(&mut self, file: &str, bytes: Vec<u8>, content: Arc<Content>) -> Result<(), Faults> {
        write(&self.path.join(file), &bytes)?;
        self.files.insert(file.to_owned(), Ok(bytes));
        self.content = Ok(content);
        Ok(())
    }

    fn document(&self, file: &str) -> Option<Document> {
        Document::read(self.files.get(file)?.as_ref().ok()?)
    }
}

fn read(folder: &Path) -> Files {
    let bytes = |file| disk::read_bytes(&folder.join(file)).map_err(Message::from);
    Content::file_names().into_iter().map(|file| (file.to_string(), bytes(file))).collect()
}

fn validate(files: &Files) -> Result<Arc<Content>, Faults> {
    Content::load(|file| files[file].clone().map_err(io::Error::other)).map(Arc::new)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let written = path.metadata().and_then(|file| {
        // Renaming over a file would get round its being locked, as some version control does it.
        if file.permissions().readonly() {
            return Err(message!("the file is read-only").into());
        }
        disk::write_bytes(path, bytes)
    });
    written.map_err(|error| {
        let cause = message!("it cannot be written: {cause}", cause = Message::from(error));
        Fault::new(path.file_name().unwrap_or_default().display(), "", cause)
    })
}

fn gone() -> Message {
    message!("the file no longer has this value")
}
