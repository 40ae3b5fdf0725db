//! The ways to play. All that differs between them is asked of the mode, here. Survival starts with
//! a kit of its own, in a system that is one Hive.

use glam::Vec2;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::{Circle, direction};
use suns_base::{Level, saved};
use suns_loot::items::Item;
use suns_systems::content::Rounds;

use super::kit::fit_all;
use super::{Hive, State, System};
use crate::content::Content;
use crate::tracker::Tracker;

#[saved(Copy, Default, Eq)]
pub enum Mode {
    /// From system to system, with loot, trade and stories.
    #[default]
    Campaign,
    /// One endless Hive.
    Survival,
}

impl Mode {
    /// The level that it always begins at, if it has one.
    pub(super) fn fixed_level(self, content: &Content) -> Option<Level> {
        match self {
            Self::Campaign => None,
            Self::Survival => Some(content.survival.level),
        }
    }

    /// Makes its own start of a campaign's.
    pub(super) fn set_up(self, content: &Content, state: &mut State) {
        match self {
            Self::Campaign => {}
            Self::Survival => set_up_survival(content, state),
        }
    }

    /// The rounds of its Hives.
    pub fn rounds(self, content: &Content) -> &Rounds {
        match self {
            Self::Campaign => &content.hive.rounds,
            Self::Survival => &content.survival.rounds,
        }
    }

    /// Whether a Hive goes from round to round with no stake to bank, and begins again after a death.
    pub fn is_endless(self) -> bool {
        self == Self::Survival
    }

    /// Whether items and talents stay as they began.
    pub fn has_fixed_kit(self) -> bool {
        self == Self::Survival
    }

    pub fn has_stories(self) -> bool {
        self == Self::Campaign
    }
}

fn set_up_survival(content: &Content, state: &mut State) {
    let rules = &content.survival;
    let kit = rules
        .kit
        .iter()
        .map(|item| Item { perk: item.perk, ..Item::plain(item.kind, rules.level) });
    state.inventory = fit_all(content, kit, &mut state.progress.serials);
    state.pilot.talents.clear();
    state.progress.tracker = Tracker::default();
    state.system.become_arena(content, state.seed);
}

impl System {
    /// Empties the system, and walls in its start. It lies outward, away from the star's glare.
    fn become_arena(&mut self, content: &Content, seed: u64) {
        self.empty();
        let (layout, radius) = (&mut self.layout, content.survival.rounds.radius);
        let outward = direction(Vec2::ZERO, layout.start);
        let arena = Circle::new(outward * (layout.radius + radius), radius);
        layout.start = arena.centre + outward * content.hive.reach;
        layout.radius = arena.centre.length() + 2.0 * radius;
        layout.hive = Some(arena);
        self.cleared = true;
        let dice = Dice::new(seed, Stream::Hive, layout.level);
        self.hive.insert(Hive::dormant(arena, dice)).begin_lull(&content.survival.rounds);
        self.restart(content);
    }
}
