//! Lists, counts and whole sentences.

use crate::Words;
use crate::numbers::SHORTENED_FROM;

impl Words {
    /// "a, b and c", without the empty ones.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().filter(|item| !item.is_empty()).collect();
        let join = |key, first, last| self.fill(key, &[("first", first), ("last", last)]);
        // Items that have an "and" or a comma of their own need a stronger one between them.
        let and = join("list.and", String::new(), String::new());
        let is_nested = items.iter().any(|item| item.contains(&and) || item.contains(", "));
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        join(if is_nested { "list.and_also" } else { "list.and" }, items.join(", "), last)
    }

    /// "a, but b", or the one that is not empty.
    pub(crate) fn but(&self, first: String, last: String) -> String {
        self.join("list.but", first, last)
    }

    /// Both in the text of `key`, or the one that is not empty.
    pub(crate) fn join(&self, key: &str, first: String, last: String) -> String {
        if first.is_empty() || last.is_empty() {
            return first + &last;
        }
        self.fill(key, &[("first", first), ("last", last)])
    }

    /// The form of the text of `key` that suits `count`, which takes the place of its `#`. Two forms
    /// are for one and for more, as in `a mine|# mines`. Three are for one, a few and many, as
    /// Polish counts.
    pub fn count(&self, key: &str, count: f32) -> String {
        // A shortened number, such as `12.5k`, counts as many whatever its last figure.
        let whole = if count.abs() < SHORTENED_FROM as f32 { count.abs() as u32 } else { 0 };
        let is_few = (2..=4).contains(&(whole % 10)) && !(12..=14).contains(&(whole % 100));
        let place = if count == 1.0 { 0 } else { 2 - usize::from(is_few) };
        let forms = self.tr(key);
        let form = forms.split('|').take(place + 1).last().unwrap_or_default();
        form.replace('#', &self.compact(count))
    }

    /// `text`, set in the text of `key`.
    pub(crate) fn wrap(&self, key: &str, text: String, values: &[(&str, String)]) -> String {
        self.fill(key, values).replace("{text}", &text)
    }

    /// `key.variant` if the language has it, and else `key`.
    pub(crate) fn variant(&self, key: &str, variant: &str) -> String {
        Some(format!("{key}.{variant}")).filter(|own| self.has(own)).unwrap_or(key.to_owned())
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a capital and a full stop, unless it is empty.
pub(crate) fn sentence(text: &str) -> String {
    if text.is_empty() { String::new() } else { capitalised(text) + "." }
}
