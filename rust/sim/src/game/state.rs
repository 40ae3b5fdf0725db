//! All that a game remembers. Saving it and loading it loses nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Start, kit};
use crate::content::{Key, PackStamp, bounded};
use crate::crystal::Tuning;
use crate::dice::{Dice, Stream};
use crate::enemies::Difficulty;
use crate::items::{Inventory, Item};
use crate::journal::{Course, Journal};
use crate::narrative::Narrative;
use crate::pilot::Pilot;
use crate::ship::{Outfit, Player, ShipStats};
use crate::storage::SetAside;
use crate::system::System;
use crate::{Content, Level, MAX_LEVEL, TICKS_PER_SECOND, economy};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub seed: u64,
    /// The packs that the game was begun with, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<PackStamp>,
    pub difficulty: Key<Difficulty>,
    /// The share of enemy damage that the player takes.
    #[serde(with = "bounded::Share")]
    pub damage_assist: f32,
    pub pilot: Pilot,
    pub inventory: Inventory,
    pub progress: Progress,
    pub player: Player,
    pub system: System,
    /// The last cleared system, for a retreat.
    pub refuge: Option<Box<System>>,
    pub dice: Streams,
    /// Its stories, if it has ever had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub narrative: Option<Box<Narrative>>,
    /// What waits for content that is missing.
    #[serde(default, skip_serializing_if = "SetAside::is_empty")]
    pub set_aside: SetAside,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streams {
    pub loot: Dice,
    pub shop: Dice,
    pub combat: Dice,
}

/// What the player has earned, and what has already been paid for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub journal: Journal,
    #[serde(default, skip_serializing_if = "Tuning::is_untouched")]
    pub tuning: Tuning,
    last_serial: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub(crate) fn next_serial(&mut self) -> u64 {
        self.last_serial = self.last_serial.wrapping_add(1);
        self.last_serial
    }

    /// Sees to it that no serial up to `taken` is given out again.
    pub(crate) fn skip_serials(&mut self, taken: u64) {
        self.last_serial = self.last_serial.max(taken);
    }

    /// Gives `item` its serial.
    pub fn register(&mut self, item: Item) -> Item {
        Item { serial: self.next_serial(), ..item }
    }

    pub(crate) fn earn(&mut self, credits: u64) {
        self.credits = economy::add(self.credits, credits);
        let tally = &mut self.journal.tally;
        tally.credits_earned = economy::add(tally.credits_earned, credits);
    }
}

impl State {
    pub(crate) fn new(content: &Content, start: Start) -> Self {
        let (seed, level) = (start.seed, start.level.clamp(1, MAX_LEVEL));
        let difficulty = start.difficulty.unwrap_or(content.threat.usual_difficulty);
        let mut progress = Progress { furthest: level, ..Progress::default() };
        if level == 1 {
            progress.journal.course = Course::whole();
        }
        let (pilot, inventory) = kit::for_level(content, seed, level, &mut progress);
        let system = System::new(
            content,
            seed,
            level,
            content.difficulties[difficulty].enemies,
            &mut progress,
        );
        let modifiers = &system.layout.modifiers;
        let stats = ShipStats::of(Outfit {
            content,
            pilot: &pilot,
            inventory: &inventory,
            level,
            modifiers,
        });
        // Level 0 keeps these apart from the streams of any one system.
        let stream = |stream| Dice::new(seed, stream, 0);
        let mut state = Self {
            seed,
            packs: content.packs.clone(),
            difficulty,
            damage_assist: 1.0,
            pilot,
            inventory,
            progress,
            player: Player::arriving(content, &stats, &system.layout),
            system,
            refuge: None,
            narrative: None,
            set_aside: SetAside::default(),
            dice: Streams {
                loot: stream(Stream::Loot),
                shop: stream(Stream::Shop),
                combat: stream(Stream::Combat),
            },
        };
        state.survey(content);
        state
    }

    pub fn outfit<'a>(&'a self, content: &'a Content) -> Outfit<'a> {
        let layout = &self.system.layout;
        Outfit {
            content,
            pilot: &self.pilot,
            inventory: &self.inventory,
            level: layout.level,
            modifiers: &layout.modifiers,
        }
    }
}
