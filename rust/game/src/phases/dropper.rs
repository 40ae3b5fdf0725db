//! Rolls loot and throws it into space.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Span;
use suns_combat::content::{Bonuses, Rank, Stat};
use suns_loot::content::{Category, scaled};
use suns_loot::items::Item;
use suns_loot::roller::{LootRoller, Supply};
use suns_systems::content::Reward;

use crate::content::Content;
use crate::event::Event;
use crate::state::{Loot, Pickup, Progress, Streams};

/// A drop is thrown clear, and shown for a moment before it can be pulled.
const SCATTER_SPEED: Span = Span(70.0, 190.0);

pub(crate) struct Dropper<'a> {
    pub content: &'a Content,
    pub level: Level,
    pub supply: Supply<'a>,
    /// The share of the hull that a destroyed cluster's repair mends.
    pub cluster_repair: f32,
    /// The player's.
    pub bonuses: Bonuses,

    pub pickups: &'a mut Vec<Pickup>,
    pub progress: &'a mut Progress,
    pub dice: &'a mut Streams,
    pub events: &'a mut Vec<Event>,
}

impl Dropper<'_> {
    pub fn drop_loot(&mut self, at: Vec2, loot: Loot) {
        if let Some(item) = loot.item() {
            self.events.push(Event::ItemDropped { at, rarity: item.rarity() });
        }
        let velocity = self.dice.combat.direction() * self.dice.combat.within(SCATTER_SPEED);
        self.pickups.push(Pickup::new(self.progress.serials.take(), loot, at, velocity));
    }

    pub fn pay(&mut self, at: Vec2, reward: &Reward) {
        for rank in &reward.items {
            let item = self.roll_item(*rank, reward.category);
            self.drop_loot(at, Loot::Item(item));
        }
        let credits = scaled(self.content.income(self.level), reward.credits);
        let exp = scaled(self.content.system_exp(self.level), reward.exp);
        let shares = [
            (reward.credits, Loot::Credits(credits)),
            (reward.exp, Loot::Exp(exp)),
            (reward.repair, Loot::Repair(reward.repair)),
        ];
        for (_, loot) in shares.into_iter().filter(|(share, _)| *share > 0.0) {
            self.drop_loot(at, loot);
        }
        if reward.prize {
            self.offer_prize();
        }
    }

    pub fn offer_prize(&mut self) {
        let choices = self.roller().prize();
        let prize: Vec<_> =
            choices.into_iter().map(|item| self.progress.serials.register(item)).collect();
        if !prize.is_empty() {
            self.progress.prizes.push(prize);
        }
    }

    pub fn roll_item(&mut self, rank: Rank, category: Option<Category>) -> Item {
        let luck = self.bonuses[Stat::LuckPct] / 100.0;
        let mut roller = self.roller().with_luck(luck);
        let item = match category {
            Some(category) => roller.roll_within(category, rank),
            None => roller.roll(rank),
        };
        self.progress.serials.register(item)
    }

    pub fn roller(&mut self) -> LootRoller<'_> {
        LootRoller::new(self.content, &mut self.dice.loot, self.level).with_supply(self.supply)
    }
}
