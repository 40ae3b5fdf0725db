//! The commands that need the Natives' planet: buying, selling and respec.

use suns_loot::appraisal::{Verdict, advise};
use suns_loot::content::scaled;
use suns_loot::items::{Item, Slot};

use super::Game;
use crate::command::{Refusal, need};
use crate::event::Event;
use crate::state::State;

impl Game {
    pub(crate) fn check_docked(&self) -> Result<(), Refusal> {
        need(self.state.player().docked, Refusal::NotDocked)
    }

    /// For what only Natives with a shop sell.
    pub(crate) fn check_shop(&self) -> Result<(), Refusal> {
        self.check_docked()?;
        need(self.state.has_shop(&self.content), Refusal::NotOnOffer)
    }

    pub(crate) fn check_price(&self, price: u64) -> Result<(), Refusal> {
        need(price <= self.state.progress.credits, Refusal::TooDear)
    }

    /// What the prices of the Natives' goods and their work on items are multiples of.
    pub fn price_unit(&self) -> u64 {
        let heat: f32 =
            self.state.pilot.heat_steps(&self.content).map(|step| step.prices).product();
        scaled(self.income(), self.content.economy.markup.at(self.level()) * heat)
    }

    /// The item with this serial, in stock or sold, and its price.
    pub fn offer(&self, serial: u64) -> Option<(&Item, u64)> {
        self.state.system.shop.offer(&self.content, self.price_unit(), serial)
    }

    /// The slot that the item would go to, and its price. What is in that slot needs room in the cargo.
    pub(crate) fn plan_purchase(
        &self,
        serial: u64,
        to: Option<Slot>,
    ) -> Result<(Slot, u64), Refusal> {
        self.check_docked()?;
        let (content, inventory) = (&*self.content, &self.state.inventory);
        let (item, price) = self.offer(serial).ok_or(Refusal::NoItem)?;
        let free = inventory.free_cargo().ok_or(Refusal::CargoFull);
        let slot = to.map_or(free, Ok)?;
        inventory.check_fit(content, item, None, slot)?;
        need(inventory.get(slot).is_none() || free.is_ok(), Refusal::CargoFull)?;
        self.check_price(price).map(|()| (slot, price))
    }

    pub(crate) fn buy(&mut self, serial: u64, to: Option<Slot>) -> Result<(), Refusal> {
        let (slot, price) = self.plan_purchase(serial, to)?;
        let State { inventory, system, .. } = &mut self.state;
        let displaced = inventory.replace(slot, system.shop.hand_over(serial));
        if let Some(free) = inventory.free_cargo() {
            inventory.replace(free, displaced);
        }
        self.pay(price);
        Ok(())
    }

    /// The cargo slots that [`Command::SellJunk`](crate::Command::SellJunk) would empty.
    pub fn junk(&self) -> Vec<Slot> {
        let junk = |slot: &Slot| self.item(*slot).is_ok_and(|item| self.is_junk(item));
        let spare =
            |slot: &Slot| self.is_armed() || self.item(*slot).is_ok_and(|item| !item.is_weapon());
        Slot::cargo().filter(spare).filter(junk).collect()
    }

    pub(super) fn is_junk(&self, item: &Item) -> bool {
        // An item with a perk never is, and is spared its drill.
        !item.locked && item.perk.is_none() && advise(&self.outfit(), item).verdict == Verdict::Junk
    }

    pub(super) fn is_armed(&self) -> bool {
        self.loadout().guns.iter().any(Option::is_some)
    }

    pub(crate) fn sell(&mut self, slots: &[Slot]) {
        let (content, state) = (&*self.content, &mut self.state);
        for mut item in slots.iter().filter_map(|slot| state.inventory.take(*slot)) {
            let price = content.economy.selling_price(content, &item);
            item.unseen = false;
            state.progress.earn(price);
            state.system.shop.take_in(content, item, price);
        }
        self.close_trade();
    }

    pub fn respec_cost(&self) -> u64 {
        scaled(self.income(), self.content.economy.respec_price)
    }

    pub(crate) fn check_respec(&self) -> Result<(), Refusal> {
        self.check_docked()?;
        need(!self.state.pilot.talents.is_empty(), Refusal::NoTalent)?;
        self.check_price(self.respec_cost())
    }

    pub(crate) fn respec(&mut self) {
        self.state.pilot.talents.clear();
        self.state.pilot.deck.banished.clear();
        self.pay(self.respec_cost());
    }

    pub(crate) fn pay(&mut self, price: u64) {
        self.state.progress.credits -= price;
        self.close_trade();
    }

    pub(crate) fn close_trade(&mut self) {
        self.refit();
        self.events.push(Event::Traded);
    }
}
