//! Rolls items: a category, a kind, a main stat, one to five addons, and a perk with the fifth.

use suns_base::content::{Id, bounded};
use suns_base::dice::Dice;
use suns_base::{Level, saved};
use suns_combat::content::Rank;

use crate::content::{ItemKind, LootContent, MAX_ADDONS};
use crate::items::{Addon, Item};

/// How a designer has bent a game's drops, shop and prizes. The default bends nothing.
#[saved(Copy)]
#[serde(default)]
pub struct DropSettings {
    /// Mixed into the game's seed, for other rolls.
    pub seed: u64,
    /// Added to the system's level, for an item's.
    pub level_offset: i32,
    /// Every item is rolled as this rank drops it, or a higher one.
    pub least_rank: Rank,
    /// The factor on the chance that a kill drops an item.
    #[serde(with = "bounded::NotNegative")]
    pub drop_rate: f32,
    /// The id of the one kind of item that is rolled.
    pub only: Option<Id>,
}

impl Default for DropSettings {
    fn default() -> Self {
        Self { seed: 0, level_offset: 0, least_rank: Rank::Normal, drop_rate: 1.0, only: None }
    }
}

impl DropSettings {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// The kind that `only` names, if the content has it.
    pub fn only_kind(&self, content: &LootContent) -> Option<ItemKind> {
        ItemKind::find(content, self.only?.as_str())
    }
}

/// Rolls the items of one level from one stream.
pub struct LootRoller<'a> {
    content: &'a LootContent,
    dice: &'a mut Dice,
    level: Level,
    luck: f32,
    settings: DropSettings,
}

impl<'a> LootRoller<'a> {
    pub fn new(content: &'a LootContent, dice: &'a mut Dice, level: Level) -> Self {
        let level = content.scale.effective(level);
        Self { content, dice, level, luck: 0.0, settings: DropSettings::default() }
    }

    #[must_use]
    pub fn with_settings(self, settings: DropSettings) -> Self {
        let level =
            self.content.scale.effective(self.level.saturating_add_signed(settings.level_offset));
        Self { level, settings, ..self }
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
        let rules = self.content.loot.ranks.of(rank.max(self.settings.least_rank));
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

    /// Gives `item` one more addon. The fifth brings a perk.
    pub fn add_addon(&mut self, item: &mut Item) {
        item.addons.extend(self.addon(&item.addons));
        if item.addons.len() == MAX_ADDONS && item.perk.is_none() {
            item.perk = self.dice.pick(self.content.perks.keys());
        }
    }

    fn kind(&mut self) -> ItemKind {
        let content = self.content;
        if let Some(kind) = self.settings.only_kind(content) {
            return kind;
        }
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
        (0..addons).for_each(|_| self.add_addon(&mut item));
        item
    }
}
