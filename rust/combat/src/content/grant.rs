//! A perk, talent, weapon, enemy, Elite trait or system modifier *grants* the same things: numbers,
//! each with a scope and a condition, and reactions.

use std::collections::BTreeMap;

use suns_base::content::{Id, bounded};
use suns_base::{Message, authored, message};

use super::{Boosts, Condition, Reaction, Stat, WeaponDef};

/// What something gives the ship that has it.
#[authored(Default)]
#[serde(default)]
pub struct Grant {
    /// Added to the ship's stats. A name ending in `_pct` is a percentage: 2.5 means +2.5%.
    #[cfg_attr(feature = "schema", schemars(transform = suns_base::content::schema::keyed_by::<Stat>))]
    pub bonuses: BTreeMap<Stat, f32>,
    /// Bonuses that count only for some weapons, for allies, or while a condition holds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub limited: Vec<Limited>,
    /// Effects that happen at a moment, such as a kill.
    pub reactions: Vec<Reaction>,
}

impl Grant {
    pub fn is_empty(&self) -> bool {
        self.reactions.is_empty() && self.amounts().all(|(_, amount)| amount == 0.0)
    }

    /// Whether it only changes numbers.
    pub fn is_plain(&self) -> bool {
        self.reactions.is_empty()
            && self.limited.iter().all(|limited| limited.condition.is_always())
            && self.amounts().all(|(stat, _)| !stat.adds_behaviour())
    }

    pub fn has_scope(&self, scope: Scope) -> bool {
        self.limited.iter().any(|limited| limited.scope == scope)
            || self.reactions.iter().any(|reaction| reaction.scope == scope)
    }

    /// Every bonus, limited or not.
    pub fn amounts(&self) -> impl Iterator<Item = (Stat, f32)> {
        let limited = self.limited.iter().flat_map(|limited| &limited.bonuses);
        self.bonuses.iter().chain(limited).map(|(stat, amount)| (*stat, *amount))
    }
}

/// Bonuses with a scope, a condition or both.
#[authored(Default)]
#[serde(default)]
pub struct Limited {
    pub scope: Scope,
    #[serde(rename = "if")]
    pub condition: Condition,
    /// As a grant's own bonuses.
    #[cfg_attr(feature = "schema", schemars(transform = suns_base::content::schema::keyed_by::<Stat>))]
    pub bonuses: BTreeMap<Stat, f32>,
}

impl Limited {
    /// Why one of its bonuses cannot be limited in this way, if one cannot.
    pub fn refusal(&self) -> Option<Message> {
        let is_for_a_hit = self.condition.asks_about_hit() || self.condition.asks_about_target();
        self.bonuses.keys().find_map(|stat| match self.scope {
            Scope::Allies(_) => Boosts::refusal(*stat),
            Scope::Weapon | Scope::Tag(_) if !stat.is_per_weapon() => {
                Some(message!("`{stat}` belongs to the whole ship", stat = stat.id()))
            }
            _ if self.condition.is_always() || stat.is_shorthand() => None,
            _ if is_for_a_hit && !matches!(stat, Stat::DamagePct | Stat::CritPct) => {
                Some(message!("`{stat}` cannot depend on a hit or its target", stat = stat.id()))
            }
            _ => Boosts::refusal(*stat),
        })
    }
}

/// What a bonus or a reaction serves.
#[authored(Copy, Default)]
pub enum Scope {
    /// The whole ship.
    #[default]
    Ship,
    /// The weapon that carries the perk. Given by anything else, every fitted weapon.
    Weapon,
    /// The weapons with this tag, id or delivery.
    Tag(Id),
    /// The other ships of its team within so many pixels. Of several such bonuses the best counts.
    Allies(#[serde(with = "bounded::NotNegative")] f32),
}

/// What a grant comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Giver {
    /// Its reactions share one cooldown under this id.
    pub id: Id,
    /// The weapon slot of the item that carries it.
    pub slot: Option<u8>,
}

impl Giver {
    pub fn named(id: Id) -> Self {
        Self { id, slot: None }
    }
}

/// The weapon that a number or a moment is about.
#[derive(Clone, Copy)]
pub struct InUse<'a> {
    pub weapon: &'a WeaponDef,
    /// What an effect launches is in no slot.
    pub slot: Option<u8>,
}

impl Scope {
    pub fn is_ship(&self) -> bool {
        *self == Self::Ship
    }

    /// Whether it serves its own ship, when `weapon` is in use.
    pub fn covers(&self, giver: &Giver, weapon: Option<InUse<'_>>) -> bool {
        match self {
            Self::Ship => true,
            Self::Weapon => weapon
                .and_then(|used| used.slot)
                .is_some_and(|slot| giver.slot.is_none_or(|own| own == slot)),
            Self::Tag(tag) => weapon.is_some_and(|used| used.weapon.has_tag(tag.as_str())),
            Self::Allies(_) => false,
        }
    }
}
