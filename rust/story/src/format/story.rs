//! A story's lists, and the entries that are not events, fights or ground.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::event::conditions;
use super::shape::{
    CUTSCENE, LABEL, MAX_NUMBER, NAME, NUMBER, PERSON, PROMPT, PROSE, Read, Shape, Shaped,
    TextRule, UNQUOTED, filled_list, list, list_of, may, need, part, record, words,
};
use super::{Condition, Event, Exposure, Fight, HeldGround, SeasonHold};

/// The only text that may run over several lines.
const OPENING: Shape = Shape::Text(TextRule { most: 8000, banned: &["{{"], shown: true });

record! {
    /// What happens in a world.
    pub struct Story {
        /// The version of the format.
        version as "storyVersion": u32 = need(Shape::Whole(1, 1));
        /// How the game opens.
        intro: Option<Intro> = may(part::<Intro>());
        /// The values that the story keeps.
        flags: Vec<Flag> = may(list_of(0, 256, part::<Flag>()));
        /// Standing notices in the journal.
        directions: Vec<Direction> = may(list_of(0, 64, part::<Direction>()));
        /// What happens when, tried in this order.
        events: Vec<Event> = may(list_of(0, 256, part::<Event>()));
        /// Dialogues and captions.
        cutscenes: Vec<Cutscene> = may(list_of(0, 64, part::<Cutscene>()));
        /// Named encounters.
        fights: Vec<Fight> = may(list_of(0, 32, part::<Fight>()));
        /// The ways in which the story may end.
        endings: Vec<Ending> = may(list_of(0, 16, part::<Ending>()));
        /// Topics for hailing, and entries of the codex.
        knowledge: Vec<Knowledge> = may(list_of(0, 600, part::<Knowledge>()));
        /// Hazard zones.
        exposures: Vec<Exposure> = may(list(part::<Exposure>()));
        /// Stasis fields. The first that applies counts.
        held_ground as "heldGround": Vec<HeldGround> = may(list(part::<HeldGround>()));
        /// Star phases that are held whatever the date.
        seasons: Vec<SeasonHold> = may(list(part::<SeasonHold>()));
    }

    /// The opening page.
    pub struct Intro {
        /// A `defined` intro is shown as written. A `guided` one is for a narrator, and is not shown.
        mode: IntroMode = need(part::<IntroMode>());
        /// It may hold line breaks.
        text: String = need(OPENING);
        /// It changes nothing, as the player never edits an intro.
        locked: bool = may(Shape::Bool);
    }

    /// A value that the story keeps, hidden from the player unless it is a quest or a clock.
    pub struct Flag {
        /// Its name in conditions and actions.
        id: String = need(Shape::Id);
        /// What it holds.
        kind: FlagKind = need(part::<FlagKind>());
        /// Its value in a new game.
        initial: FlagValue = need(part::<FlagValue>());
        /// No change takes a number below this.
        min: Option<f64> = may(NUMBER);
        /// No change takes a number above this.
        max: Option<f64> = may(NUMBER);
        /// A binding may change it.
        gm: bool = may(Shape::Bool);
        /// What it means, for the author.
        note: Option<String> = may(PROMPT);
        /// Makes it an objective in the journal.
        quest: Option<Quest> = may(part::<Quest>());
        /// Makes a number a dial on the HUD.
        clock: Option<Clock> = may(part::<Clock>());
    }

    /// An objective, done when its flag is true or has reached the goal.
    pub struct Quest {
        /// Its heading.
        title: String = need(NAME);
        /// What to do.
        text: Option<String> = may(PROSE);
        /// The number to reach, which the journal counts towards. Without it, 1.
        goal: Option<f64> = may(NUMBER);
        /// It waits for a `show`.
        hidden: bool = may(Shape::Bool);
    }

    /// A dial with a segment filled for each point of its flag.
    pub struct Clock {
        /// Its heading.
        title: String = need(NAME);
        /// The points that fill it.
        segments: u32 = need(Shape::Whole(2, 12));
        /// What happens when it is full.
        full: Option<String> = may(PROSE);
        /// It waits for a `show`.
        hidden: bool = may(Shape::Bool);
    }

