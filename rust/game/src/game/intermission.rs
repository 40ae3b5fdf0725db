//! Survival between its rounds. Each round that is won pays credits and a pilot level, and the shop of
//! the level that matches it opens where the ship stands.

use glam::Vec2;
use suns_base::factor;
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
        let content = self.content.clone();
        let (next, exp) = content.pilot_step_from(self.level());
        let pay = |amount, stat| scaled(amount, factor(self.loadout().bonus(stat)));
        let exp = pay(exp, Stat::ExpPct);
        let credits = pay(content.round_pay(next), Stat::CreditsPct);
        let state = &mut self.state;
        state.pilot.exp = add(state.pilot.exp, exp);
        state.pilot.locks.get_or_insert_default();
        state.progress.earn(credits);
        state.progress.furthest = next;
        (state.system.layout.level, state.system.fight.level) = (next, next);
        state.system.shop = Shop::default();
        state.stock_shop(&content);
        let player = state.player_mut();
        (player.docked, player.body.velocity) = (true, Vec2::ZERO);
        self.refit();
        // The menus stop the clock, so nothing would recharge in them.
        let vitals = &mut self.state.player_mut().vitals;
        for charge in [&mut vitals.shield.charge, &mut vitals.energy.charge] {
            charge.current = charge.capacity;
        }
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
