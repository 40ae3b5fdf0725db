//! Checks of meaning that follow the reading of a file. An audit gathers every fault with its
//! place, so that one run shows all that must be mended.

use std::fmt::Display;

use crate::{Fault, Faults, Message};

#[derive(Default)]
pub struct Audit {
    file: String,
    faults: Vec<Fault>,
}

impl Audit {
    /// Names the file that the following checks are about.
    pub fn in_file(&mut self, file: &str) {
        file.clone_into(&mut self.file);
    }

    pub fn require(&mut self, holds: bool, place: impl Display, cause: Message) {
        if !holds {
            self.refuse(place, cause);
        }
    }

    /// For a check that runs often, whose message is worth making only once it has failed.
    pub fn refuse(&mut self, place: impl Display, cause: Message) {
        self.faults.push(Fault::new(&self.file, place, cause));
    }

    /// The faults so far.
    pub fn count(&self) -> usize {
        self.faults.len()
    }

    pub fn is_clean(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn finish(self) -> Result<(), Faults> {
        if self.is_clean() { Ok(()) } else { Err(Faults(self.faults)) }
    }
}
