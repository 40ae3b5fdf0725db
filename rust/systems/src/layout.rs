//! Where everything in a system stands. The star is at the origin. It and the planets lie below
//! the plane of flight, so only rocks are solid.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::geometry::Circle;
use suns_base::{Level, saved};
use suns_combat::content::{CreatureDef, Faction};
use suns_combat::fight::Hazard;
use suns_combat::ship::Spawn;
use suns_combat::space::Rocks;

use crate::content::{FindDef, GoalDef, Modifier, Region, RouteDef, SystemContent};

#[saved(Copy)]
pub struct Planet {
    pub disc: Circle,
    /// Picks its look, and nothing else.
    pub look_seed: u32,
}

/// What a wormhole leads to. A system from before there was a choice has none of these.
#[saved(Copy, Default)]
#[serde(default)]
pub struct Plan {
    pub goal: Option<Key<GoalDef>>,
    /// With none, the system has enemies of every faction.
    pub faction: Option<Key<Faction>>,
    pub rival: Option<Key<Faction>>,
    /// A system that has only one way in has none.
    pub route: Option<Key<RouteDef>>,
}

impl Plan {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// How a system's goal has arranged its enemies.
#[saved(Default)]
#[serde(default)]
pub struct Staging {
    pub site: Option<Vec2>,
    /// The index of the enemy to destroy.
    pub quarry: Option<usize>,
    /// The clusters that arrive later, in their order.
    pub waves: Vec<usize>,
    /// The clusters of the rival faction.
    pub rivals: Vec<usize>,
}

#[saved]
pub struct Layout {
    pub level: Level,
    pub region: Key<Region>,
    pub modifiers: Vec<Key<Modifier>>,
    #[serde(default)]
    pub plan: Plan,
    #[serde(default)]
    pub staging: Staging,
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
    #[serde(default)]
    pub props: Vec<Spawn>,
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
