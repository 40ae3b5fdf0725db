//! What kills pay, and the numbers that prices are made of.

use suns_base::content::{Curve, bounded};
use suns_base::{Level, authored};
use suns_combat::content::{ByRank, Rank};

use super::{LootContent, MAX_ADDONS};

/// Credits and EXP stop here, where a 64-bit float still holds every whole number.
pub const MAX_AMOUNT: u64 = 999_999_999_999_999;

/// Adds credits or EXP, up to [`MAX_AMOUNT`].
pub fn add(held: u64, gained: u64) -> u64 {
    held.saturating_add(gained).min(MAX_AMOUNT)
}

/// A share of an amount, to the nearest whole number.
pub fn scaled(amount: u64, factor: f32) -> u64 {
    ((amount as f64 * f64::from(factor)).round() as u64).min(MAX_AMOUNT)
}

/// Pay and prices. Each grows with the campaign's `growth`.
#[authored]
pub struct Economy {
    /// The EXP for a Normal at level 1.
    pub kill_exp: u32,
    /// The credits for a Normal at level 1.
    pub kill_credits: u32,
    /// The factor on the pay for each rank.
    pub rank_pay: ByRank<u32>,
    /// What a ship pays when it is killed again after a death.
    #[serde(with = "bounded::Share")]
    pub repeat_pay: f32,
    /// How many items a shop offers.
    pub shop_size: u8,
    /// A shop's items are rolled as this rank drops them.
    pub shop_grade: Rank,
    /// How many sold items the Natives keep for buying back.
    pub buy_back_size: u8,
    /// The factor on the prices of items, rerolls, restocking and moving a perk. It keeps pace with
    /// the bonus to credits that a ship's addons give.
    #[serde(default = "no_markup")]
    pub markup: Curve,
    /// The factors on an item's price, for one to five addons.
    pub price_factors: [f32; MAX_ADDONS],
    /// What the Natives pay for a one-addon item at level 1.
    pub sell_price: u32,
    /// What scrapping pays, as a share of the selling price.
    #[serde(with = "bounded::Share")]
    pub scrap_share: f32,
    /// The price of an item's first reroll, as a share of a system's income.
    #[serde(with = "bounded::NotNegative")]
    pub reroll_price: f32,
    /// The price of taking talents back, as a share of a system's income.
    #[serde(with = "bounded::NotNegative")]
    pub respec_price: f32,
    /// The price of a convoy, as a share of the income.
    #[serde(with = "bounded::NotNegative")]
    pub convoy_price: f32,
    /// The factor that each reroll puts on an item's next.
    #[serde(with = "bounded::Positive")]
    pub reroll_growth: f32,
    /// The price of a shop's first restocking, as a share of a system's income.
    #[serde(default = "usual_restock_price", with = "bounded::NotNegative")]
    pub restock_price: f32,
    /// The factor that each restocking puts on that shop's next.
    #[serde(default = "usual_restock_growth", with = "bounded::Positive")]
    pub restock_growth: f32,
    /// The price of moving a perk, as a share of a system's income.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub perk_move_price: f32,
}

// A pack's `economy.json` may leave these out.
fn no_markup() -> Curve {
    Curve::flat(1.0)
}

fn usual_restock_price() -> f32 {
    0.5
}

fn usual_restock_growth() -> f32 {
    1.5
}

impl Economy {
    pub fn exp_for(&self, content: &LootContent, level: Level, rank: Rank) -> u64 {
        self.pay(self.kill_exp, content, level, rank)
    }

    pub fn credits_for(&self, content: &LootContent, level: Level, rank: Rank) -> u64 {
        self.pay(self.kill_credits, content, level, rank)
    }

    fn pay(&self, base: u32, content: &LootContent, level: Level, rank: Rank) -> u64 {
        let base = u64::from(base) * u64::from(*self.rank_pay.of(rank));
        scaled(base, content.scale.growth.at(level))
    }
}
