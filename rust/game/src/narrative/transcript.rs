//! The dialogues that wait to be read, and the log of all that the stories have said and done.
//! Both hold the pack's own untranslated text, so that an edit of the pack rewrites neither.

use std::collections::VecDeque;

use strum::{EnumIter, IntoStaticStr};
use suns_base::content::Id;
use suns_base::{Level, saved};
use suns_story::format::Person;

/// Past these limits the oldest go. A dialogue that is dropped unread is still in the log.
pub(crate) const MAX_LINES: usize = 600;
pub(crate) const MAX_SCENES: usize = 64;
const MAX_BYTES: usize = 1 << 20;

#[saved(Default)]
pub struct Transcript {
    #[walk(skip)]
    pub scenes: VecDeque<Scene>,
    #[walk(skip)]
    pub log: VecDeque<Line>,
    /// The lines ever written, those that the log has dropped included.
    pub written: u32,
}

#[saved]
pub struct Scene {
    pub pack: Id,
    /// An intro and an ending have none.
    pub cutscene: Option<String>,
    /// An ending's title. Its page is the epilogue.
    pub ending: Option<String>,
    pub background: Option<String>,
    pub pages: Vec<Page>,
}

#[saved]
pub struct Page {
    pub speaker: Option<Speaker>,
    pub text: String,
}

/// The player has no name.
#[saved(Default)]
pub struct Speaker {
    pub name: String,
    pub role: Option<String>,
    pub portrait: Option<String>,
    pub expression: Option<String>,
}

impl From<&Person> for Speaker {
    fn from(Person { name, role, portrait, .. }: &Person) -> Self {
        Self {
            name: name.clone(),
            role: role.clone(),
            portrait: portrait.clone(),
            expression: None,
        }
    }
}

#[saved]
pub struct Line {
    pub kind: LineKind,
    pub level: Level,
    pub speaker: Option<Speaker>,
    /// What was said, or the name of what the line is about.
    pub text: String,
    pub amount: i32,
}

#[saved(Copy, Eq, EnumIter, IntoStaticStr)]
pub enum LineKind {
    /// A page of a dialogue, or an answer to a hail.
    Speech,
    Choice,
    Radio,
    Caption,
    QuestBegun,
    /// Its amount is the count so far.
    QuestAdvanced,
    QuestDone,
    ClockBegun,
    ClockFull,
    Notice,
    Codex,
    Joined,
    Left,
    Withdrew,
    Keepsake,
    /// Its text is an item's id.
    GiftWaits,
    /// Its amount is the change.
    Standing,
    Deed,
    FightWaits,
    FightBegun,
    FightWon,
    FightLost,
    /// Its text is a season's word.
    Season,
    ExposureBegan,
    /// The amount of these two is the player's roll, or 0.
    Exposed,
    Resisted,
    FieldEntered,
    FieldReleased,
    /// The text of these three is a wingman's name, or nothing for the player.
    Disabled,
    Survived,
    Perished,
    Ending,
    /// Its text is an event's id.
    Looped,
}

impl LineKind {
    /// Whether its text is someone's words. The rest are news.
    pub fn is_said(self) -> bool {
        matches!(self, Self::Speech | Self::Choice | Self::Radio | Self::Caption)
    }
}

impl Transcript {
    pub(crate) fn write(&mut self, line: Line) {
        self.log.push_back(line);
        self.written = self.written.wrapping_add(1);
        while self.log.len() > MAX_LINES
            || bytes(self.log.iter().map(|line| &line.text)) > MAX_BYTES
        {
            self.log.pop_front();
        }
    }

    pub(crate) fn queue(&mut self, scene: Scene) {
        if !self.scenes.contains(&scene) {
            self.scenes.push_back(scene);
        }
        let is_overfull = |scenes: &VecDeque<Scene>| {
            let pages = scenes.iter().flat_map(|scene| &scene.pages);
            scenes.len() > MAX_SCENES || bytes(pages.map(|page| &page.text)) > MAX_BYTES
        };
        while self.scenes.len() > 1 && is_overfull(&self.scenes) {
            self.scenes.pop_front();
        }
    }

    /// The lines that the log still has of those written since `written` was `count`.
    pub fn since(&self, count: u32) -> impl Iterator<Item = &Line> {
        let new = self.written.saturating_sub(count) as usize;
        self.log.iter().skip(self.log.len().saturating_sub(new))
    }
}

fn bytes<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts.map(String::len).sum()
}
