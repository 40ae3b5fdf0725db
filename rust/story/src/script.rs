//! A story and its world, read and checked.

use std::collections::BTreeSet;

use crate::Reason;
use crate::format::{
    Battlefield, Cutscene, Ending, Event, Fight, Flag, Group, Person, Place, PlaceKind, Story,
    Verb, World,
};
use crate::words::same_name;

#[derive(Clone, Debug)]
pub struct Script {
    /// Empty for a lone story.
    pub world: World,
    pub story: Story,
    /// What loads, but may not do what its author meant.
    pub warnings: Vec<Reason>,
    pub(crate) has_world: bool,
    pub(crate) root: &'static str,
    pub(crate) texts: Vec<String>,
}

impl Script {
    /// What goes before a path into the story: `story.`, or nothing in a lone one.
    pub fn root(&self) -> &str {
        self.root
    }

    pub fn has_world(&self) -> bool {
        self.has_world
    }

    /// The places that an expedition's event stops may turn out to be.
    pub fn stops(&self) -> impl Iterator<Item = &Place> {
        self.world.places.iter().filter(|place| place.kind == PlaceKind::Stop)
    }

    /// Whether it is an expedition's. Any other is a campaign's.
    pub fn has_stops(&self) -> bool {
        self.stops().next().is_some()
    }

    /// Every text that the player may read, once each. A gift counts if it cannot be an item's id.
    pub fn texts(&self) -> Vec<&str> {
        let gifts = self.verbs().flat_map(|verb| match verb {
            Verb::Give { gift } => gift.items.as_slice(),
            _ => &[],
        });
        let is_prose = |letter: char| letter.is_uppercase() || letter == ' ';
        let keepsakes = gifts.filter(|item| !item.contains('/') && item.contains(is_prose));
        let mut seen = BTreeSet::new();
        self.texts
            .iter()
            .chain(keepsakes)
            .map(String::as_str)
            .filter(|text| seen.insert(*text))
            .collect()
    }

    pub fn verbs(&self) -> impl Iterator<Item = &Verb> {
        self.story.events.iter().flat_map(|event| &event.actions).map(|action| &action.verb)
    }

    pub fn flag(&self, id: &str) -> Option<&Flag> {
        self.story.flags.iter().find(|flag| flag.id == id)
    }

    pub fn event(&self, id: &str) -> Option<&Event> {
        self.story.events.iter().find(|event| event.id == id)
    }

    pub fn cutscene(&self, id: &str) -> Option<&Cutscene> {
        self.story.cutscenes.iter().find(|cutscene| cutscene.id == id)
    }

    pub fn fight(&self, id: &str) -> Option<&Fight> {
        self.story.fights.iter().find(|fight| fight.id == id)
    }

    pub fn ending(&self, id: &str) -> Option<&Ending> {
        self.story.endings.iter().find(|ending| ending.id == id)
    }

    pub fn place(&self, id: &str) -> Option<&Place> {
        self.world.places.iter().find(|place| place.id == id)
    }

    pub fn person(&self, id: &str) -> Option<&Person> {
        self.world.people.iter().find(|person| person.id == id)
    }

    pub fn battlefield(&self, id: &str) -> Option<&Battlefield> {
        self.world.battlefields.iter().find(|battlefield| battlefield.id == id)
    }

    /// By its id or its name.
    pub fn group(&self, called: &str) -> Option<&Group> {
        self.world.groups.iter().find(|group| group.id == called || same_name(&group.name, called))
    }

    /// The place, and then each that it lies within. A ring of places is cut short.
    pub fn lineage<'a>(&'a self, place: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(place), |place| self.place(place)?.within.as_deref())
            .take(self.world.places.len() + 1)
    }

    /// Who says a radio line, if it begins with a person's name and a colon.
    pub fn speaker_of(&self, line: &str) -> Option<&Person> {
        let (name, _) = line.split_once(": ")?;
        self.world.people.iter().find(|person| person.name == name)
    }
}
