//! What is wrong with a file, and where.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    /// A key path, or nothing for the file as a whole.
    pub place: String,
    pub cause: String,
}

impl Fault {
    pub fn new(file: impl Display, place: impl Display, cause: impl Display) -> Self {
        Self { file: file.to_string(), place: place.to_string(), cause: cause.to_string() }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place.as_str() {
            "" => write!(out, "{}: {}", self.file, self.cause),
            place => write!(out, "{}: {place}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Fault {}

/// Every fault found, shown a line each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Fault::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Faults {}
