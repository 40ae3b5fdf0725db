//! The numbers of the player's bare ship.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::bounded;
use crate::items::{ItemKind, WEAPON_SLOTS};
use crate::{Content, Level};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipRules {
    #[serde(deserialize_with = "bounded::positive")]
    pub radius: f32,
    pub hull: BaseStat,
    pub shield: BaseStat,
    pub energy: BaseStat,
    /// Of the capacity, each second.
    #[serde(deserialize_with = "bounded::positive")]
    pub energy_regen: f32,
    #[serde(deserialize_with = "bounded::not_negative")]
    pub shield_regen: f32,
    #[serde(deserialize_with = "bounded::not_negative")]
    pub shield_delay: f32,
    /// The share of energy at which a lock lifts.
    #[serde(deserialize_with = "bounded::share")]
    pub unlock_share: f32,
    /// Each further addon of a stat, or module of a category, counts this much of the one before.
    #[serde(deserialize_with = "bounded::share")]
    pub stacking: f32,
    /// Hull damage is divided by 1 plus this for each stacked Hull module.
    #[serde(deserialize_with = "bounded::not_negative")]
    pub armour_per_hull: f32,
    /// How much of an average module's capacity a passive Extension holds.
    #[serde(deserialize_with = "bounded::share")]
    pub passive_capacity: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub pickup_range: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub pickup_speed: f32,
    /// The share of hull that a cleared cluster's repair restores.
    #[serde(deserialize_with = "bounded::share")]
    pub cluster_repair: f32,
    pub flight: FlightRules,
    /// Where each gun's shots start: ahead of the centre, and to its right.
    pub muzzles: [Vec2; WEAPON_SLOTS],
    /// The guns cross on the cursor, but no nearer than this.
    #[serde(deserialize_with = "bounded::positive")]
    pub least_convergence: f32,
    pub starting_kit: Vec<ItemKind>,
    /// What a game that starts at a later level is fitted with.
    pub typical_kit: Vec<ItemKind>,
}

/// `base + per_growth * G`, where G is the growth of the level that the pilot matches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaseStat {
    #[serde(deserialize_with = "bounded::positive")]
    pub base: f32,
    #[serde(deserialize_with = "bounded::not_negative")]
    pub per_growth: f32,
}

impl BaseStat {
    pub fn at(self, growth: f32) -> f32 {
        self.base + self.per_growth * growth
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlightRules {
    #[serde(deserialize_with = "bounded::positive")]
    pub speed: f32,
    /// How fast the velocity nears the wanted one under thrust, and zero without, each second.
    #[serde(deserialize_with = "bounded::positive")]
    pub grip: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub drift_drag: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub turn_degrees: f32,
    /// The multiple of top speed in a system with no enemy left, and the seconds to reach it.
    #[serde(deserialize_with = "bounded::positive")]
    pub cruise: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub cruise_seconds: f32,
}

impl ShipRules {
    /// The factor on energy costs at `level`: they grow as a typical ship's capacity does.
    pub fn cost_factor(&self, content: &Content, level: Level) -> f32 {
        let typical = |level| {
            self.energy.at(content.campaign.growth.at(level))
                + content.loot.energy.at(level).middle()
        };
        typical(level) / typical(1)
    }
}
