//! What is wrong with a script, or doubtful in it, and where.

use std::fmt::Display;

use suns_base::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Such as `story.events[2].do[0].set`.
    pub path: String,
    pub cause: Message,
}

impl Reason {
    pub(crate) fn new(path: impl Display, cause: Message) -> Self {
        Self { path: path.to_string(), cause }
    }

    /// Whether it is about a part of what is at `path`, or the other way round.
    pub(crate) fn overlaps(&self, path: &str) -> bool {
        let within = |inner: &str, outer: &str| {
            inner
                .strip_prefix(outer)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        within(&self.path, path) || within(path, &self.path)
    }
}
