//! Damage that lasts. In an expedition a ship's own mending undoes only the damage of the fight that it is
//! in, so nothing is gained by waiting. Repairs from outside raise that limit too.

use suns_combat::event::FightEvent;
use suns_loot::content::scaled;

use super::Game;
use crate::command::{Refusal, need};
use crate::player::{PLAYER_INDEX, PLAYER_SHIP};
use crate::state::State;

impl Game {
    /// After anything that may have mended or hurt the ship.
    pub(crate) fn hold_hull(&mut self) {
        let State { expedition: Some(run), system, .. } = &mut self.state else { return };
        let is_calm = !system.is_fighting();
        let hull = &mut system.fight.ships[PLAYER_INDEX].vitals.hull;
        let most = hull.capacity * run.hull_limit;
        if hull.current >= most {
            hull.current = most;
        } else if is_calm && !hull.is_empty() {
            run.hull_limit = hull.share();
        }
    }

    /// Mends or takes that share of the hull, for good. It never destroys the ship.
    pub(crate) fn change_hull(&mut self, share: f32) {
        let hull = &mut self.state.player_mut().vitals.hull;
        hull.current =
            (hull.current + hull.capacity * share).max(hull.current.min(1.0)).min(hull.capacity);
        let now = hull.share();
        if let Some(run) = &mut self.state.expedition {
            run.hull_limit = (run.hull_limit + share).max(now).min(1.0);
        }
    }

    /// What the Heat leaves of a repair of that share.
    pub fn repair_left_of(&self, share: f32) -> f32 {
        self.state.pilot.heat_steps(&self.content).fold(share, |left, step| left * step.repairs)
    }

    pub(crate) fn repair(&mut self, share: f32) {
        self.change_hull(self.repair_left_of(share));
        let at = self.player().body.position;
        self.events.push(FightEvent::Repaired { ship: PLAYER_SHIP, at }.into());
    }

    pub fn repair_cost(&self) -> u64 {
        scaled(self.price_unit(), self.content.expedition.repair_price)
    }

    pub(crate) fn check_repair(&self) -> Result<(), Refusal> {
        self.check_shop()?;
        need(self.mode().keeps_damage(), Refusal::NotOnOffer)?;
        need(!self.player().vitals.hull.is_full(), Refusal::HullWhole)?;
        self.check_price(self.repair_cost())
    }

    pub(crate) fn buy_repair(&mut self) {
        self.repair(self.content.expedition.repair_share);
        self.pay(self.repair_cost());
    }
}
