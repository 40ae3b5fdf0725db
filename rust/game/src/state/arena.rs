//! Survival's start: a kit of its own, in a system that is one Hive.

use glam::Vec2;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::{Circle, direction};
use suns_loot::items::Item;

use super::kit::fit_all;
use super::{Hive, HiveStage, State, System};
use crate::content::Content;
use crate::draft::Locks;
use crate::tracker::Tracker;

impl State {
    /// Makes it of a campaign's start.
    pub(super) fn set_up_survival(&mut self, content: &Content) {
        let level = content.survival.level;
        let kit = content.kit_items(self.kit, self.pilot.ship);
        let items =
            kit.iter().map(|item| Item { perk: item.perk, ..Item::plain(item.kind, level) });
        self.inventory = fit_all(content, items, &mut self.progress.serials);
        self.pilot.talents.clear();
        self.pilot.locks = Some(Locks::default());
        self.progress.tracker = Tracker::default();
        self.progress.earn(content.round_pay(level));
        self.system.become_arena(content, self.seed);
        self.stock_shop(content);
    }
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
        self.hive = Some(Hive { stage: HiveStage::Resting, ..Hive::dormant(arena, dice) });
        self.restart(content);
    }
}
