//! What becomes of loot that reaches the ship.

use suns_combat::content::Moment;
use suns_combat::event::{Events, FightEvent};
use suns_loot::content::add;
use suns_loot::items::Item;

use super::Game;
use crate::event::Event;
use crate::phases::pull_pickups;
use crate::player::{PLAYER_INDEX, PLAYER_SHIP};
use crate::state::{Loot, Pickup, System};

impl Game {
    /// One at a time, as each may fill the cargo or the hull for the next.
    pub(super) fn gather_pickups(&mut self) {
        let mut next = 0;
        while next < self.state.system.pickups.len() {
            let has_room = self.state.inventory.free_cargo().is_some();
            let System { pickups, fight, cleared, .. } = &mut self.state.system;
            let ship = &fight.ships[PLAYER_INDEX];
            let reach = if *cleared { f32::MAX } else { ship.loadout.pickup_range };
            let Some(arrived) = pull_pickups(&self.content, pickups, next, ship, reach, has_room)
            else {
                break;
            };
            self.collect(arrived);
            next = arrived;
        }
    }

    /// Takes in the credits and EXP still in space, so that leaving never forfeits pay.
    pub(super) fn collect_pay(&mut self) {
        let pilot_level = self.state.pilot.level(&self.content);
        let is_pay = |pickup: &Pickup| matches!(pickup.loot, Loot::Credits(_) | Loot::Exp(_));
        while let Some(index) = self.state.system.pickups.iter().position(is_pay) {
            self.collect(index);
        }
        self.promote_from(pilot_level);
    }

    /// Puts `item` in the cargo, or in space beside the ship if there is no room.
    pub(crate) fn take_aboard(&mut self, item: Item) {
        let Some(slot) = self.state.inventory.free_cargo() else {
            return self.drop_loot(self.player().body.position, Loot::Item(item));
        };
        self.events.push(Event::ItemCollected { kind: item.kind, rarity: item.rarity() });
        self.state.progress.record.items = self.state.progress.record.items.saturating_add(1);
        self.state.inventory.replace(slot, Some(item));
    }

    fn collect(&mut self, index: usize) {
        let (state, events) = (&mut self.state, &mut self.events);
        let at = state.player().body.position;
        match state.system.pickups.remove(index).loot {
            Loot::Credits(amount) => state.progress.earn(amount),
            Loot::Exp(amount) => state.pilot.exp = add(state.pilot.exp, amount),
            Loot::Repair(share) => {
                state.player_mut().vitals.hull.restore_share(share);
                events.announce(FightEvent::Repaired { ship: PLAYER_SHIP, at });
            }
            Loot::Item(item) => self.take_aboard(item),
        }
        self.events.push(Event::Collected { at });
        self.combat().notify(PLAYER_INDEX, Moment::Pickup, at);
    }
}
