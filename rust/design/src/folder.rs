//! A content folder that is open for editing. The files are the only copy of each number: an edit
//! starts from what is on the disk, and is written only if the whole content is valid with it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::{Fault, Faults, Message, disk, message};
use suns_game::Content;

use crate::document::Document;
use crate::{Field, Section, Setting, outline};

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
        root.map(|root| outline::fields(section, &root)).unwrap_or_default()
    }

    /// The content as it would be with `field` set to `value`.
    pub fn trying(&self, field: &Field, value: &Setting) -> Result<Arc<Content>, Faults> {
        self.edited(field, value).map(|(_, content)| content)
    }

    /// Writes the field of this name, whole or not at all.
    pub fn set(&mut self, section: &Section, name: &str, value: &Setting) -> Result<(), Faults> {
        self.refresh();
        let file = section.file();
        let field = self.fields(section).into_iter().find(|field| field.name == name);
        let field = field.ok_or_else(|| match &self.content {
            Ok(_) => Fault::new(&file, name, message!("the file no longer has this value")).into(),
            Err(faults) => faults.clone(),
        })?;
        if field.value.to_string() == value.to_string() {
            return Ok(());
        }
        let (bytes, content) = self.edited(&field, value)?;
        write(&self.path.join(&file), &bytes).map_err(|error| {
            Fault::new(
                &file,
                "",
                message!("it cannot be written: {cause}", cause = Message::from(error)),
            )
        })?;
        self.files.insert(file, Ok(bytes));
        self.content = Ok(content);
        Ok(())
    }

    fn edited(&self, field: &Field, value: &Setting) -> Result<(Vec<u8>, Arc<Content>), Faults> {
        let fault = |cause| Fault::new(&field.file, field.path.join("."), cause);
        if matches!(value, Setting::Number(number) if !number.is_finite()) {
            return Err(fault(message!("expected a finite number")).into());
        }
        let bytes = self.document(&field.file).and_then(|document| document.with(field, value));
        let bytes = bytes.ok_or_else(|| fault(message!("the file no longer has this value")))?;
        let mut files = self.files.clone();
        files.insert(field.file.clone(), Ok(bytes.clone()));
        Ok((bytes, validate(&files)?))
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

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a file would get round its being locked, as some version control does it.
    if path.metadata()?.permissions().readonly() {
        return Err(message!("the file is read-only").into());
    }
    disk::write_bytes(path, bytes)
}
