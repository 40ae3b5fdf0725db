//! The system that is being played. A death restarts its fight and keeps everything else.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Find, FindState, Hazard, Layout, Pickup, Shop, generate};
use crate::dice::{Dice, Stream};
use crate::enemies::{Enemy, Might, Origin, Spawn};
use crate::game::Progress;
use crate::hive::Hive;
use crate::ship::ShipId;
use crate::swarm::Creature;
use crate::weapons::{MAX_SHOTS, Shot};
use crate::{Content, Level};

/// More shots than a busy fight has, so that a steady tick allocates nothing.
const SHOT_ROOM: usize = 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    pub layout: Layout,
    /// What the difficulty and the modifiers make of its enemies.
    pub might: Might,
    pub enemies: Vec<Enemy>,
    #[serde(default)]
    pub creatures: Vec<Creature>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub hazards: Vec<Hazard>,
    pub finds: Vec<Find>,
    #[serde(default)]
    pub hive: Option<Hive>,
    pub shop: Shop,
    pub cleared: bool,
    pub wormhole_open: bool,
    /// Deaths before the clear.
    pub deaths: u32,
    last_ship: ShipId,
}

impl System {
    pub(crate) fn new(
        content: &Content,
        seed: u64,
        level: Level,
        difficulty: Might,
        progress: &mut Progress,
    ) -> Self {
        let layout = generate(content, seed, level);
        let modifiers = layout.modifiers.iter().map(|key| content.modifiers[*key].enemies);
        let mut finds = layout.finds.clone();
        for (index, find) in finds.iter_mut().enumerate() {
            if progress.finds_opened.contains(&(level, index)) {
                find.state = FindState::Spent;
            }
        }
        let mut system = Self {
            might: modifiers.fold(difficulty, |might, modifier| might * modifier),
            hive: layout
                .hive
                .map(|arena| Hive::dormant(arena, Dice::new(seed, Stream::Hive, level))),
            layout,
            enemies: Vec::new(),
            creatures: Vec::new(),
            shots: Vec::new(),
            pickups: Vec::new(),
            hazards: Vec::new(),
            finds,
            shop: Shop::new(content, seed, level, progress),
            cleared: false,
            wormhole_open: false,
            deaths: 0,
            last_ship: ShipId::PLAYER,
        };
        system.restart(content);
        system
    }

    /// Sets the fight up as it was on arrival. A clear is for good.
    pub(crate) fn restart(&mut self, content: &Content) {
        self.enemies.clear();
        self.creatures.clear();
        self.shots.clear();
        self.shots.reserve(SHOT_ROOM);
        self.hazards.clone_from(&self.layout.hazards);
        for find in self.finds.iter_mut().filter(|find| find.state != FindState::Spent) {
            find.state = FindState::Waiting { progress: 0.0 };
        }
        for pickup in &mut self.pickups {
            (pickup.held, pickup.velocity) = (false, Vec2::ZERO);
        }
        if let Some(hive) = &mut self.hive {
            hive.restart(content);
        }
        if !self.cleared {
            for (place, spawn) in self.layout.enemies.clone().into_iter().enumerate() {
                self.add_enemy(content, Origin::Layout(place), spawn);
            }
            self.settle_packs(content);
            self.lay_minefields(content);
        }
    }

    pub(crate) fn next_id(&mut self) -> ShipId {
        self.last_ship = ShipId(self.last_ship.0.wrapping_add(1).max(1));
        self.last_ship
    }

    pub fn add_enemy(&mut self, content: &Content, origin: Origin, spawn: Spawn) -> &mut Enemy {
        let id = self.next_id();
        let enemy = Enemy::new(content, self.layout.level, self.might, id, origin, spawn);
        self.enemies.push(enemy);
        self.enemies.last_mut().expect("one was just pushed")
    }

    pub fn launch(&mut self, shot: Shot) {
        if self.shots.len() < MAX_SHOTS {
            self.shots.push(shot);
        }
    }

    pub fn enemy(&self, id: ShipId) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// The enemies that stand between the player and a clear.
    pub fn enemies_left(&self) -> usize {
        self.clusters_left().count()
    }

    /// The cluster of each enemy that is left.
    pub(crate) fn clusters_left(&self) -> impl Iterator<Item = usize> {
        let ships = self.enemies.iter().filter(|enemy| enemy.bars_clear());
        let nests = self.creatures.iter().filter_map(|creature| creature.nest);
        ships.map(|ship| ship.spawn.cluster).chain(nests.map(|nest| nest.cluster))
    }

    /// Whether so few are left that they come to the player.
    pub(crate) fn has_only_stragglers(&self, content: &Content) -> bool {
        let left = self.enemies_left();
        left <= content.threat.stragglers.at(self.layout.level) as usize
            && left < self.layout.enemy_count()
    }

    /// Whether a ship or a creature is awake, or a Hive runs.
    pub fn is_fighting(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.awake)
            || self.creatures.iter().any(|creature| creature.awake)
            || self.arena().is_some()
    }

    /// Items still in space.
    pub fn loose_items(&self) -> usize {
        self.pickups.iter().filter(|pickup| pickup.loot.item().is_some()).count()
    }

    /// Whether nothing can hurt a ship at `point`.
    pub fn shelters(&self, point: Vec2) -> bool {
        self.cleared && self.layout.haven.contains(point)
    }

    pub(crate) fn allows_cruise(&self, point: Vec2) -> bool {
        let haven = self.layout.haven;
        let arriving = haven.grown(haven.radius).contains(point);
        self.cleared && self.enemies.is_empty() && !self.is_fighting() && !arriving
    }
}
