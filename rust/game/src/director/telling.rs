//! Reading a game's stories, as the interface and the autopilot do.

use glam::Vec2;
use suns_base::content::{Id, Key};
use suns_combat::content::{EnemyDef, Rank};
use suns_story::format::{Creature, Event, Fight, Group, Person, Trigger};
use suns_story::{Prospect, Script, Venue};

use crate::content::Content;
use crate::game::Game;
use crate::narrative::{Encounter, Run, Scene, Site, Transcript};

/// A story whose pack is in use.
#[derive(Clone, Copy)]
pub struct ActiveStory<'a> {
    /// Its place among the content's stories, by which commands name it.
    pub index: usize,
    pub pack: Id,
    pub script: &'a Script,
    pub run: &'a Run,
}

impl Game {
    pub fn stories(&self) -> impl Iterator<Item = ActiveStory<'_>> {
        (0..self.content().all_stories().count()).filter_map(|index| self.story(index))
    }

    pub fn story(&self, index: usize) -> Option<ActiveStory<'_>> {
        let story =
            self.content().all_stories().nth(index).filter(|story| self.mode().tells(story))?;
        let run = self.state().narrative.as_ref()?.runs.get(&story.pack)?;
        Some(ActiveStory { index, pack: story.pack, script: &story.script, run })
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        self.state().narrative.as_ref().map(|narrative| &narrative.transcript)
    }

    /// Whether there is time to talk.
    pub fn is_calm(&self) -> bool {
        !self.player().destroyed && !self.state().system.is_fighting()
    }

    /// The next dialogue, with its story. None is given while a fight is on.
    pub fn scene(&self) -> Option<(ActiveStory<'_>, &Scene)> {
        let mut scenes = self.transcript().filter(|_| self.is_calm())?.scenes.iter();
        scenes
            .find_map(|scene| Some((self.stories().find(|story| story.pack == scene.pack)?, scene)))
    }

    /// The dialogues of a story that have been read, and whose choice was put off.
    pub fn put_off<'a>(&'a self, story: ActiveStory<'a>) -> impl Iterator<Item = &'a str> {
        let is_unread = move |id: &String| {
            let mut scenes =
                self.transcript().into_iter().flat_map(|transcript| &transcript.scenes);
            scenes.any(|scene| scene.pack == story.pack && scene.cutscene.as_ref() == Some(id))
        };
        story.run.progress.undecided.iter().filter(move |id| !is_unread(id)).map(String::as_str)
    }
}

impl<'a> ActiveStory<'a> {
    /// The choices on offer there, as places in the script's events.
    pub fn choices(self, venue: Venue<'_>) -> Vec<usize> {
        self.run.progress.choices(self.script, venue)
    }

    /// The ways in which the choice of that event may turn out.
    pub fn forecast(self, event: usize) -> Vec<Prospect<'a>> {
        self.run.progress.forecast(self.script, &self.script.story.events[event])
    }

    /// Who fight in one of its fights for the party as it is, and how many of each.
    pub fn foes(self, content: &Content, fight: &Fight) -> Vec<(Key<EnemyDef>, Rank, u32)> {
        let form = fight.for_party(self.run.progress.party_size(self.script));
        let squad = |creature: &Creature| {
            let (kind, rank) = content.creature(&creature.creature)?;
            Some((kind, rank, creature.count.unwrap_or(1)))
        };
        form.creatures.iter().filter_map(squad).collect()
    }

    /// Those who can be hailed, each with their place in the world's people.
    pub fn in_reach(self) -> impl Iterator<Item = (usize, &'a Person)> {
        let people = self.script.world.people.iter().enumerate();
        people.filter(move |(_, person)| self.run.progress.can_hail(self.script, person))
    }

    /// What a hail can be about, as places in the script's knowledge.
    pub fn topics(self, person: &Person) -> Vec<usize> {
        self.run.progress.topics(self.script, &[&person.id])
    }

    /// Whether a hail would bring anything new: a choice, a topic of their own, or a meeting.
    pub fn has_news(self, person: &Person) -> bool {
        let story = &self.script.story;
        let mut topics = self.topics(person).into_iter().map(|index| &story.knowledge[index]);
        let meeting = Trigger::Meet { person: person.id.clone() };
        topics.any(|topic| {
            topic.person.as_ref() == Some(&person.id) && !self.run.asked.contains(&topic.id)
        }) || story.events.iter().any(|event| event.when == meeting && self.is_to_come(event))
            || !self.choices(Venue::Hail(&person.id)).is_empty()
    }

    fn is_to_come(self, event: &Event) -> bool {
        !self.run.progress.fired.contains(&event.id) && self.run.progress.allows(self.script, event)
    }

    /// Whether something that has yet to happen waits for the ship at a site.
    pub fn beckons(self, site: &Site) -> bool {
        let script = self.script;
        let props = || self.run.stage.arena_of(site).into_iter().flat_map(|arena| &arena.props);
        let waits_there = |event: &&Event| match &event.when {
            Trigger::Arrive { place } | Trigger::Step { place, .. } => *place == site.place,
            Trigger::Broke { prop: name } => props().any(|prop| prop.is_whole_and_called(name)),
            Trigger::Meet { person } => script
                .person(person)
                .is_some_and(|person| person.place.as_ref() == Some(&site.place)),
            _ => false,
        };
        script.story.events.iter().filter(waits_there).any(|event| self.is_to_come(event))
    }

    /// The sites that beckon, and the beacons of the fights that wait.
    pub fn destinations(self) -> impl Iterator<Item = Vec2> {
        let (stage, fights) = (&self.run.stage, self.run.fights.iter());
        let sites = stage.sites.iter().filter(move |site| self.beckons(site));
        sites.map(|site| stage.door_of(site)).chain(fights.filter_map(Encounter::beacon))
    }

    pub fn standing(self, group: &Group) -> i32 {
        self.run.standing_with(group)
    }
}
