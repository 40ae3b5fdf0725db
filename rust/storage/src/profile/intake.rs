//! Saves may be older than the profile. Their codices are read once, a file at a time, so that the
//! caller can spread the work.

use std::path::PathBuf;

use super::Profile;
use super::codex::Sightings;
use crate::file::Stored;
use crate::saves::{Save, SaveFolder};

pub struct Intake {
    unread: Vec<PathBuf>,
    read: Vec<Sightings>,
}

impl Intake {
    /// `None` if there is nothing to take in.
    pub fn of(saves: &SaveFolder, profile: &Profile) -> Option<Self> {
        let slots = if profile.has_old_saves { Vec::new() } else { saves.slots() };
        let unread: Vec<_> = slots.into_iter().map(|slot| saves.path(slot)).collect();
        (!unread.is_empty()).then_some(Self { unread, read: Vec::new() })
    }

    /// Reads one save, and says whether there was one left. One that cannot be read is passed over.
    pub fn read_next(&mut self) -> bool {
        let Some(path) = self.unread.pop() else { return false };
        let save = Save::read(&path).ok();
        self.read.extend(save.map(|save| Sightings::of(&save.campaign, &save.state)));
        true
    }

    pub(super) fn give_to(&self, profile: &mut Profile) {
        self.read.iter().for_each(|sightings| profile.codex.take_in(sightings));
        profile.has_old_saves = self.unread.is_empty();
    }
}
