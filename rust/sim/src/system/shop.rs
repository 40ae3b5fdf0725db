//! The Natives' stock, which the seed fixes, and what the player has sold them.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Stream};
use crate::economy::scaled;
use crate::game::Progress;
use crate::items::{Item, LootRoller};
use crate::{Content, Level};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoldItem {
    pub item: Item,
    /// What the Natives paid, and ask for it back.
    pub price: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    /// A bought item leaves its place empty.
    pub stock: Vec<Option<Item>>,
    /// The latest first.
    pub sold: Vec<SoldItem>,
    /// The share that the player's standing takes off the stock's prices, or below 0 adds to them.
    #[serde(default)]
    pub discount: f32,
}

impl Shop {
    pub(super) fn new(content: &Content, seed: u64, level: Level, progress: &mut Progress) -> Self {
        let mut dice = Dice::new(seed, Stream::Shop, level);
        let mut roller = LootRoller::new(content, &mut dice, level);
        let mut offer = || {
            let item = Item { unseen: false, ..roller.roll(content.economy.shop_grade) };
            Some(progress.register(item))
        };
        Self {
            stock: (0..content.economy.shop_size).map(|_| offer()).collect(),
            sold: Vec::new(),
            discount: 0.0,
        }
    }

    /// What an item of the stock costs.
    pub fn price(&self, content: &Content, level: Level, item: &Item) -> u64 {
        scaled(content.economy.buying_price(content, level, item), 1.0 - self.discount)
    }

    /// The item with this serial, in stock or sold, and its price.
    pub fn offer(&self, content: &Content, level: Level, serial: u64) -> Option<(&Item, u64)> {
        let stock = self.stock.iter().flatten();
        stock
            .map(|item| (item, self.price(content, level, item)))
            .chain(self.sold.iter().map(|sold| (&sold.item, sold.price)))
            .find(|(item, _)| item.serial == serial)
    }

    pub(crate) fn hand_over(&mut self, serial: u64) -> Option<Item> {
        let stocked =
            self.stock.iter_mut().find_map(|place| place.take_if(|item| item.serial == serial));
        stocked.or_else(|| {
            let index = self.sold.iter().position(|sold| sold.item.serial == serial)?;
            Some(self.sold.remove(index).item)
        })
    }

    pub(crate) fn take_in(&mut self, content: &Content, item: Item, price: u64) {
        self.sold.insert(0, SoldItem { item, price });
        self.sold.truncate(content.economy.buy_back_size.into());
    }
}
