//! Prints each result as a row for people or as a line of JSON.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use suns_base::content::Key;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// A heading or a summary, which JSON leaves out.
    pub fn note(self, text: &str) -> Result<()> {
        if !self.json {
            writeln!(io::stdout(), "{text}")?;
        }
        Ok(())
    }

    pub fn row(self, value: &impl Serialize, for_people: impl FnOnce() -> String) -> Result<()> {
        let line = if self.json { serde_json::to_string(value)? } else { for_people() };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}

pub fn id_or_dash<T>(key: &Option<Key<T>>) -> &str {
    key.as_ref().map_or("-", Key::id)
}

/// A bar on the terminal, which stays out of piped output.
pub fn progress(total: u64, label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(total)
        .with_message(label)
        .with_style(style.expect("the template is well formed"))
}
