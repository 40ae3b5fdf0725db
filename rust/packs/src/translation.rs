//! `locale/LANGUAGE.json`: each text or key, with what is shown for it in that language.

use std::collections::BTreeMap;

use suns_base::text::excerpt;
use suns_base::{Fault, json, message};

/// Those that a player can choose.
pub const LANGUAGES: [&str; 2] = ["en", "pl"];
/// Those of a story's intro, the longest text that there is.
const MAX_LETTERS: usize = 8000;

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
        let cause = if key.is_empty() || text.is_empty() {
            message!("it is empty, so it is left out")
        } else if is_filled_in(key) && !marks(key).eq(marks(text)) {
            message!("it is left out, as it needs the same % marks as its key, in the same order")
        } else {
            return true;
        };
        notes.push(Fault::new(file, quote(key), cause));
        false
    });
    Ok(texts)
}

/// The game fills such a text in by the order of its marks, and fails on one that has others.
fn is_filled_in(key: &str) -> bool {
    marks(key).any(|mark| mark.ends_with(['d', 's', 'f']))
}

/// Each `%` with what follows it, up to its letter: `%s`, `%02d` or `%%`.
fn marks(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let after = text.split_once('%')?.1;
        let letter = after.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
        text = letter.strip_prefix(|_: char| true).unwrap_or(letter);
        Some(&after[..after.len() - text.len()])
    })
}

/// The start of a text, which is enough to find it by.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
