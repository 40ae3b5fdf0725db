//! What a wormhole risks, and what it, a goal or a find pays.

use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{EnemyFactors, Rank};
use suns_loot::content::Category;

use super::GoalDef;

/// A kind of wormhole. The first in the file is always the first on offer.
#[authored]
pub struct RouteDef {
    pub id: Id,
    /// The first level that it leads to.
    #[serde(default = "bounded::one::<Level>")]
    pub from_level: Level,
    /// Its odds of being one of the others.
    #[serde(default, with = "bounded::NotNegative")]
    pub weight: f32,
    /// Its system always has this goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Key<GoalDef>>,
    #[serde(default)]
    pub enemies: EnemyFactors,
    /// Paid at the clear.
    #[serde(default)]
    pub reward: Reward,
}
definition!(RouteDef, "route", message!("route"));

/// Pay and loot, at the level of the system.
#[authored(Default)]
#[serde(default)]
pub struct Reward {
    /// A share of the credits that the system's enemies pay.
    #[serde(with = "bounded::NotNegative")]
    pub credits: f32,
    /// A share of the EXP that they pay.
    #[serde(with = "bounded::NotNegative")]
    pub exp: f32,
    /// A share of the hull.
    #[serde(with = "bounded::Share")]
    pub repair: f32,
    /// One item as each of these ranks drops it.
    pub items: Vec<Rank>,
    /// The items are all of this category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<Category>,
    /// A choice of Legendary items, as a guardian offers.
    pub prize: bool,
}
