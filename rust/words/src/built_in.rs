//! The game's own texts, read without Godot.

use crate::Words;

impl Words {
    pub fn english() -> Self {
        Self::of_catalogue(include_str!("../../../godot/locale/content.en.po"))
    }

    pub fn polish() -> Self {
        Self::of_catalogue(include_str!("../../../godot/locale/content.pl.po"))
    }

    fn of_catalogue(file: &str) -> Self {
        let texts = polib::po_file::parse_from_reader(file.as_bytes()).expect("a sound catalogue");
        Self::new(move |key| Some(texts.find_message(None, key, None)?.msgstr().ok()?.to_owned()))
    }
}
