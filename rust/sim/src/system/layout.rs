//! Where everything in a system stands. The star is at the origin. It and the planets lie below
//! the plane of flight, so only rocks are solid.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Find, Hazard, Modifier, Region, Rocks};
use crate::Level;
use crate::content::Key;
use crate::enemies::Spawn;
use crate::geometry::Circle;
use crate::ship::Body;
use crate::swarm::PackMember;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planet {
    pub disc: Circle,
    /// Picks its look, and nothing else.
    pub look_seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub level: Level,
    pub region: Key<Region>,
    pub modifiers: Vec<Key<Modifier>>,
    pub look_seed: u32,
    /// Where the soft edge begins.
    pub radius: f32,
    pub start: Vec2,
    pub star: Circle,
    /// The Natives' planet.
    pub home: Planet,
    pub planets: Vec<Planet>,
    /// Round the Natives' planet: safe, and open for docking, once the system is clear.
    pub haven: Circle,
    pub station: Vec2,
    pub wormhole: Circle,
    pub rocks: Rocks,
    pub enemies: Vec<Spawn>,
    /// Each stands in for a Normal, and counts among the enemies.
    #[serde(default)]
    pub creatures: Vec<PackMember>,
    /// The index of the enemy whose death offers a prize.
    pub prize_keeper: Option<usize>,
    /// As they are on arrival.
    pub hazards: Vec<Hazard>,
    pub finds: Vec<Find>,
    /// The arena of its Hive, if it has one.
    #[serde(default)]
    pub hive: Option<Circle>,
}

impl Layout {
    /// Its ships and its creatures.
    pub fn enemy_count(&self) -> usize {
        self.enemies.len() + self.creatures.len()
    }

    /// Fades a body's outward speed across the soft edge, so that nothing leaves the system.
    pub(crate) fn hold_inside(&self, body: &mut Body, soft_edge: f32) {
        let depth = (body.position.length() - self.radius) / soft_edge;
        if depth > 0.0 {
            let outward = body.position.normalize_or_zero();
            // The allowance turns negative past the middle of the edge, which eases the body back.
            let allowed = (1.0 - 2.0 * depth) * soft_edge * 2.0;
            body.velocity -= outward * (body.velocity.dot(outward) - allowed).max(0.0);
        }
    }
}
