//! Dialogues, and the people who can be hailed.

use godot::prelude::*;
use suns_game::command::StoryCommand;
use suns_game::director::ActiveStory;
use suns_story::Venue;
use suns_story::format::Person;

use super::{StoryEntry, StoryLine, StorySpeaker, heading, order, words, words_if};
use crate::command::GameCommand;
use crate::convert::{array, view};
use crate::simulation::Simulation;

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
        /// Closes it, and puts its choice off.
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
        let (story, scene) = self.game()?.scene()?;
        Some(Gd::from_object(Dialogue {
            pages: array(scene.pages.iter().map(StoryLine::of_page)),
            choices: array(scene.cutscene.iter().flat_map(|id| choices(story, Venue::Scene(id)))),
            background: scene.background.as_deref().unwrap_or_default().into(),
            ending: words_if(scene.ending.as_ref()),
            close: order(StoryCommand::Read),
        }))
    }

    /// Those who can be hailed: nobody while a fight is on.
    #[func]
    fn get_story_contacts(&self) -> Array<Gd<StoryContact>> {
        let stories =
            self.game().filter(|game| game.is_calm()).into_iter().flat_map(|game| game.stories());
        array(stories.flat_map(|story| {
            story.in_reach().map(move |(index, person)| contact(story, index, person))
        }))
    }
}

fn contact(story: ActiveStory, index: usize, person: &Person) -> StoryContact {
    StoryContact {
        speaker: Some(StorySpeaker::of_person(person)),
        has_news: story.has_news(person),
        hail: order(StoryCommand::Hail { story: story.index, person: index }),
        topics: array(story.topics(person).into_iter().map(|entry| topic(story, entry))),
        choices: array(choices(story, Venue::Hail(&person.id))),
    }
}

pub(super) fn choices(story: ActiveStory, venue: Venue) -> Vec<StoryEntry> {
    let choice = |event: usize| {
        let note = story.script.story.events[event].note.as_deref().unwrap_or_default();
        let command = order(StoryCommand::Choose { story: story.index, event });
        StoryEntry { command, ..StoryEntry::quoted("choice", note, None) }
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
