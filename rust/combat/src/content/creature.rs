//! The data of a kind of creature, and what all kinds have in common.

use suns_base::content::{Curve, Id, Span, bounded};
use suns_base::{Level, authored, definition, message};

/// A size of Swarm creature. Its look is the scene `scenes/swarm/creatures/ID.tscn`.
#[authored]
pub struct CreatureDef {
    pub id: Id,
    /// The radius within which it is hit and bites, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// The factor on a Normal's health.
    #[serde(with = "bounded::Positive")]
    pub health: f32,
    /// Its damage a second in contact, as a multiple of a Normal's.
    #[serde(with = "bounded::NotNegative")]
    pub damage: f32,
    /// Its speed at level 1 before it hungers, in pixels a second.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// Seeking is the gap between its velocity and the wanted one, times this, each second.
    #[serde(with = "bounded::Rate")]
    pub agility: f32,
    /// The speed that one bite adds to the player's ship, in pixels a second.
    #[serde(with = "bounded::NotNegative")]
    pub shove: f32,
    /// Its odds in a brood.
    #[serde(default, with = "bounded::NotNegative")]
    pub pack_weight: f32,
    /// Its odds in a Hive.
    #[serde(default, with = "bounded::NotNegative")]
    pub hive_weight: f32,
    /// The first round of a Hive that has it.
    #[serde(default = "bounded::one::<Level>")]
    pub from_round: u32,
}
definition!(CreatureDef, "creature", message!("creature"));

/// How all creatures move and bite, and how they join a system's clusters.
#[authored]
pub struct SwarmRules {
    /// The gap between two creatures at which they begin to push each other away.
    #[serde(with = "bounded::Positive")]
    pub elbow_room: f32,
    /// The push between two equal creatures on one point, in pixels a second each second.
    #[serde(with = "bounded::NotNegative")]
    pub separation: f32,
    /// The most cunning seek where the player will be in up to this many seconds.
    #[serde(with = "bounded::NotNegative")]
    pub lead_seconds: f32,
    /// The factor on the speed of a creature that has hunted for `hunger_seconds`.
    #[serde(with = "bounded::Positive")]
    pub hunger_speed: f32,
    /// The seconds of hunting in which it gains that speed.
    #[serde(with = "bounded::Positive")]
    pub hunger_seconds: f32,
    /// Bites a second, which share its damage a second.
    #[serde(with = "bounded::Rate")]
    pub bite_rate: f32,
    /// The average count of broods in a system. A landmark has none.
    pub packs: Curve,
    /// The least and the most creatures in a brood, rounded. Each takes the place of a Normal.
    pub pack_size: Span,
}
