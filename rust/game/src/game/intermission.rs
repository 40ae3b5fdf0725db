//! Survival between its rounds. Each round that is won counts as a system: it pays that level's EXP and
//! credits, and the next level's shop opens where the ship stands.

use glam::Vec2;
use suns_base::{MAX_LEVEL, factor};
use suns_combat::content::Stat;
use suns_loot::content::{add, scaled};
use suns_loot::shop::Shop;

use super::Game;
use crate::event::Event;
use crate::state::{HiveStage, Start, State};

impl Game {
    pub(super) fn is_resting(&self) -> bool {
        self.state.system.hive.as_ref().is_some_and(|hive| hive.stage == HiveStage::Resting)
    }

    pub(super) fn begin_intermission(&mut self) {
        let (content, level) = (self.content.clone(), self.level());
        let pay = |amount, stat| scaled(amount, factor(self.loadout().bonus(stat)));
        let (exp, credits) =
            (pay(content.system_exp(level), Stat::ExpPct), pay(self.income(), Stat::CreditsPct));
        let (state, next) = (&mut self.state, (level + 1).min(MAX_LEVEL));
        state.pilot.exp = add(state.pilot.exp, exp);
        state.progress.earn(credits);
        (state.system.layout.level, state.system.fight.level, state.progress.furthest) =
            (next, next, next);
        state.system.shop = Shop::default();
        state.stock_shop(&content);
        let player = state.player_mut();
        (player.docked, player.body.velocity) = (true, Vec2::ZERO);
        self.refit();
        self.events.push(Event::Docked);
    }

    /// On undocking.
    pub(crate) fn end_intermission(&mut self) {
        let hive = self.state.system.hive.as_mut();
        if let Some(hive) = hive.filter(|hive| hive.stage == HiveStage::Resting) {
            hive.begin_lull(&self.content.survival.rounds);
            self.events.push(Event::HiveStirred { round: hive.round() });
        }
    }

    /// Another run, with the same ship and kit. Its seed comes from this one's dice, so no two are alike.
    pub(super) fn start_over(&mut self) {
        let state = &mut self.state;
        let start = Start::new(state.dice.combat.bits().into())
            .in_mode(state.mode)
            .flying(Some(state.pilot.ship))
            .with_kit(state.kit)
            .with_drops(state.drops);
        *state = State { damage_assist: state.damage_assist, ..State::new(&self.content, start) };
        state.progress.tracker.statistics.make_room();
    }
}
