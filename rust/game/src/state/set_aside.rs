//! A save may name content that has gone, as when a pack is turned off. On loading, whatever needs
//! that content is moved out of play and into the state's [`SetAside`], so the tick never meets an
//! unknown id and later saves carry the data along. A load that finds the content again gives it
//! back.
//!
//! What the player owns waits for ever. What is part of a system waits while that system is the
//! current one or the refuge.

use std::collections::BTreeSet;

use suns_base::saved;
use suns_base::walk::AnyKey;
use suns_loot::items::{Item, Slot};

use crate::content::Content;

#[saved(Default)]
pub struct SetAside {
    pub(crate) belongings: Vec<Waiting<Belonging>>,
    pub(crate) parts: Vec<Waiting<StatePart>>,
}

#[saved]
pub(crate) struct Waiting<T> {
    pub needs: Missing,
    pub what: T,
}

/// A definition that a save names and the content lacks.
#[saved(Eq, PartialOrd, Ord)]
pub struct Missing {
    /// Its table, such as `weapon` or `power_up`.
    pub kind: String,
    pub id: String,
}

/// Any other piece of the state, as it was saved.
#[saved]
pub(crate) struct StatePart {
    /// Of its list, or of the key that has been given a stand-in.
    pub place: String,
    /// Where in that list it was, and what.
    #[walk(skip)]
    pub entry: Option<(usize, serde_json::Value)>,
    /// The play time of something that belongs to one instant, and returns only if no time has passed.
    pub instant: Option<u64>,
}

/// Something that the player has, or is owed.
#[saved]
pub(crate) enum Belonging {
    /// The usual difficulty stands in.
    Difficulty,
    /// The usual ship stands in.
    Ship,
    /// One pick, which is free to make again meanwhile.
    Talent,
    /// The item with this serial works on without it.
    Perk {
        serial: u64,
    },
    Aboard {
        slot: Slot,
        item: Item,
    },
    /// Loot in space.
    Loose(Item),
    /// One choice of a prize, on offer for as long as the choice with the serial `beside` is.
    Choice {
        beside: u64,
        index: usize,
        item: Item,
    },
    /// A prize of which no choice was left.
    Prize(Vec<Item>),
}

impl SetAside {
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many things wait.
    pub fn len(&self) -> usize {
        self.needs().count()
    }

    /// The content that they wait for.
    pub fn missing(&self) -> BTreeSet<Missing> {
        self.needs().cloned().collect()
    }

    fn needs(&self) -> impl Iterator<Item = &Missing> {
        let parts = self.parts.iter().map(|part| &part.needs);
        self.belongings.iter().map(|belonging| &belonging.needs).chain(parts)
    }
}

impl Missing {
    /// What `key` names, unless `content` has it.
    pub(crate) fn of(content: &Content, key: &dyn AnyKey) -> Option<Self> {
        let is_known = content.ids.index_of(key.kind(), key.id()).is_some();
        (!is_known).then(|| Self { kind: key.kind().to_owned(), id: key.id().to_owned() })
    }

    pub fn is_in(&self, content: &Content) -> bool {
        content.ids.index_of(&self.kind, &self.id).is_some()
    }
}

impl std::fmt::Display for Missing {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} `{}`", self.kind, self.id)
    }
}
