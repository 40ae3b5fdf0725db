//! The stars and best scores of the crystal game. They belong to the player, and not to a save.

use suns_base::{Fault, message};
use suns_crystal::Records;

use crate::file::{Format, Stored};

impl Stored for Records {
    const FORMAT: Format =
        Format { name: Self::FORMAT, noun: &message!("file of crystal records"), steps: &[] };

    fn check(&self, file: &str) -> Result<(), Fault> {
        let overrated =
            |id| Fault::new(file, format_args!("levels.{id}"), message!("three stars at most"));
        self.overrated_level().map(overrated).map_or(Ok(()), Err)
    }
}
