//! The thing that a designer has selected, as a node's properties name it.

use suns_base::Level;
use suns_base::content::{Definition, Key, Table};
use suns_combat::content::Rank;
use suns_game::Content;

use crate::{Section, tables};

/// The kind of ship that is no enemy.
pub const PLAYER_KIND: &str = "player";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Ship {
        kind: String,
        rank: Rank,
        level: Level,
        /// The one whose attacks are shown, counted from 1.
        phase: usize,
    },
    /// An entry of one of [`ENTRY_TABLES`](crate::ENTRY_TABLES).
    Entry {
        table: &'static str,
        kind: String,
    },
    /// An empty `kind` is an empty slot.
    Weapon {
        kind: String,
        level: Level,
    },
    Loot {
        seed: String,
        rank: Rank,
        level: Level,
    },
    System {
        seed: String,
        level: Level,
    },
}

impl Subject {
    /// Where its numbers are.
    pub fn sections(&self) -> Vec<Section> {
        let file = |stem, only| Section { stem, entry: None, only };
        let entry =
            |stem: &'static str, id: &String| Section { stem, entry: Some(id.clone()), only: &[] };
        match self {
            Self::Ship { kind, .. } if kind == PLAYER_KIND => vec![file("ship", &[])],
            Self::Ship { kind, .. } => vec![
                entry("enemies", kind),
                file("threat", &["health", "damage", "speed", "cooldown", "ranks"]),
            ],
            Self::Entry { table, kind } => vec![entry(table, kind)],
            Self::Weapon { kind, .. } => vec![entry("weapons", kind)],
            Self::Loot { .. } => vec![file("loot", &[])],
            Self::System { .. } => vec![
                file("layout", &[]),
                file("campaign", &["enemies", "elites", "bosses", "escorts", "modifiers", "finds"]),
            ],
        }
    }

    /// What its `kind` may be.
    pub fn kinds(&self, content: &Content) -> Vec<String> {
        match self {
            Self::Ship { .. } => {
                [PLAYER_KIND.into()].into_iter().chain(ids(&content.enemies)).collect()
            }
            Self::Entry { table, .. } => {
                let ids = tables::find(table).map(|table| content.ids.of_kind(table.kind));
                ids.into_iter().flatten().map(str::to_owned).collect()
            }
            Self::Weapon { .. } => ids(&content.weapons).collect(),
            Self::Loot { .. } | Self::System { .. } => Vec::new(),
        }
    }

    /// Says what is wrong with its kind or seed.
    pub fn check(&self, content: &Content) -> Result<(), String> {
        match self {
            Self::Ship { kind, .. } if kind == PLAYER_KIND => Ok(()),
            Self::Weapon { kind, .. } if kind.is_empty() => Ok(()),
            Self::Ship { kind, .. } => find(&content.enemies, kind).map(drop),
            Self::Entry { kind, .. } if self.kinds(content).contains(kind) => Ok(()),
            Self::Entry { table, kind } => {
                Err(format!("{table}.json has no `{kind}`. Pick a Kind."))
            }
            Self::Weapon { kind, .. } => find(&content.weapons, kind).map(drop),
            Self::Loot { seed, .. } | Self::System { seed, .. } => read_seed(seed).map(drop),
        }
    }
}

fn ids<T: Definition>(table: &Table<T>) -> impl Iterator<Item = String> {
    table.keys().map(|key| key.id().to_owned())
}

pub(crate) fn find<T: Definition>(table: &Table<T>, id: &str) -> Result<Key<T>, String> {
    table.find(id).ok_or_else(|| format!("The content has no {} `{id}`.", T::NOUN))
}

pub(crate) fn read_seed(text: &str) -> Result<u64, String> {
    let refusal = |_| format!("The seed `{text}` is not a whole number from 0 to {}.", u64::MAX);
    text.trim().parse().map_err(refusal)
}
