//! An item stores its level and where each roll fell in its range. Its values are read from the
//! content, so a rebalance reaches items that are already owned.

use strum::{Display, IntoStaticStr};
use suns_base::content::{Key, Span, bounded};
use suns_base::{Level, factor, saved};
use suns_combat::content::{Bonuses, Powers, Stat};
use suns_combat::ship::{Ability, GunSpec};

use crate::content::{Function, ItemKind, LootContent, Perk};

#[saved(Copy, Eq, PartialOrd, Ord, Display, IntoStaticStr)]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    pub fn of_addons(count: usize) -> Self {
        match count {
            0..=2 => Self::Common,
            3 => Self::Rare,
            4 => Self::Epic,
            _ => Self::Legendary,
        }
    }
}

#[saved(Copy)]
pub struct Addon {
    pub stat: Stat,
    /// From 0 (the worst of its range) to 1.
    #[serde(with = "bounded::Share")]
    pub roll: f32,
}

impl Addon {
    pub fn range(self, content: &LootContent, level: Level) -> Span {
        content.loot.addons.get(&self.stat).map_or(Span(0.0, 0.0), |curve| curve.at(level))
    }

    pub fn value(self, content: &LootContent, level: Level) -> f32 {
        self.range(content, level).at(self.roll)
    }
}

/// A reroll that has been paid for, and waits to be taken or declined.
#[saved(Copy)]
pub struct AddonOffer {
    /// The index of the addon that it would replace.
    pub replaces: usize,
    pub addon: Addon,
}

#[saved]
pub struct Item {
    /// Tells this item from every other in its game.
    pub serial: u64,
    pub kind: ItemKind,
    pub level: Level,
    /// The main stat's place in its range, from 0 to 1.
    #[serde(with = "bounded::Share")]
    pub roll: f32,
    pub addons: Vec<Addon>,
    pub perk: Option<Key<Perk>>,
    pub rerolls: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub addon_offer: Option<AddonOffer>,
    /// A locked item cannot be sold or scrapped.
    pub locked: bool,
    /// The player has not looked at it yet.
    pub unseen: bool,
}

impl Item {
    /// An item with an average main stat and nothing else.
    pub fn plain(kind: ItemKind, level: Level) -> Self {
        Self {
            serial: 0,
            kind,
            level,
            roll: 0.5,
            addons: Vec::new(),
            perk: None,
            rerolls: 0,
            addon_offer: None,
            locked: false,
            unseen: false,
        }
    }

    pub fn main(&self, content: &LootContent) -> f32 {
        self.kind.main_range(content, self.level).at(self.roll)
    }

    /// What it does in `slot` of a ship with `powers`, if it is a weapon.
    pub fn gun(&self, content: &LootContent, slot: Option<u8>, powers: &Powers) -> Option<GunSpec> {
        let ItemKind::Weapon(key) = self.kind else { return None };
        let cost = content.ship.cost_factor(content, self.level);
        Some(GunSpec::new(content, key, slot, self.main(content), cost, powers))
    }

    /// What it does in a system of `level`, if it is an active Extension.
    pub fn ability(
        &self,
        content: &LootContent,
        level: Level,
        bonuses: &Bonuses,
    ) -> Option<Ability> {
        let ItemKind::Module(key) = self.kind else { return None };
        let module = &content.modules[key];
        let Function::Active(ability) = &module.function else { return None };
        let cost = content.ship.cost_factor(content, level) * factor(bonuses[Stat::EnergyCostPct]);
        Some(Ability {
            id: module.id,
            effect: ability.effect,
            roll: self.roll,
            energy: ability.energy.at(self.roll) * cost,
            cooldown: ability.cooldown.at(self.roll) * factor(bonuses[Stat::CooldownPct]),
        })
    }

    /// Ends its reroll's offer, if it has one.
    pub fn settle_addon(&mut self, take: bool) {
        if let Some(offer) = self.addon_offer.take().filter(|_| take)
            && let Some(addon) = self.addons.get_mut(offer.replaces)
        {
            *addon = offer.addon;
        }
    }

    pub fn rarity(&self) -> Rarity {
        Rarity::of_addons(self.addons.len())
    }

    pub fn is_weapon(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_))
    }
}

/// Serials tell each item and each piece of loot from every other in its game.
#[saved(Default, Eq)]
#[serde(transparent)]
pub struct Serials {
    last: u64,
}

impl Serials {
    pub fn take(&mut self) -> u64 {
        self.last = self.last.wrapping_add(1);
        self.last
    }

    /// Sees to it that no serial up to `taken` is given out again.
    pub fn skip(&mut self, taken: u64) {
        self.last = self.last.max(taken);
    }

    /// Gives `item` its serial.
    pub fn register(&mut self, item: Item) -> Item {
        Item { serial: self.take(), ..item }
    }
}
