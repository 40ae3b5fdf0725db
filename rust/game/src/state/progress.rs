//! What the player has earned, and what has already been paid for.

use std::collections::{BTreeMap, BTreeSet};

use suns_base::{Level, TICKS_PER_SECOND, saved};
use suns_crystal::{Powers, Round};
use suns_loot::content::add;
use suns_loot::items::{Item, Serials};

use crate::tracker::Tracker;

#[saved(Default)]
pub struct Progress {
    pub credits: u64,
    /// Crystal shards, which Hives pay.
    #[serde(default)]
    pub shards: u32,
    /// The furthest system entered. A convoy pays EXP only for systems past it.
    pub furthest: Level,
    /// The last level's system has been cleared.
    pub finished: bool,
    /// Choices that bosses have offered, oldest first.
    pub prizes: Vec<Vec<Item>>,
    /// By level and index in the layout, so that neither a death nor a retreat pays twice.
    pub kills_paid: BTreeSet<(Level, usize)>,
    pub finds_opened: BTreeSet<(Level, usize)>,
    /// By level, so that a retreat does not renew a system's sure drops.
    pub items_dropped: BTreeMap<Level, usize>,
    pub record: Record,
    #[serde(default)]
    pub tracker: Tracker,
    #[serde(default, skip_serializing_if = "Tuning::is_untouched")]
    pub tuning: Tuning,
    pub serials: Serials,
}

#[saved(Copy, Default, Eq)]
pub struct Record {
    pub ticks: u64,
    pub kills: u32,
    pub deaths: u32,
    pub systems: u32,
    pub items: u32,
}

impl Record {
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(TICKS_PER_SECOND)
    }
}

impl Progress {
    pub(crate) fn earn(&mut self, credits: u64) {
        self.credits = add(self.credits, credits);
        let statistics = &mut self.tracker.statistics;
        statistics.credits_earned = add(statistics.credits_earned, credits);
    }
}

/// What the player has of the crystal game. Some planets offer a board, whose win pays crystals;
/// shards buy powers for it; and crystals, won or bought, improve items.
#[saved(Default, Eq)]
#[serde(default)]
pub struct Tuning {
    pub crystals: u8,
    #[walk(skip)]
    pub powers: Powers,
    /// The last system whose board has paid. No way leads back to an earlier planet.
    pub paid_at: Level,
    /// The last system where crystals were bought, and how many.
    #[walk(skip)]
    pub bought: (Level, u8),
    /// The board in play. Undocking ends it.
    #[walk(skip)]
    pub round: Option<Box<Round>>,
}

impl Tuning {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}
