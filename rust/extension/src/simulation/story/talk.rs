//! Dialogues, and the people who can be hailed.

use godot::prelude::*;
use suns_game::command::StoryCommand;
use suns_game::director::ActiveStory;
use suns_game::{Command, Game};
use suns_story::Venue;
use suns_story::format::Person;

use super::{StoryEntry, StoryLine, StorySpeaker, heading, order, terms, words, words_if};
use crate::command::GameCommand;
use crate::convert::{array, view};
use crate::simulation::Simulation;
use crate::text;

view! {
    /// A scene that waits to be read.
    Dialogue {
        pages: Array<Gd<StoryLine>>,
        /// They belong to the last page.
        choices: Array<Gd<StoryEntry>>,
        /// The name of a picture, or words to seed one; it may be empty.
        background: GString,
        /// For an ending: its title. The page, if any, is its epilogue.
        ending: GString,
        /// In an expedition: the name of the event, if the ship is at one.
        stop: GString,
        /// Closes it, and puts its choice off. Null if the choice cannot be put off.
        close: Option<Gd<GameCommand>>,
    }
}

view! {
    /// Someone who can be hailed.
    StoryContact {
        speaker: Option<Gd<StorySpeaker>>,
        /// A hail would bring something new.
        has_news: bool,
        hail: Option<Gd<GameCommand>>,
        /// One that is not their own has the `speaker` who knows it, or none for the codex.
        topics: Array<Gd<StoryEntry>>,
        choices: Array<Gd<StoryEntry>>,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Whether `get_dialogue` has one. It is cheap, to be asked often.
    #[func]
    fn has_dialogue(&self) -> bool {
        self.game().is_some_and(|game| game.scene().is_some())
    }

    /// The next dialogue, or null. None is given while a fight is on.
    #[func]
    fn get_dialogue(&self) -> Option<Gd<Dialogue>> {
        let game = self.game()?;
        let (story, scene) = game.scene()?;
        let offered = scene.cutscene.iter().flat_map(|id| choices(game, story, Venue::Scene(id)));
        let stop = story.script.stops().find(|stop| story.run.progress.is_at(&stop.id));
        let may_close = game.check(Command::Story(StoryCommand::Read)).is_ok();
        Some(Gd::from_object(Dialogue {
            pages: array(scene.pages.iter().map(StoryLine::of_page)),
            choices: array(offered),
            background: scene.background.as_deref().unwrap_or_default().into(),
            ending: words_if(scene.ending.as_ref()),
            stop: words_if(stop.map(|stop| &stop.name)),
            close: order(StoryCommand::Read).filter(|_| may_close),
        }))
    }

    /// Those who can be hailed: nobody while a fight is on.
    #[func]
    fn get_story_contacts(&self) -> Array<Gd<StoryContact>> {
        let Some(game) = self.game().filter(|game| game.is_calm()) else { return Array::new() };
        array(game.stories().flat_map(|story| {
            story.in_reach().map(move |(index, person)| contact(game, story, index, person))
        }))
    }
}

fn contact(game: &Game, story: ActiveStory, index: usize, person: &Person) -> StoryContact {
    StoryContact {
        speaker: Some(StorySpeaker::of_person(person)),
        has_news: story.has_news(person),
        hail: order(StoryCommand::Hail { story: story.index, person: index }),
        topics: array(story.topics(person).into_iter().map(|entry| topic(story, entry))),
        choices: array(choices(game, story, Venue::Hail(&person.id))),
    }
}

pub(super) fn choices(game: &Game, story: ActiveStory, venue: Venue) -> Vec<StoryEntry> {
    let choice = |event: usize| {
        let note = story.script.story.events[event].note.as_deref().unwrap_or_default();
        let command = StoryCommand::Choose { story: story.index, event };
        let mut entry =
            StoryEntry { command: order(command), ..StoryEntry::quoted("choice", note, None) };
        if game.expedition().is_some() {
            entry.terms = array(terms::of_choice(game, story, event));
            let refusal = game.check(Command::Story(command)).err();
            entry.refusal = refusal.map(text::refusal_text).unwrap_or_default();
        }
        entry
    };
    story.choices(venue).into_iter().map(choice).collect()
}

/// One without a key has no title.
pub(super) fn topic(story: ActiveStory, index: usize) -> StoryEntry {
    let entry = &story.script.story.knowledge[index];
    let title = story.run.progress.key_of(entry).map(heading).unwrap_or_default();
    let person = entry.person.as_ref().and_then(|id| story.script.person(id));
    StoryEntry {
        done: story.run.asked.contains(&entry.id),
        speaker: person.map(StorySpeaker::of_person),
        command: order(StoryCommand::Ask { story: story.index, entry: index }),
        ..StoryEntry::new("topic", (&title).into(), words(&entry.text))
    }
}
