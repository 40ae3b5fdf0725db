//! What a route or a goal pays, as scripts see it.

use godot::prelude::*;
use suns_base::Level;
use suns_game::Content;
use suns_loot::content::scaled;
use suns_loot::items::Rarity;
use suns_systems::content::Reward;

use crate::convert::view;

view! {
    /// What is paid when a system is clear, before the pilot's own bonuses.
    RewardView {
        credits: i64,
        exp: i64,
        /// A share of the hull.
        repair: f32,
        items: i64,
        /// Of all its items, or empty for any; `tr("category." + category)` names it.
        category: StringName,
        /// The lowest `ItemView.rarity` that one of them can have.
        least_rarity: i64,
        /// How many Legendary items it offers to choose one of, or 0.
        prize_choices: i64,
    }
}

impl RewardView {
    /// Nothing, for a reward that pays nothing.
    pub fn of(content: &Content, level: Level, reward: &Reward) -> Option<Gd<Self>> {
        let least_addons = |rank| {
            let odds = &content.loot.ranks.of(rank).addon_odds;
            1 + odds.iter().take_while(|odds| **odds <= 0.0).count()
        };
        let addons = reward.items.iter().copied().map(least_addons).min().unwrap_or_default();
        (*reward != Reward::default()).then(|| {
            Gd::from_object(Self {
                credits: scaled(content.income(level), reward.credits) as i64,
                exp: scaled(content.system_exp(level), reward.exp) as i64,
                repair: reward.repair,
                items: reward.items.len() as i64,
                category: reward.category.map(|it| (&it.to_string()).into()).unwrap_or_default(),
                least_rarity: Rarity::of_addons(addons) as i64,
                prize_choices: if reward.prize { content.loot.prize_choices as i64 } else { 0 },
            })
        })
    }
}
