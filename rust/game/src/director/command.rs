//! What a player decides in a story.

use suns_story::Venue;

use super::ActiveStory;
use super::news::News;
use super::turns::Director;
use crate::command::{Refusal, StoryCommand, need};
use crate::game::Game;
use crate::narrative::{LineKind, Speaker};

impl Game {
    pub(crate) fn check_story(&self, command: StoryCommand) -> Result<(), Refusal> {
        let offered =
            |story: usize, test: &dyn Fn(ActiveStory) -> bool| self.story(story).is_some_and(test);
        need(!self.player().destroyed, Refusal::Destroyed)?;
        need(self.is_calm(), Refusal::NotCalm)?;
        let on_offer = match command {
            StoryCommand::Read => {
                let (story, scene) = self.scene().ok_or(Refusal::NotOnOffer)?;
                let asks =
                    scene.cutscene.as_ref().is_some_and(|id| story.run.asks(story.script, id));
                // An expedition's choice cannot be put off.
                return need(!asks || self.expedition().is_none(), Refusal::EventOpen);
            }
            StoryCommand::Choose { story, event } => {
                let story = self.story(story).ok_or(Refusal::NotOnOffer)?;
                let scenes = story.run.progress.undecided.iter().map(|scene| Venue::Scene(scene));
                let hails = story.in_reach().map(|(_, person)| Venue::Hail(&person.id));
                let mut venues = scenes.chain(hails).chain([Venue::Journal]);
                let venue = venues.find(|venue| story.choices(*venue).contains(&event));
                return self.check_means(story, venue.ok_or(Refusal::NotOnOffer)?, event);
            }
            StoryCommand::Hail { story, person } => {
                offered(story, &|story| story.in_reach().any(|(index, _)| index == person))
            }
            StoryCommand::Ask { story, entry } => offered(story, &|story| {
                story.run.progress.codex(story.script).contains(&entry)
                    || story.in_reach().any(|(_, person)| story.topics(person).contains(&entry))
            }),
        };
        need(on_offer, Refusal::NotOnOffer)
    }

    pub(crate) fn carry_out_story(&mut self, command: StoryCommand) {
        let story = match command {
            StoryCommand::Read => self.scene().map_or(0, |(story, _)| story.index),
            StoryCommand::Choose { story, .. }
            | StoryCommand::Hail { story, .. }
            | StoryCommand::Ask { story, .. } => story,
        };
        self.direct(story, |director| director.obey(command));
    }
}

impl Director<'_> {
    fn obey(&mut self, command: StoryCommand) {
        let (script, mut news) = (self.script, News::default());
        let next_scene = self.transcript.scenes.iter().position(|scene| scene.pack == self.pack);
        match command {
            StoryCommand::Read => {
                drop(next_scene.and_then(|place| self.transcript.scenes.remove(place)))
            }
            StoryCommand::Choose { event: index, .. } => {
                let offers = |place: &usize| {
                    let scene = self.transcript.scenes[*place].cutscene.as_deref();
                    scene.is_some_and(|id| {
                        self.run.progress.choices(script, Venue::Scene(id)).contains(&index)
                    })
                };
                if let Some(place) = next_scene.filter(offers) {
                    self.transcript.scenes.remove(place);
                }
                let event = &script.story.events[index];
                self.say(
                    LineKind::Choice,
                    Some(Speaker::default()),
                    event.note.as_deref().unwrap_or_default(),
                );
                news.moment.chosen = Some(event.id.clone());
            }
            StoryCommand::Hail { person, .. } => {
                news.moment.hailed = Some(script.world.people[person].id.clone());
            }
            StoryCommand::Ask { entry, .. } => return self.ask(entry),
        }
        self.take_turn(news);
    }

    fn ask(&mut self, index: usize) {
        let (script, before) = (self.script, self.outlook());
        let entry = &script.story.knowledge[index];
        self.run.progress.learn(script, entry);
        let person = entry.person.as_ref().and_then(|id| script.person(id));
        if self.run.asked.insert(entry.id.clone()) && person.is_some() {
            self.say(LineKind::Speech, person.map(Speaker::from), &entry.text);
        }
        self.announce_changes(&before);
    }
}
