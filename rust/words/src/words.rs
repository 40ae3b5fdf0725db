//! Looking a key up, and filling its text in.

use std::fmt::Display;

/// One language. Each description is a method of it.
pub struct Words(Box<LookUp>);

type LookUp = dyn Fn(&str) -> Option<String> + Send + Sync;

impl Words {
    /// `look_up` gives the text of a key, if the language has one.
    pub fn new(look_up: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        Self(Box::new(look_up))
    }

    pub fn find(&self, key: &str) -> Option<String> {
        (self.0)(key)
    }

    /// The text of `key`, or else the key.
    pub fn tr(&self, key: &str) -> String {
        self.find(key).unwrap_or_else(|| key.to_owned())
    }

    /// The text of `group.id`, or the bare id for content that brings none.
    pub fn name(&self, group: &str, id: impl Display) -> String {
        self.find(&format!("{group}.{id}")).unwrap_or_else(|| id.to_string())
    }

    /// The text of `key`, with each `{name}` replaced.
    pub fn fill(&self, key: &str, values: &[(impl Display, String)]) -> String {
        let put =
            |text: String, (name, value): &(_, String)| text.replace(&format!("{{{name}}}"), value);
        values.iter().fold(self.tr(key), put)
    }
}

/// Those that are not empty, one below another.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
