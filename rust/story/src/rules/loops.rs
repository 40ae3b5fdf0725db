//! A repeating event that brings about its own trigger would fire for ever.

use suns_base::{Message, message};

use super::{Check, entries};
use crate::format::{Trigger, Verb};
use crate::words::Prose;

impl Check<'_> {
    pub(super) fn loops(&mut self) {
        let events = entries(self.key("events"), &self.script.story.events);
        for (path, event) in events.filter(|(_, event)| event.repeat) {
            for (path, action) in entries(format!("{path}.do"), &event.actions) {
                if let Some(how) = self.feeds(&action.verb, &event.when) {
                    let cause =
                        message!("`{id}` repeats and {how}, so it would loop", id = event.id, how);
                    self.require(false, &path, "", cause);
                }
            }
        }
    }

    /// How `verb` sets `trigger` off again, if it does.
    fn feeds(&self, verb: &Verb, trigger: &Trigger) -> Option<Message> {
        match (trigger, verb) {
            (Trigger::Meet { person }, _) => {
                self.names(verb, person).then_some(message!("names the person whom it waits for"))
            }
            (Trigger::Deed { deed: awaited, place }, Verb::World { deed }) => {
                let there =
                    place.as_ref().zip(deed.place.as_ref()).is_none_or(|(awaited, done)| {
                        self.script.lineage(done).any(|place| place == awaited)
                    });
                (*awaited == deed.kind && there)
                    .then_some(message!("does the deed that it waits for"))
            }
            (Trigger::Fight { .. }, Verb::Fight { .. }) => {
                Some(message!("starts a fight when one ends"))
            }
            (Trigger::Arrive { .. }, Verb::Move { .. }) => {
                Some(message!("moves the ship when it arrives"))
            }
            _ => None,
        }
    }

    fn names(&self, verb: &Verb, id: &str) -> bool {
        let person = self.script.person(id);
        let named =
            |text: &String| person.is_some_and(|person| Prose::new(text).mentions(&person.name));
        match verb {
            Verb::Tell { text } => named(text),
            Verb::Cutscene { cutscene } => self.script.cutscene(cutscene).is_some_and(|scene| {
                let mut pages = scene.pages.iter();
                pages.any(|page| page.speaker.as_deref() == Some(id) || named(&page.text))
                    || scene.beats.iter().any(named)
            }),
            _ => false,
        }
    }
}
