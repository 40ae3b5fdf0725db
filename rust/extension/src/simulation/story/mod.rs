//! What the stories show. A pack's text arrives translated, and is plain text, never markup.

mod journal;
mod lines;
mod stage;
mod talk;
mod terms;

use godot::prelude::*;
use suns_combat::ship::Ship;
use suns_game::Command;
use suns_game::command::StoryCommand;
use suns_game::narrative::Speaker;
use suns_story::format::Person;

use crate::command::GameCommand;
use crate::convert::view;
use crate::text;

pub use lines::StoryLine;
use terms::StoryTerm;

view! {
    /// Someone who speaks. The player has no name.
    StorySpeaker {
        title: GString,
        role: GString,
        /// The names of a picture, and of a mood of it; either may be empty.
        portrait: GString,
        expression: GString,
    }
}

view! {
    /// A row of the journal, a topic or a choice. What a field does not apply to leaves it empty.
    StoryEntry {
        kind: StringName,
        title: GString,
        text: GString,
        /// A quest's count and goal, a clock's segments, a track's points, or a standing.
        value: f64,
        total: f64,
        /// A quest that is done, or a topic that has been read.
        done: bool,
        speaker: Option<Gd<StorySpeaker>>,
        /// Takes the choice, or reads the topic.
        command: Option<Gd<GameCommand>>,
        /// For a choice in an expedition: its costs and gains, and why it cannot be taken, or "".
        terms: Array<Gd<StoryTerm>>,
        refusal: GString,
    }
}

impl StorySpeaker {
    fn of_person(person: &Person) -> Gd<Self> {
        Self::of(&person.into())
    }

    fn of(speaker: &Speaker) -> Gd<Self> {
        Gd::from_object(Self {
            title: words(&speaker.name),
            role: words_if(speaker.role.as_ref()),
            portrait: speaker.portrait.as_deref().unwrap_or_default().into(),
            expression: speaker.expression.as_deref().unwrap_or_default().into(),
        })
    }
}

impl StoryEntry {
    fn new(kind: &str, title: GString, text: GString) -> Self {
        Self { kind: kind.into(), title, text, ..Self::default() }
    }

    /// In a pack's words.
    fn quoted(kind: &str, title: &str, text: Option<&String>) -> Self {
        Self::new(kind, words(title), words_if(text))
    }

    fn counting(self, value: impl Into<f64>, total: impl Into<f64>) -> Self {
        Self { value: value.into(), total: total.into(), ..self }
    }
}

fn order(command: StoryCommand) -> Option<Gd<GameCommand>> {
    Some(GameCommand::wrap(Command::Story(command)))
}

/// A pack's text, translated.
fn words(text: &str) -> GString {
    if text.is_empty() { GString::new() } else { (&text::tr(text)).into() }
}

pub fn words_if(text: Option<&String>) -> GString {
    text.map(|text| words(text)).unwrap_or_default()
}

/// What a story calls an enemy, before translation.
pub fn given_name(ship: &Ship) -> Option<&String> {
    ship.role()?.overrides.as_ref()?.name.as_ref()
}

/// A knowledge key as a heading.
fn heading(key: &str) -> String {
    let key = text::tr(key);
    let mut letters = key.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
