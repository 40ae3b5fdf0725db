//! The Swarm: creatures that eat crystal, and attack whatever carries it by touch.
//!
//! They are far lighter than ships, as a thousand may be alive at once. A creature has no shield,
//! weapon or plan: it is a body that steers by the sum of two forces, and a grid finds its
//! neighbours and the shots that meet it.

use glam::Vec2;
use suns_base::content::{Blend, Key};
use suns_base::geometry::direction;
use suns_base::saved;

use super::Fight;
use crate::content::{CombatContent, CreatureDef, EnemyFactors};
use crate::ship::{Pool, ShipId, Source, Statuses};
use crate::space::Body;

/// Where a brood's creature belongs. Only these pay, and only these stand before a clear.
#[saved(Copy)]
pub struct Nest {
    /// Its index among the layout's creatures.
    pub place: usize,
    pub cluster: usize,
    pub position: Vec2,
}

#[saved]
#[walk(label)]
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
    #[serde(default)]
    pub statuses: Statuses,
    pub last_hit: Option<Source>,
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
        self.statuses.is_stunned()
    }

    /// A long chase makes it faster, so that running is never enough.
    pub fn hungry_speed(&self, content: &CombatContent) -> f32 {
        let rules = &content.swarm;
        let hunger = (self.hunted_for / rules.hunger_seconds).min(1.0);
        self.speed * 1.0.blend(rules.hunger_speed, hunger)
    }

    /// As [`Ship::label`](crate::ship::Ship::label).
    pub fn label(&self) -> u64 {
        self.nest.map_or(1 << 32 | u64::from(self.id.0), |nest| nest.place as u64)
    }
}

impl Fight {
    /// Adds a creature that is awake and belongs to no brood. `factors` are on top of the fight's.
    pub fn add_creature(
        &mut self,
        content: &CombatContent,
        key: Key<CreatureDef>,
        position: Vec2,
        facing: Vec2,
        factors: EnemyFactors,
    ) -> &mut Creature {
        let (kind, threat) = (&content.creatures[key], &content.threat);
        let (level, factors) = (self.level, self.factors * factors);
        let creature = Creature {
            id: self.next_id(),
            kind: key,
            nest: None,
            body: Body::at_rest(position, direction(position, facing), kind.radius),
            health: Pool::full((threat.health.at(level) * kind.health * factors.health).max(1.0)),
            power: threat.damage.at(level) * kind.damage * factors.damage,
            speed: kind.speed * threat.speed.at(level) * factors.speed,
            awake: true,
            hatch_in: 0.0,
            hunted_for: 0.0,
            bite_in: 0.0,
            quiet_for: 1.0,
            statuses: Statuses::default(),
            last_hit: None,
        };
        self.creatures.push(creature);
        self.creatures.last_mut().expect("one was just pushed")
    }

    pub fn creature(&self, id: ShipId) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }
}
