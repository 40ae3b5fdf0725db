//! The Natives' shop: its stock, which the seed fixes, what the player has sold, and its prices.
//! Prices are multiples of a `unit`: a system's income, with the level's markup.

use suns_base::dice::{Dice, Stream};
use suns_base::{Level, saved};

use crate::content::{Economy, LootContent, MAX_ADDONS, scaled};
use crate::items::{Item, Serials};
use crate::roller::{LootRoller, Supply};

#[saved]
pub struct SoldItem {
    pub item: Item,
    /// What the Natives paid, and ask for it back.
    pub price: u64,
}

#[saved(Default)]
pub struct Shop {
    /// A bought item leaves its place empty.
    pub stock: Vec<Option<Item>>,
    /// The latest first.
    pub sold: Vec<SoldItem>,
    /// The share that the player's standing takes off the stock's prices, or below 0 adds to them.
    #[serde(default)]
    pub discount: f32,
    /// How often the player has had the stock replaced.
    #[serde(default)]
    pub restocks: u32,
}

impl Shop {
    /// Replaces the stock with the one that the seed fixes for its count of `restocks`.
    pub fn stock_up(
        &mut self,
        content: &LootContent,
        seed: u64,
        level: Level,
        supply: Supply<'_>,
        serials: &mut Serials,
    ) {
        let seed = seed ^ supply.settings.seed ^ u64::from(self.restocks).reverse_bits();
        let mut dice = Dice::new(seed, Stream::Shop, level);
        let mut roller = LootRoller::new(content, &mut dice, level).with_supply(supply);
        let mut offer = || {
            let item = Item { unseen: false, ..roller.roll(content.economy.shop_grade) };
            Some(serials.register(item))
        };
        self.stock = (0..content.economy.shop_size).map(|_| offer()).collect();
    }

    /// What an item of the stock costs.
    pub fn price(&self, content: &LootContent, unit: u64, item: &Item) -> u64 {
        scaled(content.economy.buying_price(unit, item), 1.0 - self.discount)
    }

    /// The item with this serial, in stock or sold, and its price.
    pub fn offer(&self, content: &LootContent, unit: u64, serial: u64) -> Option<(&Item, u64)> {
        let stock = self.stock.iter().flatten();
        stock
            .map(|item| (item, self.price(content, unit, item)))
            .chain(self.sold.iter().map(|sold| (&sold.item, sold.price)))
            .find(|(item, _)| item.serial == serial)
    }

    pub fn hand_over(&mut self, serial: u64) -> Option<Item> {
        let stocked =
            self.stock.iter_mut().find_map(|place| place.take_if(|item| item.serial == serial));
        stocked.or_else(|| {
            let index = self.sold.iter().position(|sold| sold.item.serial == serial)?;
            Some(self.sold.remove(index).item)
        })
    }

    pub fn take_in(&mut self, content: &LootContent, item: Item, price: u64) {
        self.sold.insert(0, SoldItem { item, price });
        self.sold.truncate(content.economy.buy_back_size.into());
    }
}

impl Economy {
    pub fn price_factor(&self, item: &Item) -> f32 {
        self.price_factors[item.addons.len().clamp(1, MAX_ADDONS) - 1]
    }

    pub fn buying_price(&self, unit: u64, item: &Item) -> u64 {
        scaled(unit, self.price_factor(item))
    }

    pub fn selling_price(&self, content: &LootContent, item: &Item) -> u64 {
        let growth = content.scale.growth.at(item.level);
        scaled(self.sell_price.into(), growth * self.price_factor(item))
    }

    pub fn scrap_price(&self, content: &LootContent, item: &Item) -> u64 {
        scaled(self.selling_price(content, item), self.scrap_share)
    }

    pub fn restock_cost(&self, unit: u64, shop: &Shop) -> u64 {
        scaled(unit, self.restock_price * libm::powf(self.restock_growth, shop.restocks as f32))
    }

    pub fn reroll_cost(&self, unit: u64, item: &Item) -> u64 {
        let dearer = libm::powf(self.reroll_growth, item.rerolls.into());
        scaled(unit, self.reroll_price * dearer)
    }
}
