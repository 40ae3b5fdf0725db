//! What drops, and how a ship is rated.

use std::collections::BTreeMap;

use suns_base::content::{Curve, Id, Key, Span, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{ByRank, Grant, Stat, WeaponDef};

use super::{Category, ItemKind, Resource};

pub const MAX_ADDONS: usize = 5;

/// What drops, how often, and how strong it is.
#[authored]
pub struct LootRules {
    /// The odds of each category.
    pub categories: BTreeMap<Category, f32>,
    /// The factor on the odds of a weapon that the ship has fitted, among the weapons.
    #[serde(default = "usual_fitted_weapon_odds", with = "bounded::Positive")]
    pub fitted_weapon_odds: f32,
    /// The chance that a Legendary weapon's perk is one of those that transform it.
    #[serde(default = "usual_own_perk_chance", with = "bounded::Share")]
    pub own_perk_chance: f32,
    /// A weapon's hit is its power times the weapon's own factor.
    pub power: Curve<Span>,
    /// The capacity of a Shield module.
    pub shield: Curve<Span>,
    /// The capacity of a Hull module.
    pub hull: Curve<Span>,
    /// The capacity of a Generator.
    pub energy: Curve<Span>,
    /// The stats that an addon can raise, and by how much. Five at least.
    #[cfg_attr(feature = "schema", schemars(transform = suns_base::content::schema::keyed_by::<Stat>))]
    pub addons: BTreeMap<Stat, Curve<Span>>,
    /// What each rank drops.
    pub ranks: ByRank<RankLoot>,
    /// A system drops this many items at least.
    pub least_drops_a_system: u8,
    /// How many Legendary items a landmark's boss offers, of which the player takes one.
    pub prize_choices: u8,
    pub appraisal: AppraisalRules,
}

#[authored]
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

/// How a ship is rated, for the advice on items and for the autopilot.
#[authored]
pub struct AppraisalRules {
    /// The length of the fight that a ship is rated for.
    #[serde(with = "bounded::Positive")]
    pub fight_seconds: f32,
    /// How long the shield recharges in that fight, at the usual delay.
    #[serde(with = "bounded::NotNegative")]
    pub recharge_seconds: f32,
    /// What one percent of speed counts for beside one of damage.
    #[serde(with = "bounded::NotNegative")]
    pub speed_weight: f32,
    /// What one percent of EXP, credits or loot counts for beside one of damage.
    #[serde(with = "bounded::NotNegative")]
    pub fortune_weight: f32,
    /// A gun's damage counts for more with its range, raised to this power.
    #[serde(default = "usual_range_power", with = "bounded::Share")]
    pub range_power: f32,
    /// A smaller gain than this is no upgrade.
    #[serde(with = "bounded::NotNegative")]
    pub least_gain: f32,
    /// An item that would lower the rating by this share, wherever it went, is junk.
    #[serde(default = "usual_junk_loss", with = "bounded::Share")]
    pub junk_loss: f32,
    /// It has no effect, as weapons are measured in a fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    hull_weight: Option<f32>,
    /// It has no effect, as weapons are measured in a fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    heat_weight: Option<f32>,
    /// It has no effect, as weapons are measured in a fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    twin_weapons: Option<f32>,
}

// A pack's `loot.json` may leave these out.
fn usual_fitted_weapon_odds() -> f32 {
    4.0
}

fn usual_own_perk_chance() -> f32 {
    0.5
}

fn usual_range_power() -> f32 {
    0.33
}

fn usual_junk_loss() -> f32 {
    0.1
}

/// The special power of a Legendary item. It serves the whole ship, and counts once.
#[authored]
pub struct Perk {
    pub id: Id,
    /// Multiplies the rating of a ship that has it. It changes nothing in a fight.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub worth: f32,
    /// The weapon that it transforms. No other item can have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Key<WeaponDef>>,
    pub grants: Grant,
}
definition!(Perk, "perk", message!("perk"));

impl Perk {
    /// Whether an item of `kind` can have it.
    pub fn suits(&self, kind: ItemKind) -> bool {
        self.weapon.is_none_or(|weapon| kind == ItemKind::Weapon(weapon))
    }
}
