//! The `gm` events that the player may choose, and where each is offered.

use super::Progress;
use super::turn::Turn;
use crate::Script;
use crate::format::{Binding, Cue, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue<'a> {
    /// The last page of this dialogue.
    Scene(&'a str),
    /// A hail to this person.
    Hail(&'a str),
    /// For events that no binding names.
    Journal,
}

impl Progress {
    /// The choices on offer, as places in the script's list of events.
    pub fn choices(&self, script: &Script, venue: Venue<'_>) -> Vec<usize> {
        let here = |binding: &Binding| {
            let (cue, host, id) = match venue {
                Venue::Scene(id) => (Cue::Scene, &binding.cutscene, id),
                Venue::Hail(id) => (Cue::Hail, &binding.person, id),
                Venue::Journal => return false,
            };
            binding.on == cue
                && host.as_deref() == Some(id)
                && self.is_within(binding.place.as_ref())
        };
        let offered = |event: &Event| match venue {
            Venue::Scene(id) if !self.undecided.iter().any(|open| open == id) => false,
            Venue::Journal => bindings_of(script, event).next().is_none(),
            _ => bindings_of(script, event).any(here),
        };
        let events = script.story.events.iter().enumerate();
        events
            .filter(|(_, event)| event.gm && event.note.is_some())
            .filter(|(_, event)| offered(event) && self.allows(script, event))
            .map(|(index, _)| index)
            .collect()
    }
}

fn bindings_of<'s>(script: &'s Script, event: &Event) -> impl Iterator<Item = &'s Binding> {
    script.world.bindings.iter().filter(|binding| binding.event.as_ref() == Some(&event.id))
}

impl Turn<'_, '_> {
    /// It fires before all else, so that nothing can take away what the player was offered.
    pub(super) fn take_choice(&mut self) {
        let script = self.script;
        let chosen = self.moment.chosen.as_ref().and_then(|id| script.event(id));
        if let Some(event) = chosen.filter(|event| event.gm && self.progress.allows(script, event))
        {
            self.progress.undecided.retain(|scene| {
                !bindings_of(script, event).any(|binding| binding.cutscene.as_ref() == Some(scene))
            });
            self.fire(event);
        }
    }
}
