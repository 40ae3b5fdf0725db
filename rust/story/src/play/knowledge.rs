//! What people can be asked about, and what the codex holds.

use std::collections::BTreeMap;

use super::Progress;
use crate::Script;
use crate::format::{Knowledge, Person};
use crate::words::Prose;

pub const MAX_TOPICS: usize = 12;
/// The topics that companions keep, however many others there are.
const COMPANIONS_SHARE: usize = 2;

impl Progress {
    pub fn can_hail(&self, script: &Script, person: &Person) -> bool {
        let present = person.place.as_ref().is_some_and(|place| self.is_at(place));
        self.party.contains(&person.id) || (present && self.all_hold(script, &person.conditions))
    }

    /// The entries on offer with `people` in the scene, as places in the script's list, in order.
    pub fn topics(&self, script: &Script, people: &[&str]) -> Vec<usize> {
        let (mut in_scene, mut raised, mut companions) = (Vec::new(), Vec::new(), Vec::new());
        for (index, entry) in self.known(script) {
            match entry.person.as_ref() {
                Some(person) if people.contains(&person.as_str()) => in_scene.push((index, person)),
                Some(person) if self.party.contains(person) => companions.push((index, person)),
                None if entry.keys.iter().any(|key| self.raised.contains(&key.to_lowercase())) => {
                    raised.push(index);
                }
                _ => {}
            }
        }
        let room = MAX_TOPICS - companions.len().min(COMPANIONS_SHARE);
        let first = by_turns(in_scene).chain(raised).take(room);
        let mut topics: Vec<usize> = first.chain(by_turns(companions)).take(MAX_TOPICS).collect();
        topics.sort_unstable();
        topics
    }

    /// The entries without a person that have come up, as places in the script's list.
    pub fn codex(&self, script: &Script) -> Vec<usize> {
        self.known(script)
            .filter(|(_, entry)| entry.person.is_none())
            .map(|(index, _)| index)
            .collect()
    }

    /// The first of an entry's keys that has been seen.
    pub fn key_of<'s>(&self, entry: &'s Knowledge) -> Option<&'s str> {
        entry.keys.iter().find(|key| self.seen.contains(&key.to_lowercase())).map(String::as_str)
    }

    /// The player has read an entry, which may name the keys of others.
    pub fn learn(&mut self, script: &Script, entry: &Knowledge) {
        self.notice_keys(script, &Prose::new(&entry.text));
    }

    pub(super) fn notice_keys(&mut self, script: &Script, prose: &Prose) {
        let keys = script.story.knowledge.iter().flat_map(|entry| &entry.keys);
        for key in keys.filter(|key| prose.mentions(key)) {
            self.seen.insert(key.to_lowercase());
            self.raised.insert(key.to_lowercase());
        }
    }

    fn known<'s>(&self, script: &'s Script) -> impl Iterator<Item = (usize, &'s Knowledge)> {
        script.story.knowledge.iter().enumerate().filter(move |(_, entry)| {
            (entry.keys.is_empty() || self.key_of(entry).is_some())
                && self.all_hold(script, &entry.conditions)
        })
    }
}

/// Everyone's first entry, then everyone's second, and so on, so that nobody crowds the rest out.
fn by_turns(entries: Vec<(usize, &String)>) -> impl Iterator<Item = usize> {
    let mut counts = BTreeMap::<&String, usize>::new();
    let with_round = |(index, person)| {
        let round = counts.entry(person).or_default();
        *round += 1;
        (*round, index)
    };
    let mut ordered: Vec<(usize, usize)> = entries.into_iter().map(with_round).collect();
    ordered.sort_unstable();
    ordered.into_iter().map(|(_, index)| index)
}
