//! Rolls items: a category, a kind, a main stat, one to five addons, and a perk with the fifth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Addon, AppraisalRules, Category, Item, ItemKind, MAX_ADDONS, Resource};
use crate::content::{Curve, Span, bounded};
use crate::dice::Dice;
use crate::enemies::{ByRank, Rank};
use crate::powers::Stat;
use crate::{Content, Level};

/// What drops, how often, and how strong it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LootRules {
    /// The odds of each category.
    pub categories: BTreeMap<Category, f32>,
    /// A weapon's hit is its power times the weapon's own factor.
    pub power: Curve<Span>,
    /// The capacity of a Shield module.
    pub shield: Curve<Span>,
    /// The capacity of a Hull module.
    pub hull: Curve<Span>,
    /// The capacity of a Generator.
    pub energy: Curve<Span>,
    /// The stats that an addon can raise, and by how much. Five at least.
    #[cfg_attr(feature = "schema", schemars(transform = crate::content::schema::keyed_by::<Stat>))]
    pub addons: BTreeMap<Stat, Curve<Span>>,
    /// What each rank drops.
    pub ranks: ByRank<RankLoot>,
    /// A system drops this many items at least.
    pub least_drops_a_system: u8,
    /// How many Legendary items a landmark's boss offers, of which the player takes one.
    pub prize_choices: u8,
    pub appraisal: AppraisalRules,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RankLoot {
    /// The chance that a kill drops an item.
    #[serde(with = "bounded::Share")]
    pub drop_chance: f32,
    /// The odds of one to five addons.
    #[cfg_attr(feature = "schema", schemars(inner(range(min = 0))))]
    pub addon_odds: [f32; MAX_ADDONS],
    /// The addon count is the best of this many rolls.
    pub rolls: u8,
}

impl LootRules {
    pub fn capacity(&self, resource: Resource, level: Level) -> Span {
        match resource {
            Resource::Hull => self.hull.at(level),
            Resource::Shield => self.shield.at(level),
            Resource::Energy => self.energy.at(level),
        }
    }
}

/// Rolls the items of one level from one stream.
pub struct LootRoller<'a> {
    content: &'a Content,
    dice: &'a mut Dice,
    level: Level,
    luck: f32,
}

impl<'a> LootRoller<'a> {
    pub fn new(content: &'a Content, dice: &'a mut Dice, level: Level) -> Self {
        Self { content, dice, level: content.campaign.effective(level), luck: 0.0 }
    }

    /// Adds the chance of one more roll for the addon count.
    #[must_use]
    pub fn with_luck(self, luck: f32) -> Self {
        Self { luck, ..self }
    }

    pub fn roll(&mut self, rank: Rank) -> Item {
        let kind = self.kind();
        self.roll_kind(kind, rank)
    }

    pub fn roll_kind(&mut self, kind: ItemKind, rank: Rank) -> Item {
        let rules = self.content.loot.ranks.of(rank);
        let lucky = self.luck > 0.0 && self.dice.chance(self.luck);
        let addons = (0..rules.rolls.saturating_add(u8::from(lucky)))
            .filter_map(|_| self.dice.weighted((1..).zip(rules.addon_odds)))
            .max();
        self.build(kind, addons.unwrap_or(1))
    }

    /// Legendary items with different perks, for the player to choose from.
    pub fn prize(&mut self) -> Vec<Item> {
        let choices = usize::from(self.content.loot.prize_choices);
        let perks = self.dice.several(choices, self.content.perks.keys());
        let with_perk = |perk| {
            let kind = self.kind();
            Item { perk: Some(perk), ..self.build(kind, MAX_ADDONS) }
        };
        perks.into_iter().map(with_perk).collect()
    }

    /// A new addon with a stat that is not among `others`.
    pub fn addon(&mut self, others: &[Addon]) -> Option<Addon> {
        let stats = self.content.loot.addons.keys();
        let free = stats.filter(|stat| others.iter().all(|other| other.stat != **stat));
        let stat = *self.dice.pick(free)?;
        Some(Addon { stat, roll: self.dice.unit() })
    }

    fn kind(&mut self) -> ItemKind {
        let content = self.content;
        let odds = content.loot.categories.iter().map(|(category, odds)| (*category, *odds));
        let category = self.dice.weighted(odds);
        let kinds = ItemKind::all(content).filter(|kind| Some(kind.category(content)) == category);
        self.dice
            .weighted(kinds.map(|kind| (kind, kind.drop_weight(content))))
            .expect("checked content has an item in every category that drops")
    }

    fn build(&mut self, kind: ItemKind, addons: usize) -> Item {
        let mut item =
            Item { roll: self.dice.unit(), unseen: true, ..Item::plain(kind, self.level) };
        for _ in 0..addons {
            let addon = self.addon(&item.addons);
            item.addons.extend(addon);
        }
        if addons == MAX_ADDONS {
            item.perk = self.dice.pick(self.content.perks.keys());
        }
        item
    }
}
