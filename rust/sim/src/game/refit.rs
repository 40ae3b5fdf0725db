//! The commands that change the ship anywhere in flight: moving items, scrapping, and talents.

use super::command::need;
use super::{Event, Game, Refusal};
use crate::Level;
use crate::content::Id;
use crate::items::{Item, Slot};
use crate::ship::ShipStats;
use crate::weapons::Gun;

impl Game {
    pub fn item(&self, slot: Slot) -> Result<&Item, Refusal> {
        self.state.inventory.get(slot).ok_or(Refusal::NoItem)
    }

    /// Whether the player may sell or scrap an item. A ship with no weapon could never go on.
    pub(super) fn check_parting(&self, slot: Slot) -> Result<(), Refusal> {
        let item = self.item(slot)?;
        need(!item.locked, Refusal::Locked)?;
        let weapons = self.state.inventory.items().filter(|(_, item)| item.is_weapon()).count();
        need(!item.is_weapon() || weapons > 1, Refusal::LastWeapon)
    }

    pub(super) fn move_item(&mut self, from: Slot, to: Slot) -> Result<(), Refusal> {
        self.state.inventory.move_item(&self.content, from, to)?;
        self.edit_item(to, |item| item.unseen = false);
        Ok(())
    }

    pub(super) fn sort_cargo(&mut self) {
        self.state.inventory.sort_cargo(&self.content);
        self.refit();
    }

    pub(super) fn edit_item(&mut self, slot: Slot, edit: impl FnOnce(&mut Item)) {
        self.state.inventory.get_mut(slot).map(edit);
        self.refit();
    }

    pub(super) fn scrap(&mut self, slot: Slot) {
        if let Some(item) = self.state.inventory.take(slot) {
            self.state.progress.earn(self.content.economy.scrap_price(&self.content, &item));
        }
        self.refit();
    }

    pub(super) fn learn(&mut self, talent: Id) {
        self.state.pilot.talents.extend(self.content.talents.find(talent.as_str()));
        self.refit();
    }

    pub(super) fn choose(&mut self, index: usize) {
        let item = self.state.progress.prizes.remove(0).swap_remove(index);
        self.world().take_aboard(item);
        self.refit();
    }

    /// Works the stats out again. No current value rises, and a newly fitted ability starts on
    /// cooldown, so that swapping gear mid-fight gains nothing.
    pub(crate) fn refit(&mut self) {
        let stats = ShipStats::of(self.outfit());
        let before = std::mem::replace(&mut self.stats, stats);
        let player = &mut self.state.player;
        player.vitals.resize(&self.stats);
        for ability in self.stats.abilities.iter().flatten() {
            if !before.abilities.iter().flatten().any(|fitted| fitted.id == ability.id) {
                player.abilities.start(ability.id, ability.cooldown);
            }
        }
        for (gun, (old, new)) in
            player.guns.iter_mut().zip(before.guns.iter().zip(&self.stats.guns))
        {
            if old.map(|spec| spec.weapon) != new.map(|spec| spec.weapon) {
                *gun = Gun { cooldown: gun.cooldown, ..Gun::default() };
                if let Some(magazine) = new.and_then(|spec| spec.magazine) {
                    gun.unload(magazine);
                }
            }
        }
        self.events.push(Event::Refitted);
    }

    /// Strengthens the ship if the pilot has risen above `before`.
    pub(super) fn promote_from(&mut self, before: Level) {
        let pilot_level = self.state.pilot.level(&self.content);
        if pilot_level > before {
            self.stats = ShipStats::of(self.outfit());
            self.state.player.vitals.grow(&self.stats);
            self.events.push(Event::LevelGained { pilot_level });
        }
    }
}
