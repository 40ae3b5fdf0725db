//! The "if" of a bonus or a reaction.

use strum::{IntoStaticStr, VariantNames};
use suns_base::authored;
use suns_base::content::Id;

/// Every part that is given must hold. The target is the other ship of a hit or a kill.
#[authored(Copy, Default)]
#[serde(default)]
pub struct Condition {
    /// The ship has the status of this name.
    pub has: Option<Id>,
    /// The status of `has` or `target_has` has at least so many stacks.
    pub stacks: Option<u8>,
    /// The ship's hull is below this share.
    pub hull_below: Option<f32>,
    /// Whether the ship's shield is full.
    pub shield_full: Option<bool>,
    /// The ship's shield is above this share.
    pub shield_above: Option<f32>,
    /// The ship's energy is above this share.
    pub energy_above: Option<f32>,
    /// The ship's energy is below this share.
    pub energy_below: Option<f32>,
    /// Whether the ship flies at less than 35% of its top speed.
    pub still: Option<bool>,
    /// Whether the ship is free to act: not stunned, destroyed or in the middle of an attack.
    pub idle: Option<bool>,
    /// The target has the status of this name.
    pub target_has: Option<Id>,
    /// The target's hull is below this share.
    pub target_hull_below: Option<f32>,
    /// The target's hull is above this share.
    pub target_hull_above: Option<f32>,
    /// Whether the target is an Elite or a Boss.
    pub target_elite: Option<bool>,
    /// The hit has come from nearer than this, in pixels.
    pub within: Option<f32>,
    /// The hit has come from further than this, in pixels.
    pub beyond: Option<f32>,
    /// The hit is of this kind.
    pub hit_is: Option<HitKind>,
}

impl Condition {
    pub fn is_always(&self) -> bool {
        *self == Self::default()
    }

    pub fn asks_about_hit(&self) -> bool {
        self.within.or(self.beyond).is_some() || self.hit_is.is_some()
    }

    pub fn asks_about_target(&self) -> bool {
        self.target_has.is_some()
            || self.target_hull_below.or(self.target_hull_above).is_some()
            || self.target_elite.is_some()
    }
}

/// How damage gets to its target.
#[authored(Copy, Eq, IntoStaticStr, VariantNames)]
pub enum HitKind {
    /// A shot that flies.
    Bolt,
    /// A line that hits at once.
    Beam,
    /// Lightning.
    Arc,
    /// An explosion.
    Blast,
    /// A pool or a cloud that a shot carries.
    Field,
    /// One ship flying into another.
    Ram,
    /// A creature of the Swarm.
    Bite,
    /// A fire.
    Burn,
    /// Something of the system itself, such as its star.
    Hazard,
    /// From a scene's script.
    Script,
}

impl HitKind {
    /// Whether its owner's bonuses and reactions take part. A fire was paid for by the hit that lit
    /// it, and would otherwise feed itself.
    pub fn is_attack(self) -> bool {
        !matches!(self, Self::Burn | Self::Hazard | Self::Script)
    }
}
