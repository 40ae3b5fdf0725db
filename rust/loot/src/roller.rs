//! Rolls items: a category, a kind, a main stat, one to five addons, and a perk with the fifth.

use suns_base::content::{Id, Key, bounded};
use suns_base::dice::Dice;
use suns_base::{Level, saved};
use suns_combat::content::Rank;

use crate::content::{Category, ItemKind, LootContent, MAX_ADDONS, Perk};
use crate::items::{Addon, Armament, Item};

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

/// What decides the kinds of item that drop for one ship.
#[derive(Clone, Copy, Debug, Default)]
pub struct Supply<'a> {
    pub settings: DropSettings,
    /// The weapons that it has fitted drop more often, and at any level.
    pub armament: Armament,
    /// With a list, these weapons never drop and all others do at any level.
    pub locked: Option<&'a [Id]>,
}

/// Rolls the items of one level from one stream.
pub struct LootRoller<'a> {
    content: &'a LootContent,
    dice: &'a mut Dice,
    level: Level,
    luck: f32,
    settings: DropSettings,
    armament: Armament,
    locked: Option<&'a [Id]>,
}

impl<'a> LootRoller<'a> {
    pub fn new(content: &'a LootContent, dice: &'a mut Dice, level: Level) -> Self {
        let level = content.scale.effective(level);
        let Supply { settings, armament, locked } = Supply::default();
        Self { content, dice, level, luck: 0.0, settings, armament, locked }
    }

    #[must_use]
    pub fn with_supply(self, Supply { settings, armament, locked }: Supply<'a>) -> Self {
        Self { armament, locked, ..self.with_settings(settings) }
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

    /// As [`Self::roll`], but of `category` if anything of it can drop.
    pub fn roll_within(&mut self, category: Category, rank: Rank) -> Item {
        let kind = self.kind_within(Some(category)).filter(|_| self.settings.only.is_none());
        let kind = kind.unwrap_or_else(|| self.kind());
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
        let content = self.content;
        let odds = |perk: &Perk| match (perk.weapon, self.settings.only_kind(content)) {
            (_, Some(only)) => f32::from(perk.suits(only)),
            (Some(weapon), None) => self.odds(ItemKind::Weapon(weapon)),
            (None, None) => 1.0,
        };
        let mut perks: Vec<_> = content.perks.iter().map(|(key, perk)| (key, odds(perk))).collect();
        let choice = |_| {
            let perk = self.dice.weighted(perks.iter().copied())?;
            perks.retain(|(other, _)| *other != perk);
            let kind = content.perks[perk].weapon.map_or_else(|| self.kind(), ItemKind::Weapon);
            Some(Item { perk: Some(perk), ..self.build(kind, MAX_ADDONS) })
        };
        (0..content.loot.prize_choices).map_while(choice).collect()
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
            item.perk = self.perk(item.kind);
        }
    }

    /// One that an item of `kind` can have.
    pub fn perk(&mut self, kind: ItemKind) -> Option<Key<Perk>> {
        let content = self.content;
        let suited = content.perks.keys().filter(|perk| content.perks[*perk].suits(kind));
        let wants_own = self.dice.chance(content.loot.own_perk_chance);
        let is_wanted = |perk: &Key<Perk>| content.perks[*perk].weapon.is_some() == wants_own;
        self.dice.pick(suited.clone().filter(is_wanted)).or_else(|| self.dice.pick(suited))
    }

    /// Within its category.
    fn odds(&self, kind: ItemKind) -> f32 {
        let content = self.content;
        let lean = if self.armament.contains(&Some(kind)) {
            content.loot.fitted_weapon_odds
        } else if let (ItemKind::Weapon(key), Some(locked)) = (kind, self.locked) {
            f32::from(!locked.contains(&content.weapons[key].id))
        } else {
            f32::from(kind.first_level(content) <= self.level)
        };
        kind.drop_weight(content) * lean
    }

    fn kind(&mut self) -> ItemKind {
        if let Some(kind) = self.settings.only_kind(self.content) {
            return kind;
        }
        let odds = self.content.loot.categories.iter().map(|(category, odds)| (*category, *odds));
        let category = self.dice.weighted(odds);
        self.kind_within(category)
            .expect("checked content has an item in every category that drops")
    }

    fn kind_within(&mut self, category: Option<Category>) -> Option<ItemKind> {
        let content = self.content;
        let kinds = ItemKind::all(content).filter(|kind| Some(kind.category(content)) == category);
        let odds: Vec<_> = kinds.clone().map(|kind| (kind, self.odds(kind))).collect();
        self.dice
            .weighted(odds.iter().copied())
            .or_else(|| kinds.min_by_key(|kind| kind.first_level(content)))
    }

    fn build(&mut self, kind: ItemKind, addons: usize) -> Item {
        let mut item =
            Item { roll: self.dice.unit(), unseen: true, ..Item::plain(kind, self.level) };
        (0..addons).for_each(|_| self.add_addon(&mut item));
        item
    }
}
