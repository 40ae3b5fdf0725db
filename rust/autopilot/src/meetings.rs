//! What the bot meets for the first time. It goes by the codex, so a loaded game remembers.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};
use suns_base::content::Id;
use suns_game::Game;
use suns_game::tracker::Chapter;

/// The chapters that count, each with its word in a [`Meeting`].
const KINDS: [(Chapter, &str); 5] = [
    (Chapter::Regions, "region"),
    (Chapter::Goals, "goal"),
    (Chapter::Enemies, "role"),
    (Chapter::Bosses, "boss"),
    (Chapter::Weapons, "weapon"),
];

/// It is written as `KIND:ID`.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub kind: &'static str,
    pub id: Id,
    /// The seconds of flight and menus since the arrival in its system.
    pub at: f64,
}

impl fmt::Display for Meeting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.kind, self.id)
    }
}

impl Serialize for Meeting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Default)]
pub(crate) struct Acquaintance {
    known: BTreeSet<(&'static str, Id)>,
    /// The size of the codex when it last looked.
    pages: usize,
}

impl Acquaintance {
    /// A game that has not begun has met nothing, not even its own weapons.
    pub fn of(game: &Game) -> Self {
        let mut acquaintance = Self::default();
        if game.state().progress.record.ticks > 0 {
            acquaintance.news(game, 0.0);
        }
        acquaintance
    }

    /// What has been met since the last call.
    pub fn news(&mut self, game: &Game, at: f64) -> Vec<Meeting> {
        let codex = &game.tracker().codex;
        if std::mem::replace(&mut self.pages, codex.count()) == self.pages {
            return Vec::new();
        }
        let met = KINDS.into_iter().flat_map(|(chapter, kind)| {
            let subjects = chapter.subjects(game.content()).into_iter();
            let met = subjects.filter(move |id| codex.get(chapter, *id).is_some());
            met.map(move |id| Meeting { kind, id, at })
        });
        met.filter(|meeting| self.known.insert((meeting.kind, meeting.id))).collect()
    }
}
