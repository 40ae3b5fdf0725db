//! What an item is: a weapon or a module, in one of five categories.

use strum::{Display, IntoStaticStr};
use suns_base::content::{Key, Span};
use suns_base::{Level, authored};
use suns_combat::content::WeaponDef;

use super::{Function, LootContent, ModuleDef};

#[authored(Copy, Eq, PartialOrd, Ord, Display, IntoStaticStr)]
pub enum Category {
    Weapon,
    Shield,
    Hull,
    Generator,
    Extension,
}

#[authored(Copy, Eq)]
pub enum ItemKind {
    /// An entry of `weapons.json`.
    Weapon(Key<WeaponDef>),
    /// An entry of `modules.json`.
    Module(Key<ModuleDef>),
}

impl ItemKind {
    /// Every kind that can drop.
    pub fn all(content: &LootContent) -> impl Iterator<Item = Self> + Clone {
        let weapons = content.weapons.keys().map(Self::Weapon);
        let modules = content.modules.keys().map(Self::Module);
        weapons.chain(modules).filter(|kind| kind.drop_weight(content) > 0.0)
    }

    pub fn find(content: &LootContent, id: &str) -> Option<Self> {
        Self::all(content).find(|kind| kind.id() == id)
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Weapon(key) => key.id(),
            Self::Module(key) => key.id(),
        }
    }

    pub fn category(self, content: &LootContent) -> Category {
        match self {
            Self::Weapon(_) => Category::Weapon,
            Self::Module(key) => content.modules[key].category(),
        }
    }

    pub(crate) fn drop_weight(self, content: &LootContent) -> f32 {
        match self {
            Self::Weapon(key) => content.weapons[key].drop_weight,
            Self::Module(key) => content.modules[key].drop_weight,
        }
    }

    /// The first level at which it drops for a ship that has none fitted.
    pub fn first_level(self, content: &LootContent) -> Level {
        match self {
            Self::Weapon(key) => content.weapons[key].from_level,
            Self::Module(_) => 1,
        }
    }

    /// The range of the main stat: one hit for a weapon, the capacity for a Shield, Hull or
    /// Generator, the bonus for a passive Extension and the cooldown for an active one.
    pub fn main_range(self, content: &LootContent, level: Level) -> Span {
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
