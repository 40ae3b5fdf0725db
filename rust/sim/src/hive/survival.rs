//! Survival: a game that is one endless Hive, with a kit that cannot be changed.

use std::sync::Arc;

use glam::Vec2;

use super::Hive;
use crate::Content;
use crate::dice::{Dice, Stream};
use crate::enemies::Might;
use crate::game::{Game, Start, State, fit_all};
use crate::geometry::{Circle, direction};
use crate::items::Item;
use crate::journal::Journal;
use crate::ship::{Player, ShipStats};
use crate::system::System;

impl Game {
    pub fn survival(content: Arc<Content>, seed: u64) -> Self {
        let rules = &content.survival;
        let mut state = State::new(&content, Start::new(seed).at_level(rules.level));
        let kit = rules
            .kit
            .iter()
            .map(|item| Item { perk: item.perk, ..Item::plain(item.kind, rules.level) });
        state.inventory = fit_all(&content, kit, &mut state.progress);
        state.progress.journal = Journal::default();
        state.system.become_arena(&content, seed);
        let stats = ShipStats::of(state.outfit(&content));
        state.player = Player::arriving(&content, &stats, &state.system.layout);
        state.survey(&content);
        Self::assemble(content, state)
    }

    pub fn is_survival(&self) -> bool {
        self.state().system.hive.as_ref().is_some_and(|hive| hive.endless)
    }
}

impl System {
    /// Empties the system, and walls in its start. It lies outward, away from the star's glare.
    fn become_arena(&mut self, content: &Content, seed: u64) {
        let (layout, radius) = (&mut self.layout, content.survival.rounds.radius);
        let outward = direction(Vec2::ZERO, layout.start);
        let arena = Circle::new(outward * (layout.radius + radius), radius);
        layout.start = arena.centre + outward * content.hive.reach;
        layout.radius = arena.centre.length() + 2.0 * radius;
        layout.rocks = Vec::new().into();
        (layout.hive, layout.prize_keeper) = (Some(arena), None);
        layout.modifiers.clear();
        layout.enemies.clear();
        layout.creatures.clear();
        layout.hazards.clear();
        layout.finds.clear();
        self.finds.clear();
        (self.might, self.cleared) = (Might::default(), true);
        let dice = Dice::new(seed, Stream::Hive, layout.level);
        self.hive = Some(Hive { endless: true, ..Hive::dormant(arena, dice) });
        self.restart(content);
    }
}

impl Hive {
    /// Only Survival begins again after a death. Its dice go on, so no two runs are alike.
    pub(crate) fn restart(&mut self, content: &Content) {
        if self.endless {
            *self = Self { endless: true, ..Self::dormant(self.arena, self.dice.clone()) };
            self.begin_lull(content);
        }
    }
}
