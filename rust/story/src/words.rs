//! Finding names and keys in prose.

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// A text made ready for many searches.
pub(crate) struct Prose(String);

impl Prose {
    pub fn new(text: &str) -> Self {
        Self(text.to_lowercase())
    }

    /// Whether it holds `phrase` as whole words, in any letter case.
    pub fn mentions(&self, phrase: &str) -> bool {
        let (text, phrase) = (&self.0, phrase.to_lowercase());
        let stands_alone = |(start, _): (usize, &str)| {
            !text[..start].ends_with(char::is_alphanumeric)
                && !text[start + phrase.len()..].starts_with(char::is_alphanumeric)
        };
        !phrase.is_empty() && text.match_indices(&phrase).any(stands_alone)
    }
}
