//! Where a walk is. It lives on the stack, and becomes text only when something is found there.

use std::fmt::{self, Display};

/// Shown as a key path, such as `system.shots[3].weapon`. The alternate form has an entry's label
/// in place of its index, and so stays true when its list changes.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    within: Option<&'a Place<'a>>,
    step: Step<'a>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Field(&'a str),
    Entry { index: usize, label: Option<u64> },
}

impl<'a> Place<'a> {
    pub const ROOT: Self = Self { within: None, step: Step::Field("") };

    #[must_use]
    pub fn field(&'a self, name: &'a str) -> Self {
        self.then(Step::Field(name))
    }

    #[must_use]
    pub fn entry(&'a self, index: usize, label: Option<u64>) -> Self {
        self.then(Step::Entry { index, label })
    }

    fn then(&'a self, step: Step<'a>) -> Self {
        Self { within: Some(self), step }
    }
}

impl Display for Place<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(within) = self.within {
            within.fmt(out)?;
        }
        match self.step {
            Step::Field(name) if self.within.is_none_or(|root| root.within.is_none()) => {
                out.write_str(name)
            }
            Step::Field(name) => write!(out, ".{name}"),
            Step::Entry { label: Some(label), .. } if out.alternate() => write!(out, "[#{label}]"),
            Step::Entry { index, .. } => write!(out, "[{index}]"),
        }
    }
}
