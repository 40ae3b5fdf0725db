//! One creature, and the plan that a pack's is built from.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::CreatureDef;
use crate::Content;
use crate::content::{Blend, Key};
use crate::enemies::{Ailments, Might};
use crate::geometry::direction;
use crate::ship::{Body, Pool, ShipId, Wound};
use crate::system::System;

/// No system holds more.
pub const MAX_CREATURES: usize = 4096;

/// A creature as a system's layout plans it, in the place of a Normal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackMember {
    pub kind: Key<CreatureDef>,
    pub cluster: usize,
    pub position: Vec2,
}

/// Where a pack's creature belongs. Only these pay, and only these stand before a clear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nest {
    /// Its index among the layout's creatures.
    pub place: usize,
    pub cluster: usize,
    pub position: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// Ships and creatures are numbered together.
    pub id: ShipId,
    pub kind: Key<CreatureDef>,
    pub nest: Option<Nest>,
    pub body: Body,
    pub health: Pool,
    /// Its damage a second in contact.
    pub power: f32,
    /// Before hunger.
    pub speed: f32,
    pub awake: bool,
    /// Until this runs out it is an egg: a warning that neither moves, bites nor can be hit.
    pub hatch_in: f32,
    pub hunted_for: f32,
    /// Seconds to its next bite. Its remainder carries over, so that the rate is exact.
    pub bite_in: f32,
    /// Seconds since it was last hit.
    pub quiet_for: f32,
    pub ailments: Ailments,
}

impl Creature {
    pub fn is_dead(&self) -> bool {
        self.health.is_empty()
    }

    pub fn is_egg(&self) -> bool {
        self.hatch_in > 0.0
    }

    /// Whether weapons and abilities act on it.
    pub fn is_target(&self) -> bool {
        !self.is_dead() && !self.is_egg()
    }

    pub fn is_stunned(&self) -> bool {
        self.ailments.stunned_for > 0.0
    }

    /// A long chase makes it faster, so that running is never enough.
    pub fn hungry_speed(&self, content: &Content) -> f32 {
        let rules = &content.swarm;
        let hunger = (self.hunted_for / rules.hunger_seconds).min(1.0);
        self.speed * 1.0.blend(rules.hunger_speed, hunger)
    }

    /// It has no shield, so all that it takes counts as damage to a hull.
    pub(crate) fn take_damage(&mut self, damage: f32) -> Wound {
        Wound { to_shield: 0.0, to_hull: self.health.drain(damage), broke_shield: false }
    }
}

impl System {
    /// Adds a creature that is awake and belongs to no pack. `might` is on top of the system's.
    pub fn add_creature(
        &mut self,
        content: &Content,
        key: Key<CreatureDef>,
        position: Vec2,
        might: Might,
    ) -> &mut Creature {
        let (kind, threat) = (&content.creatures[key], &content.threat);
        let (level, might) = (self.layout.level, self.might * might);
        let creature = Creature {
            id: self.next_id(),
            kind: key,
            nest: None,
            body: Body::at_rest(position, direction(position, self.layout.start), kind.radius),
            health: Pool::full((threat.health.at(level) * kind.health * might.health).max(1.0)),
            power: threat.damage.at(level) * kind.damage * might.damage,
            speed: kind.speed * threat.speed.at(level) * might.speed,
            awake: true,
            hatch_in: 0.0,
            hunted_for: 0.0,
            bite_in: 0.0,
            quiet_for: 1.0,
            ailments: Ailments::default(),
        };
        self.creatures.push(creature);
        self.creatures.last_mut().expect("one was just pushed")
    }

    pub fn creature(&self, id: ShipId) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }
}