    /// A notice that stands while its conditions hold.
    pub struct Direction {
        /// Its name in bindings.
        id: String = need(Shape::Id);
        /// The notice.
        text: String = need(PROSE);
        /// All of these must hold.
        conditions as "if": Vec<Condition> = may(conditions());
    }

    /// A dialogue that pauses the game, or captions that do not.
    pub struct Cutscene {
        /// Its name in actions, endings and bindings.
        id: String = need(Shape::Id);
        /// Which of the two lists it has.
        kind: CutsceneKind = need(part::<CutsceneKind>());
        /// A picture behind the pages, or words that seed a nebula.
        background: Option<String> = may(UNQUOTED);
        /// The dialogue.
        pages: Vec<Page> = may(filled_list(part::<Page>()));
        /// The captions.
        beats: Vec<String> = may(filled_list(PROSE));
    }

    /// One page of a dialogue.
    pub struct Page {
        /// What is said or told.
        text: String = need(PROSE);
        /// A person's id, or `player`. Without one the page is narration.
        speaker: Option<String> = may(LABEL);
        /// Picks among the speaker's portraits.
        expression: Option<String> = may(Shape::Id);
        /// The page is shown only if all of these hold.
        conditions as "if": Vec<Condition> = may(conditions());
    }

    /// One way in which the story ends.
    pub struct Ending {
        /// Its name in actions.
        id: String = need(Shape::Id);
        /// Its heading.
        title: String = need(NAME);
        /// Played first.
        cutscene: Option<String> = may(CUTSCENE);
        /// The closing words.
        epilogue: Option<String> = may(PROSE);
    }

    /// Something that a person can say, or that the codex holds.
    pub struct Knowledge {
        /// Its name in saves.
        id: String = need(Shape::Id);
        /// What is known.
        text: String = need(PROSE);
        /// Who knows it. Without one it needs keys, and belongs to the codex.
        person: Option<String> = may(PERSON);
        /// It waits until one of these has been seen in the story's text.
        keys: Vec<String> = may(list(NAME));
        /// All of these must hold.
        conditions as "if": Vec<Condition> = may(conditions());
    }
}

words! {
    pub enum IntroMode { Defined "defined", Guided "guided" }
    pub enum FlagKind { Bool "bool", Number "number" }
    pub enum CutsceneKind { Pages "pages", Beats "beats" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum FlagValue {
    Bool(bool),
    Number(f64),
}

impl FlagValue {
    pub fn kind(self) -> FlagKind {
        match self {
            Self::Bool(_) => FlagKind::Bool,
            Self::Number(_) => FlagKind::Number,
        }
    }

    /// True is 1, and false 0.
    pub fn number(self) -> f64 {
        match self {
            Self::Bool(truth) => f64::from(u8::from(truth)),
            Self::Number(number) => number,
        }
    }
}

impl fmt::Display for FlagValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => truth.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

impl Read for FlagValue {
    fn read(json: &Value) -> Self {
        json.as_bool().map_or_else(|| Self::Number(f64::read(json)), Self::Bool)
    }
}

impl Shaped for FlagValue {
    fn shape() -> Shape {
        Shape::Either(vec![Shape::Bool, NUMBER])
    }
}

impl Flag {
    /// `value`, held within the flag's bounds.
    pub fn bounded(&self, value: FlagValue) -> FlagValue {
        let FlagValue::Number(number) = value else {
            return value;
        };
        let (least, most) = (self.min.unwrap_or(-MAX_NUMBER), self.max.unwrap_or(MAX_NUMBER));
        FlagValue::Number(number.max(least).min(most))
    }
}

impl Quest {
    pub fn is_done_at(&self, value: FlagValue) -> bool {
        value.number() >= self.goal.unwrap_or(1.0)
    }
}

impl Clock {
    /// The segments that `value` fills.
    pub fn filled_at(&self, value: FlagValue) -> u32 {
        (value.number() as u32).min(self.segments)
    }
}
