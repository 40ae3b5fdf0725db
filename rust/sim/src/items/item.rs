//! An item stores its level and where each roll fell in its range. Its values are read from the
//! content, so a rebalance reaches items that are already owned.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

use super::{Function, ModuleDef};
use crate::content::{Key, Span, bounded};
use crate::powers::{Perk, Stat};
use crate::weapons::WeaponDef;
use crate::{Content, Level};

pub const MAX_ADDONS: usize = 5;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    Weapon,
    Shield,
    Hull,
    Generator,
    Extension,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// An entry of `weapons.json`.
    Weapon(Key<WeaponDef>),
    /// An entry of `modules.json`.
    Module(Key<ModuleDef>),
}

impl ItemKind {
    /// Every kind that can drop.
    pub fn all(content: &Content) -> impl Iterator<Item = Self> + Clone {
        let weapons = content.weapons.keys().map(Self::Weapon);
        let modules = content.modules.keys().map(Self::Module);
        weapons.chain(modules).filter(|kind| kind.drop_weight(content) > 0.0)
    }

    pub fn find(content: &Content, id: &str) -> Option<Self> {
        Self::all(content).find(|kind| kind.id() == id)
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Weapon(key) => key.id(),
            Self::Module(key) => key.id(),
        }
    }

    pub fn category(self, content: &Content) -> Category {
        match self {
            Self::Weapon(_) => Category::Weapon,
            Self::Module(key) => content.modules[key].category(),
        }
    }

    pub(super) fn drop_weight(self, content: &Content) -> f32 {
        match self {
            Self::Weapon(key) => content.weapons[key].drop_weight,
            Self::Module(key) => content.modules[key].drop_weight,
        }
    }

    /// The range of the main stat: one hit for a weapon, the capacity for a Shield, Hull or
    /// Generator, the bonus for a passive Extension and the cooldown for an active one.
    pub fn main_range(self, content: &Content, level: Level) -> Span {
        match self {
            Self::Weapon(key) => {
                let (Span(low, high), hit) =
                    (content.loot.power.at(level), content.weapons[key].hit);
                Span(low * hit, high * hit)
            }
            Self::Module(key) => match &content.modules[key].function {
                Function::Capacity(resource) => content.loot.capacity(*resource, level),
                Function::Passive(passive) => {
                    Span(passive.value.at(level), passive.value.at(level))
                }
                Function::Active(ability) => ability.cooldown,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Addon {
    pub stat: Stat,
    /// From 0 (the worst of its range) to 1.
    #[serde(with = "bounded::Share")]
    pub roll: f32,
}

impl Addon {
    pub fn range(self, content: &Content, level: Level) -> Span {
        content.loot.addons.get(&self.stat).map_or(Span(0.0, 0.0), |curve| curve.at(level))
    }

    pub fn value(self, content: &Content, level: Level) -> f32 {
        self.range(content, level).at(self.roll)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
            locked: false,
            unseen: false,
        }
    }

    pub fn main(&self, content: &Content) -> f32 {
        self.kind.main_range(content, self.level).at(self.roll)
    }

    pub fn rarity(&self) -> Rarity {
        match self.addons.len() {
            0..=2 => Rarity::Common,
            3 => Rarity::Rare,
            4 => Rarity::Epic,
            _ => Rarity::Legendary,
        }
    }

    pub fn is_weapon(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_))
    }
}
