//! Lays a pack over the content before it, and judges what could not be judged alone.

use std::sync::{Arc, PoisonError};

use suns_base::{Fault, Faults};
use suns_game::Content;

use crate::limits::MAX_FAULTS;
use crate::pack::Verdict;
use crate::role::{self, Role};
use crate::{Pack, notes};

/// Content with a pack over it.
pub struct Laid {
    pub content: Content,
    /// Worth its author's knowing, but no bar to using the pack.
    pub notes: Vec<Fault>,
}

impl Pack {
    /// As [`Self::lay_over`]. A library asks at every change, mostly about the same content.
    pub(crate) fn verdict(&self, below: &Arc<Content>) -> Verdict {
        let mut last = self.last_verdict.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(judged_over, _)| !Arc::ptr_eq(judged_over, below));
        let judge = || self.lay_over(below).map(|laid| (Arc::new(laid.content), laid.notes));
        last.get_or_insert_with(|| (Arc::clone(below), judge())).1.clone()
    }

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
