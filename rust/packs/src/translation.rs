//! `locale/LANGUAGE.json`: each text or key, with what is shown for it in that language.

use std::collections::BTreeMap;

use suns_base::text::excerpt;
use suns_base::{Fault, json, message};

/// Those that a player can choose.
pub const LANGUAGES: [&str; 2] = ["en", "pl"];
/// Those of a story's intro, the longest text that there is.
const MAX_LETTERS: usize = 8000;
/// The game fills these in by their order, and fails on a text that has others.
const BLANKS: [&str; 2] = ["%d", "%s"];

pub type Translation = BTreeMap<String, String>;

/// What is left out of it goes to `notes`.
pub(crate) fn parse(
    file: &str,
    bytes: &[u8],
    notes: &mut Vec<Fault>,
) -> Result<Translation, Fault> {
    let mut texts: Translation = json::parse(file, bytes)?;
    if let Some((key, _)) = texts.iter().find(|(_, text)| text.chars().count() > MAX_LETTERS) {
        let cause = message!("it has more than {most} letters", most = MAX_LETTERS);
        return Err(Fault::new(file, quote(key), cause));
    }
    texts.retain(|key, text| {
        let cause = if BLANKS.iter().any(|blank| key.contains(blank)) {
            message!("a text with %d or %s cannot be replaced")
        } else if key.is_empty() || text.is_empty() {
            message!("it is empty, so it is left out")
        } else {
            return true;
        };
        notes.push(Fault::new(file, quote(key), cause));
        false
    });
    Ok(texts)
}

/// The start of a text, which is enough to find it by.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
