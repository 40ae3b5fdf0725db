//! The numbers of the player's bare ship.

use glam::Vec2;
use suns_base::content::bounded;
use suns_base::{Level, authored};
use suns_combat::content::{FlightRules, WEAPON_SLOTS};

use super::{ItemKind, LootContent};

/// The player's ship with nothing fitted.
#[authored]
pub struct ShipRules {
    /// The radius within which it is hit, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    pub hull: BaseStat,
    pub shield: BaseStat,
    pub energy: BaseStat,
    /// The share of its energy that it regains each second.
    #[serde(with = "bounded::Positive")]
    pub energy_regen: f32,
    /// The share of its shield that it regains each second.
    #[serde(with = "bounded::NotNegative")]
    pub shield_regen: f32,
    /// Seconds without a hit before the shield recharges.
    #[serde(with = "bounded::NotNegative")]
    pub shield_delay: f32,
    /// The share of energy at which a lock lifts.
    #[serde(with = "bounded::Share")]
    pub unlock_share: f32,
    /// Each further addon of a stat, or module of a category, counts this much of the one before.
    #[serde(with = "bounded::Share")]
    pub stacking: f32,
    /// Hull damage is divided by 1 plus this for each stacked Hull module.
    #[serde(with = "bounded::NotNegative")]
    pub armour_per_hull: f32,
    /// How much of an average module's capacity a passive Extension holds.
    #[serde(with = "bounded::Share")]
    pub passive_capacity: f32,
    /// How far it draws loot from, in pixels.
    #[serde(with = "bounded::Positive")]
    pub pickup_range: f32,
    /// How fast drawn loot comes, in pixels a second.
    #[serde(with = "bounded::Positive")]
    pub pickup_speed: f32,
    /// The share of hull that a cleared cluster's repair restores.
    #[serde(with = "bounded::Share")]
    pub cluster_repair: f32,
    /// How it flies.
    pub flight: FlightRules,
    /// Where each gun's shots start: ahead of the centre, and to its right.
    #[cfg_attr(feature = "schema", schemars(with = "[[f32; 2]; WEAPON_SLOTS]"))]
    pub muzzles: [Vec2; WEAPON_SLOTS],
    /// The guns cross on the cursor, but no nearer than this.
    #[serde(with = "bounded::Positive")]
    pub least_convergence: f32,
    /// What a new game is fitted with: one or two weapons and up to five modules.
    pub starting_kit: Vec<ItemKind>,
    /// The kinds that a game that starts at a later level is fitted with.
    pub typical_kit: Vec<ItemKind>,
}

/// `base + per_growth * G`, where G is the growth of the level that the pilot matches.
#[authored(Copy)]
pub struct BaseStat {
    /// The part that never grows.
    #[serde(with = "bounded::Positive")]
    pub base: f32,
    /// The part that is multiplied by the growth.
    #[serde(with = "bounded::NotNegative")]
    pub per_growth: f32,
}

impl BaseStat {
    pub fn at(self, growth: f32) -> f32 {
        self.base + self.per_growth * growth
    }
}

impl ShipRules {
    /// The factor on energy costs at `level`: they grow as a typical ship's capacity does.
    pub fn cost_factor(&self, content: &LootContent, level: Level) -> f32 {
        let typical = |level| {
            self.energy.at(content.scale.growth.at(level)) + content.loot.energy.at(level).middle()
        };
        typical(level) / typical(1)
    }
}
