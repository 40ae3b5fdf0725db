//! The content's names and descriptions, in the gettext files beside its folder.

use std::io;
use std::path::{Path, PathBuf};

use polib::catalog::Catalog;
use suns_base::disk;
use suns_words::Words;

pub(crate) const LANGUAGES: [&str; 2] = ["en", "pl"];

pub(crate) struct Texts {
    pub path: PathBuf,
    bytes: Vec<u8>,
    catalogue: Catalog,
}

impl Texts {
    pub fn path_of(content: &Path, language: &str) -> PathBuf {
        content.with_file_name("locale").join(format!("content.{language}.po"))
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = disk::read_bytes(path)?;
        let catalogue = polib::po_file::parse_from_reader(bytes.as_slice());
        let catalogue = catalogue.map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { path: path.to_owned(), bytes, catalogue })
    }

    pub fn into_words(self) -> Words {
        let texts = self.catalogue;
        Words::new(move |key| Some(texts.find_message(None, key, None)?.msgstr().ok()?.to_owned()))
    }

    /// The file, with the texts of the entry `old` added again for `new`, which is called `name`.
    pub fn with_copy(&self, groups: &[&str], [old, new]: [&str; 2], name: &str) -> Vec<u8> {
        let mut copies = vec![(format!("{}.{new}", groups[0]), name)];
        for message in self.catalogue.messages() {
            let mut keys = message.msgid().splitn(2, '.');
            let group = keys.next().filter(|group| groups.contains(group));
            let ending = keys.next().and_then(|rest| rest.strip_prefix(old));
            let ending = ending.filter(|ending| ending.is_empty() || ending.starts_with('.'));
            if let (Some(group), Some(ending), Ok(text)) = (group, ending, message.msgstr())
                && (group != groups[0] || !ending.is_empty())
            {
                copies.push((format!("{group}.{new}{ending}"), text));
            }
        }
        let line_end = if self.bytes.ends_with(b"\r\n") { "\r\n" } else { "\n" };
        let mut bytes = self.bytes.clone();
        for (key, text) in copies {
            if self.catalogue.find_message(None, &key, None).is_none() {
                // gettext quotes a text as JSON does.
                let text = serde_json::Value::from(text);
                bytes.extend(
                    format!("\nmsgid \"{key}\"\nmsgstr {text}\n").replace('\n', line_end).bytes(),
                );
            }
        }
        bytes
    }
}
