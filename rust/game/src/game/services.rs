//! What the Natives do for credits: reroll an addon, move a perk, and restock their shop.

use suns_loot::content::scaled;
use suns_loot::items::{AddonOffer, Item, Slot};
use suns_loot::roller::LootRoller;

use super::Game;
use crate::command::{Refusal, need};

impl Game {
    pub fn reroll_cost(&self, slot: Slot) -> Result<u64, Refusal> {
        Ok(self.content.economy.reroll_cost(self.price_unit(), self.item(slot)?))
    }

    pub(crate) fn check_reroll(&self, slot: Slot, addon: usize) -> Result<(), Refusal> {
        self.check_docked()?;
        need(addon < self.item(slot)?.addons.len(), Refusal::OutOfRange)?;
        self.check_no_reroll_waits(slot)?;
        self.check_price(self.reroll_cost(slot)?)
    }

    /// A waiting addon was rolled to differ from the item's others, so they must stay as they are.
    pub(crate) fn check_no_reroll_waits(&self, slot: Slot) -> Result<(), Refusal> {
        need(self.item(slot)?.addon_offer.is_none(), Refusal::RerollWaits)
    }

    /// Unless it is taken `at_once`, the new addon waits on the item, and so is saved with it.
    pub(crate) fn reroll(
        &mut self,
        slot: Slot,
        replaces: usize,
        at_once: bool,
    ) -> Result<(), Refusal> {
        let (price, state) = (self.reroll_cost(slot)?, &mut self.state);
        let item = state.inventory.get_mut(slot).ok_or(Refusal::NoItem)?;
        let mut others = item.addons.clone();
        let old = others.remove(replaces);
        let new = LootRoller::new(&self.content, &mut state.dice.shop, item.level).addon(&others);
        item.addon_offer = Some(AddonOffer { replaces, addon: new.unwrap_or(old) });
        item.rerolls = item.rerolls.saturating_add(1);
        if at_once {
            item.settle_addon(true);
        }
        self.pay(price);
        Ok(())
    }

    pub fn perk_move_cost(&self) -> u64 {
        scaled(self.price_unit(), self.content.economy.perk_move_price)
    }

    /// Those two items with each other's perks. It is an exchange, so that no perk is ever lost.
    pub fn with_perks_moved(&self, from: Slot, to: Slot) -> Result<[Item; 2], Refusal> {
        need(from != to, Refusal::SameSlot)?;
        let (one, other) = (self.item(from)?, self.item(to)?);
        let given = |item: &Item, giver: &Item| {
            let perk = item.perk.and(giver.perk).ok_or(Refusal::NoPerk)?;
            need(item.perk != Some(perk), Refusal::SamePerk)?;
            need(self.content.perks[perk].suits(item.kind), Refusal::PerkBound)?;
            Ok::<_, Refusal>(Item { perk: Some(perk), ..item.clone() })
        };
        Ok([given(one, other)?, given(other, one)?])
    }

    pub(crate) fn check_perk_move(&self, from: Slot, to: Slot) -> Result<(), Refusal> {
        self.check_docked()?;
        self.with_perks_moved(from, to)?;
        self.check_price(self.perk_move_cost())
    }

    pub(crate) fn move_perk(&mut self, from: Slot, to: Slot) -> Result<(), Refusal> {
        for (slot, item) in [from, to].into_iter().zip(self.with_perks_moved(from, to)?) {
            self.state.inventory.replace(slot, Some(item));
        }
        self.pay(self.perk_move_cost());
        Ok(())
    }

    pub fn restock_cost(&self) -> u64 {
        self.content.economy.restock_cost(self.price_unit(), &self.state.system.shop)
    }

    pub(crate) fn restock(&mut self) {
        let (price, shop) = (self.restock_cost(), &mut self.state.system.shop);
        shop.restocks = shop.restocks.saturating_add(1);
        self.state.stock_shop(&self.content);
        self.pay(price);
    }
}
