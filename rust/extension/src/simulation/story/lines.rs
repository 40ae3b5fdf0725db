//! The log, and the news of each new line in it.

use godot::prelude::*;
use suns_game::narrative::{Line, LineKind, Page, Transcript};

use super::{StorySpeaker, heading};
use crate::convert::{array, view};
use crate::signal_queue::{SignalQueue, queue};
use crate::simulation::Simulation;
use crate::text;

view! {
    /// Something that a story has said or done.
    StoryLine {
        /// `speech`, `choice`, `radio` and `caption` are said. The rest are news, such as `quest_done`.
        kind: StringName,
        /// For `get_story_line`. The lines of the log count from 1, and a page has 0.
        number: i64,
        /// The system that it happened in.
        level: i64,
        /// Null for narration and news.
        speaker: Option<Gd<StorySpeaker>>,
        /// For news: what has happened. `text` is then what it happened to.
        title: GString,
        text: GString,
    }
}

impl StoryLine {
    pub(super) fn of_page(page: &Page) -> Self {
        Self {
            kind: "speech".into(),
            speaker: page.speaker.as_ref().map(StorySpeaker::of),
            text: super::words(&page.text),
            ..Self::default()
        }
    }

    /// The lines that follow the first `count` that were ever written, as far as the log has them.
    fn since(record: &Transcript, count: u32) -> impl Iterator<Item = Self> {
        let first = i64::from(record.written) - record.since(count).count() as i64 + 1;
        record.since(count).zip(first..).map(|(line, number)| Self::of(line, number))
    }

    fn of(line: &Line, number: i64) -> Self {
        let (kind, words) = (<&str>::from(line.kind), text::tr(&line.text));
        let text = match line.kind {
            // The portrait says who speaks.
            LineKind::Radio if line.speaker.is_some() => {
                words.split_once(": ").map_or(words.as_str(), |(_, said)| said).to_owned()
            }
            LineKind::Codex => heading(&line.text),
            LineKind::GiftWaits => text::name("item", &line.text).to_string(),
            LineKind::Season => text::name("season", &line.text).to_string(),
            _ if line.text.is_empty() => text::tr("story.you"),
            _ => words,
        };
        let amount = match line.kind {
            LineKind::Standing => text::numbers::signed(line.amount),
            _ => line.amount.to_string(),
        };
        let key = match line.kind {
            LineKind::Exposed if line.amount == 0 => "story.exposed_outright".to_owned(),
            _ => format!("story.{kind}"),
        };
        Self {
            kind: kind.into(),
            number,
            level: line.level.into(),
            speaker: line.speaker.as_ref().map(StorySpeaker::of),
            title: if line.kind.is_said() {
                GString::new()
            } else {
                (&text::fill(&key, &[("amount", amount)])).into()
            },
            text: (&text).into(),
        }
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Whether one of the game's packs has a story.
    #[func]
    fn has_story(&self) -> bool {
        self.game().is_some_and(|game| game.stories().next().is_some())
    }

    /// What the stories have said and done, the oldest first. The last 600 lines are kept.
    #[func]
    fn get_story_log(&self) -> Array<Gd<StoryLine>> {
        let record = self.game().and_then(|game| game.transcript());
        array(record.into_iter().flat_map(|record| StoryLine::since(record, 0)))
    }

    /// A line of the log in the present language, or null if the log no longer has it.
    #[func]
    fn get_story_line(&self, number: i64) -> Option<Gd<StoryLine>> {
        let record = self.game()?.transcript()?;
        let line = StoryLine::since(record, u32::try_from(number - 1).ok()?).next()?;
        (line.number == number).then(|| Gd::from_object(line))
    }
}

impl Simulation {
    pub(in crate::simulation) fn announce_story_lines(&mut self, signals: &mut SignalQueue) {
        let Some(record) = self.game.as_ref().and_then(|game| game.transcript()) else { return };
        for line in StoryLine::since(record, self.story_lines_told) {
            queue!(signals, self.to_gd(), story_told(&Gd::from_object(line)));
        }
        self.story_lines_told = record.written;
    }
}
