//! The places for saves: a hundred that the player names, and three that each campaign has.

use std::fmt::{self, Display};

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SlotKind {
    Auto,
    #[strum(serialize = "slot")]
    Named,
    Quick,
    /// An autosave that is further on than its campaign, which has gone back to an earlier save.
    Furthest,
}

/// A kind and a number from 1, so that no name ever becomes a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveSlot {
    kind: SlotKind,
    number: u32,
}

impl SaveSlot {
    /// How many saves the player may name.
    pub const NAMED: u32 = 100;

    pub fn new(kind: SlotKind, number: u32) -> Option<Self> {
        let last = if kind == SlotKind::Named { Self::NAMED } else { u32::MAX };
        (1..=last).contains(&number).then_some(Self { kind, number })
    }

    pub const fn first(kind: SlotKind) -> Self {
        Self { kind, number: 1 }
    }

    pub fn all_of(kind: SlotKind) -> impl Iterator<Item = Self> {
        (1..).map_while(move |number| Self::new(kind, number))
    }

    pub fn kind(self) -> SlotKind {
        self.kind
    }

    pub fn number(self) -> u32 {
        self.number
    }

    /// The slot that is displayed as `stem`.
    pub(super) fn parse(stem: &str) -> Option<Self> {
        let number = stem.split_once('-').map_or(Some(1), |(_, number)| number.parse().ok())?;
        let mut slots = SlotKind::iter().filter_map(|kind| Self::new(kind, number));
        slots.find(|slot| slot.to_string() == stem)
    }
}

/// What the names of its files begin with: `auto`, `auto-2`, `slot-1`.
impl Display for SaveSlot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.kind.into())?;
        if self.number > 1 || self.kind == SlotKind::Named {
            write!(out, "-{}", self.number)?;
        }
        Ok(())
    }
}
