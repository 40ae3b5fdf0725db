//! The commands that change the ship anywhere in flight: moving items, scrapping, and taking a prize.

use suns_base::Level;
use suns_loot::items::{Item, Slot};

use super::Game;
use crate::command::{Refusal, need};
use crate::event::Event;

impl Game {
    pub fn item(&self, slot: Slot) -> Result<&Item, Refusal> {
        self.state.inventory.get(slot).ok_or(Refusal::NoItem)
    }

    /// Whether the player may sell or scrap an item. A ship with no weapon could never go on.
    pub(crate) fn check_parting(&self, slot: Slot) -> Result<(), Refusal> {
        let item = self.item(slot)?;
        need(!item.locked, Refusal::Locked)?;
        let weapons = self.state.inventory.items().filter(|(_, item)| item.is_weapon()).count();
        need(!item.is_weapon() || weapons > 1, Refusal::LastWeapon)
    }

    pub(crate) fn edit_item(&mut self, slot: Slot, edit: impl FnOnce(&mut Item)) {
        self.state.inventory.get_mut(slot).map(edit);
        self.refit();
    }

    pub(crate) fn scrap(&mut self, slot: Slot) {
        if let Some(item) = self.state.inventory.take(slot) {
            self.state.progress.earn(self.content.economy.scrap_price(&self.content, &item));
        }
        self.refit();
    }

    pub(crate) fn choose(&mut self, index: usize) {
        let item = self.state.progress.prizes.remove(0).swap_remove(index);
        self.take_aboard(item);
        self.refit();
    }

    /// Works the loadout out again.
    pub(crate) fn refit(&mut self) {
        let loadout = self.state.loadout(&self.content);
        let (keeps_share, player) = (self.mode().keeps_damage(), self.state.player_mut());
        let share = player.vitals.hull.share();
        player.refit(loadout);
        // Where damage lasts, a change of modules must neither mend it nor add to it.
        if keeps_share {
            player.vitals.hull.current = player.vitals.hull.capacity * share;
        }
        self.state.system.pickups.iter_mut().for_each(|pickup| pickup.filtered = None);
        self.events.push(Event::Refitted);
    }

    /// Strengthens the ship if the pilot has risen above `before`.
    pub(crate) fn promote_from(&mut self, before: Level) {
        let pilot_level = self.state.pilot.level(&self.content);
        if pilot_level > before {
            let (loadout, player) = (self.state.loadout(&self.content), self.state.player_mut());
            player.vitals.grow(&loadout);
            *player.loadout = loadout;
            self.events.push(Event::LevelGained { pilot_level });
        }
    }
}
