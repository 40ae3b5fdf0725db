//! Where everything in a system stands. The star is at the origin. It and the planets lie below
//! the plane of flight, so only rocks are solid.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::geometry::Circle;
use suns_base::{Level, saved};
use suns_combat::content::CreatureDef;
use suns_combat::fight::Hazard;
use suns_combat::ship::Spawn;
use suns_combat::space::Rocks;

use crate::content::{FindDef, Modifier, Region, SystemContent};

#[saved(Copy)]
pub struct Planet {
    pub disc: Circle,
    /// Picks its look, and nothing else.
    pub look_seed: u32,
}

#[saved]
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
    pub creatures: Vec<BroodMember>,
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
}

/// A creature as a system's layout plans it, in the place of a Normal.
#[saved(Copy)]
pub struct BroodMember {
    pub kind: Key<CreatureDef>,
    pub cluster: usize,
    pub position: Vec2,
}

#[saved(Copy)]
pub enum FindState {
    Waiting { progress: f32 },
    Ambushed,
    Spent,
}

#[saved(Copy)]
pub struct Find {
    pub kind: Key<FindDef>,
    pub position: Vec2,
    pub state: FindState,
}

impl Find {
    pub fn area(&self, content: &SystemContent) -> Circle {
        Circle::new(self.position, content.finds[self.kind].radius)
    }
}
