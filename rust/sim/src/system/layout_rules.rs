//! The numbers that a system's layout is generated from. Distances are in pixels.

use serde::{Deserialize, Serialize};

use super::Rocks;
use crate::content::{Audit, Span, bounded};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LayoutRules {
    #[serde(deserialize_with = "bounded::positive")]
    pub base_radius: f32,
    #[serde(deserialize_with = "bounded::not_negative")]
    pub radius_a_cluster: f32,
    /// The width of the band past the radius that turns ships back.
    #[serde(deserialize_with = "bounded::positive")]
    pub soft_edge: f32,
    /// No enemy starts this near the player, and no hazard acts within half of it.
    pub safe_start: f32,
    pub star_radius: Span,
    pub planet_radius: Span,
    /// Besides the Natives' own.
    pub planets: Span,
    pub haven_radius: f32,
    pub wormhole_radius: f32,
    /// From the Natives' planet.
    pub wormhole_distance: f32,
    /// How near the wormhole's rim a ship can jump from.
    pub jump_reach: f32,
    pub belts: Span,
    pub belt_length: Span,
    pub belt_width: f32,
    /// Tries at placing a rock, for each 100 px of belt.
    pub belt_density: f32,
    pub rock_radius: Span,
    /// The least gap between rocks; wider than the player's ship.
    pub rock_gap: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub mean_cluster: f32,
    pub least_cluster: usize,
    pub largest_cluster: usize,
    /// Clusters this far apart are far enough.
    pub cluster_spacing: f32,
}

impl LayoutRules {
    pub(crate) fn audit(&self, audit: &mut Audit) {
        let spans = [
            ("star_radius", self.star_radius, 1000.0),
            ("planet_radius", self.planet_radius, 1000.0),
            ("planets", self.planets, 20.0),
            ("belts", self.belts, 20.0),
            ("belt_length", self.belt_length, 10_000.0),
            ("rock_radius", self.rock_radius, Rocks::MAX_RADIUS),
        ];
        for (name, Span(low, high), most) in spans {
            let ordered = 0.0 <= low && low <= high && high <= most;
            audit.require(ordered, name, format_args!("expected 0 <= low <= high <= {most}"));
        }
        audit.require((0.0..=20.0).contains(&self.belt_density), "belt_density", "0 to 20");
        let sizes = self.least_cluster as f32..=self.largest_cluster as f32;
        let ordered = self.least_cluster >= 1
            && sizes.contains(&self.mean_cluster)
            && self.largest_cluster <= 200;
        audit.require(ordered, "mean_cluster", "expected 1 <= least <= mean <= largest <= 200");
        audit.require(
            self.base_radius >= 2.0 * self.safe_start,
            "base_radius",
            "twice safe_start at least",
        );
    }
}
