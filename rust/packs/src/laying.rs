//! Lays a pack over the content before it, and judges what could not be judged alone.

use suns_base::{Fault, Faults};
use suns_game::Content;

use crate::limits::MAX_FAULTS;
use crate::role::{self, Role};
use crate::{Pack, notes};

/// Content with a pack over it.
pub struct Laid {
    pub content: Content,
    /// Worth its author's knowing, but no bar to using the pack.
    pub notes: Vec<Fault>,
}

impl Pack {
    /// `below` with this pack over it, or every reason why that cannot be.
    pub fn lay_over(&self, below: &Content) -> Result<Laid, Faults> {
        let (mut faults, mut notes) = (self.faults.clone(), self.notes.clone());
        let laid = below.with_pack(self.manifest.stamp(), self.content_files());
        let mut content = laid.unwrap_or_else(|Faults(found)| {
            faults.extend(found.into_iter().map(role::in_content_folder));
            below.clone()
        });
        for (path, _, bytes) in self.roles().filter(|(_, role, _)| *role == Role::World) {
            match content.add_story(self.manifest.stamp().id, path, bytes) {
                Ok(warnings) => notes.extend(warnings),
                Err(Faults(found)) => faults.extend(found),
            }
        }
        if faults.is_empty() {
            notes.extend(notes::of(self, below, &content));
            notes.truncate(MAX_FAULTS);
            Ok(Laid { content, notes })
        } else {
            faults.truncate(MAX_FAULTS);
            Err(Faults(faults))
        }
    }
}
