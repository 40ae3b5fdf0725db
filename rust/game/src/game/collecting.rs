//! What becomes of loot that reaches the ship.

use suns_combat::content::Moment;

use suns_loot::content::add;
use suns_loot::items::{Item, Legend, Rarity};

use super::Game;
use crate::event::Event;
use crate::phases::pull_pickups;
use crate::player::PLAYER_INDEX;
use crate::state::{Loot, System};

impl Game {
    /// One at a time, as each may fill the cargo or the hull for the next.
    pub(super) fn gather_pickups(&mut self) {
        self.sift_for_full_cargo();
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

    /// Finds what may be pulled in with no room for it. Advice is dear, so it judges one item a tick.
    fn sift_for_full_cargo(&mut self) {
        if self.state.junk_filter.is_none() || self.state.inventory.free_cargo().is_some() {
            return;
        }
        let pickups = self.state.system.pickups.iter().enumerate();
        let mut unjudged = pickups.filter(|(_, pickup)| pickup.filtered.is_none());
        if let Some((index, item)) =
            unjudged.find_map(|(index, pickup)| Some((index, pickup.loot.item()?)))
        {
            self.state.system.pickups[index].filtered = Some(self.filters_out(item));
        }
    }

    /// A ship with no gun has no rating to judge by. A Legendary item's perk may be set aside.
    fn filters_out(&self, item: &Item) -> bool {
        let is_chosen = self.state.junk_filter.is_some_and(|rarest| item.rarity() <= rarest);
        let is_plain = item.perk.is_none() && item.rarity() < Rarity::Legendary;
        is_chosen && is_plain && self.is_armed() && self.is_junk(item)
    }

    fn pick_up(&mut self, item: Item) {
        if !self.filters_out(&item) {
            return self.take_aboard(item);
        }
        let credits = self.content.economy.scrap_price(&self.content, &item);
        self.state.progress.earn(credits);
        self.events.push(Event::ItemScrapped { kind: item.kind, rarity: item.rarity(), credits });
    }

    /// Takes in the credits and EXP still in space, so that leaving never forfeits pay.
    pub(crate) fn collect_pay(&mut self) {
        self.collect_all(|_, loot| matches!(loot, Loot::Credits(_) | Loot::Exp(_)));
    }

    /// Takes in all the loot that there is room for.
    pub(super) fn collect_everything(&mut self) {
        self.collect_all(|game, loot| {
            loot.item().is_none() || game.state.inventory.free_cargo().is_some()
        });
    }

    fn collect_all(&mut self, is_wanted: impl Fn(&Self, &Loot) -> bool) {
        let pilot_level = self.state.pilot.level(&self.content);
        while let Some(index) =
            self.state.system.pickups.iter().position(|one| is_wanted(self, &one.loot))
        {
            self.collect(index);
        }
        self.promote_from(pilot_level);
    }

    /// Puts `item` in the cargo, or in space beside the ship if there is no room.
    pub(crate) fn take_aboard(&mut self, item: Item) {
        let Some(slot) = self.state.inventory.free_cargo() else {
            return self.drop_loot(self.player().body.position, Loot::Item(item));
        };
        let legend = Legend::of(&self.content, &item);
        self.events.push(Event::ItemCollected { kind: item.kind, rarity: item.rarity(), legend });
        self.state.progress.record.items = self.state.progress.record.items.saturating_add(1);
        self.state.inventory.replace(slot, Some(item));
    }

    fn collect(&mut self, index: usize) {
        let state = &mut self.state;
        let at = state.player().body.position;
        match state.system.pickups.remove(index).loot {
            Loot::Credits(amount) => state.progress.earn(amount),
            Loot::Exp(amount) => state.pilot.exp = add(state.pilot.exp, amount),
            Loot::Repair(share) => {
                self.repair(share);
            }
            Loot::Item(item) => self.pick_up(item),
        }
        self.events.push(Event::Collected { at });
        self.combat().notify(PLAYER_INDEX, Moment::Pickup, at);
    }
}
