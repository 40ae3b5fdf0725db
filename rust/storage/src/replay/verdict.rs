//! How the playing of a replay came out.

use std::fmt::{self, Display};

use suns_game::Refusal;

use super::Part;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Matched,
    Differs(Mismatch),
}

/// Ticks count from 1, each with the commands before it. Tick 0 is the snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The first tick that was seen to differ.
    pub tick: u32,
    /// The first that may have. It is earlier than `tick` if only a full checksum saw the change.
    pub since: u32,
    /// What differed at the first full checksum from `tick` on.
    pub parts: Vec<Part>,
    /// Why a recorded command was refused, if that was the first sign.
    pub refusal: Option<Refusal>,
}

impl Mismatch {
    pub(super) fn at(tick: u32) -> Self {
        Self { tick, since: tick, parts: Vec::new(), refusal: None }
    }
}

impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the first tick that differs is {}", self.tick)?;
        if self.since < self.tick {
            write!(out, ", or one from {} on", self.since)?;
        }
        if let Some(refusal) = self.refusal {
            write!(out, "; a command was refused, as {refusal}")?;
        }
        if !self.parts.is_empty() {
            let parts: Vec<String> = self.parts.iter().map(Part::to_string).collect();
            write!(out, "; what differs: {}", parts.join(", "))?;
        }
        Ok(())
    }
}
