//! The numbers that a system's layout is generated from. Distances are in pixels.

use suns_base::content::{Audit, Span, bounded};
use suns_base::{authored, message};

/// The geometry of a system. Distances are in pixels.
#[authored]
pub struct LayoutRules {
    /// A system's radius, before its clusters widen it. Twice `safe_start` at least.
    #[serde(with = "bounded::Positive")]
    pub base_radius: f32,
    /// What each cluster of enemies adds to the radius.
    #[serde(with = "bounded::NotNegative")]
    pub radius_a_cluster: f32,
    /// The width of the band past the radius that turns ships back.
    #[serde(with = "bounded::Positive")]
    pub soft_edge: f32,
    /// No enemy starts this near the player, and no hazard acts within half of it.
    #[serde(with = "bounded::NotNegative")]
    pub safe_start: f32,
    /// The least and the greatest radius of the star.
    pub star_radius: Span,
    /// The least and the greatest radius of a planet.
    pub planet_radius: Span,
    /// The least and the most planets besides the Natives' own, rounded.
    pub planets: Span,
    /// The radius of the safe place round the Natives' planet.
    #[serde(with = "bounded::Positive")]
    pub haven_radius: f32,
    /// The radius of the wormhole.
    #[serde(with = "bounded::Positive")]
    pub wormhole_radius: f32,
    /// From the Natives' planet.
    #[serde(with = "bounded::NotNegative")]
    pub wormhole_distance: f32,
    /// How near the wormhole's rim a ship can jump from.
    #[serde(with = "bounded::NotNegative")]
    pub jump_reach: f32,
    /// The least and the most belts of rocks, rounded.
    pub belts: Span,
    /// The least and the greatest length of a belt.
    pub belt_length: Span,
    /// The width of a belt.
    #[serde(with = "bounded::NotNegative")]
    pub belt_width: f32,
    /// Tries at placing a rock, for each 100 px of belt.
    pub belt_density: f32,
    /// The least and the greatest radius of a rock.
    pub rock_radius: Span,
    /// The least gap between rocks; wider than the player's ship.
    #[serde(with = "bounded::NotNegative")]
    pub rock_gap: f32,
    /// The average count of enemies in a cluster, between the two below.
    #[serde(with = "bounded::Positive")]
    pub mean_cluster: f32,
    /// The fewest enemies in a cluster.
    pub least_cluster: usize,
    /// The most enemies in a cluster.
    pub largest_cluster: usize,
    /// Clusters this far apart are far enough.
    #[serde(with = "bounded::NotNegative")]
    pub cluster_spacing: f32,
}

impl LayoutRules {
    pub fn audit(&self, audit: &mut Audit) {
        let sizes = self.least_cluster as f32..=self.largest_cluster as f32;
        let ordered = sizes.contains(&self.mean_cluster);
        audit.require(ordered, "mean_cluster", message!("expected least <= mean <= largest"));
        audit.require(
            self.base_radius >= 2.0 * self.safe_start,
            "base_radius",
            message!("twice safe_start at least"),
        );
    }
}
