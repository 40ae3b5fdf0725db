//! All that a fight remembers.

use suns_base::dice::Dice;
use suns_base::{Level, saved};

use super::{Creature, Hazard, MAX_SHOTS, Ships, Shot, Tallies};
use crate::content::{CombatContent, EnemyFactors, Rank};
use crate::event::{Events, FightEvent};
use crate::ship::{Origin, Ship, ShipId, Spawn, Status, Team};

/// More shots than a busy fight has, so that a steady tick allocates nothing.
const SHOT_ROOM: usize = 1024;
/// No ship is launched into a team that has this many, or a save could not hold them all.
const CROWDED: usize = 1000;

#[saved(Default)]
pub struct Fight {
    /// The level that its enemies and hazards are of.
    pub level: Level,
    /// What the difficulty and the modifiers make of them.
    pub factors: EnemyFactors,
    pub ships: Ships,
    /// Enemies that have yet to arrive, in their order. Each cluster is a wave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reserves: Vec<Reserve>,
    pub creatures: Vec<Creature>,
    pub shots: Vec<Shot>,
    pub hazards: Vec<Hazard>,
    /// The health that a horde has lost towards its next kill for reactions, in Normals.
    pub(crate) horde_losses: f32,
    /// By and to the ships that are flown by hand.
    #[serde(skip)]
    #[walk(skip)]
    pub dealt: Tallies,
    #[serde(skip)]
    #[walk(skip)]
    pub taken: Tallies,
    last_ship: ShipId,
}

/// One of the layout's enemies, before it has arrived.
#[saved]
pub struct Reserve {
    /// Its index in the layout.
    pub place: usize,
    pub spawn: Spawn,
}

impl Fight {
    pub fn new(level: Level, factors: EnemyFactors) -> Self {
        Self { level, factors, ..Self::default() }
    }

    /// Takes everything out. Ids are not used again.
    pub fn clear(&mut self) {
        let shots = Vec::with_capacity(SHOT_ROOM);
        *self = Self { last_ship: self.last_ship, shots, ..Self::new(self.level, self.factors) };
    }

    /// It is never 0, which is left for whoever holds the fight.
    pub fn next_id(&mut self) -> ShipId {
        self.last_ship = ShipId(self.last_ship.0.wrapping_add(1).max(1));
        self.last_ship
    }

    /// Adds a sleeping enemy.
    pub fn add_enemy(
        &mut self,
        content: &CombatContent,
        origin: Origin,
        spawn: Spawn,
    ) -> &mut Ship {
        self.add_role(content, Team::Hostile, origin, spawn)
    }

    /// Adds a sleeping ship of an enemy's kind to any team.
    pub fn add_role(
        &mut self,
        content: &CombatContent,
        team: Team,
        origin: Origin,
        spawn: Spawn,
    ) -> &mut Ship {
        let id = self.next_id();
        self.ships.add(Ship {
            team,
            origin,
            ..Ship::enemy(content, self.level, self.factors, id, spawn)
        })
    }

    /// Brings in a ship that is awake from the start.
    pub fn summon(
        &mut self,
        content: &CombatContent,
        team: Team,
        origin: Origin,
        spawn: Spawn,
        events: &mut dyn Events,
    ) -> &mut Ship {
        events.announce(FightEvent::Summoned { at: spawn.position });
        let ship = self.add_role(content, team, origin, spawn);
        ship.awake = true;
        ship
    }

    pub fn launch(&mut self, shot: Shot) {
        if self.shots.len() < MAX_SHOTS {
            self.shots.push(shot);
        }
    }

    /// How many more ships can be launched into `team`.
    pub(crate) fn room_in(&self, team: Team) -> usize {
        CROWDED.saturating_sub(self.ships[team].len())
    }

    /// The cluster of each enemy that stands before a clear.
    pub fn clusters_left(&self) -> impl Iterator<Item = usize> {
        let nests = self.creatures.iter().filter_map(|creature| creature.nest);
        let waves = self.reserves.iter().map(|reserve| reserve.spawn.cluster);
        self.ships
            .enemies()
            .filter_map(Ship::cluster)
            .chain(nests.map(|nest| nest.cluster))
            .chain(waves)
    }

    /// Whether all that stands before a clear has yet to come.
    pub fn has_only_reserves(&self) -> bool {
        self.clusters_left().count() == self.reserves.len()
    }

    /// Whether a boss stands before a clear.
    pub fn has_boss(&self) -> bool {
        self.ships.enemies().any(|ship| ship.bars_clear() && ship.rank() == Rank::Boss)
            || self.reserves.iter().any(|reserve| reserve.spawn.rank == Rank::Boss)
    }

    /// Wakes every enemy that stands before a clear, and shakes it.
    pub fn rout(&mut self, content: &CombatContent, dice: &mut Dice) {
        let shaken = Status::of(&content.tactics.rout, 0.0, None);
        for ship in self.ships.enemies_mut().filter(|ship| ship.bars_clear()) {
            ship.wake(dice);
            ship.take_status(shaken);
        }
        for creature in self.creatures.iter_mut().filter(|creature| creature.nest.is_some()) {
            creature.awake = true;
            creature.statuses.add(shaken);
        }
    }

    /// Whether an enemy or a creature is awake.
    pub fn is_on(&self) -> bool {
        self.ships.enemies().any(|ship| ship.awake)
            || self.creatures.iter().any(|creature| creature.awake)
    }

    /// A Normal's hull and shield together.
    pub fn normal_health(&self, content: &CombatContent) -> f32 {
        content.threat.health.at(self.level) * self.factors.health
    }

    /// A Normal's damage a second.
    pub fn normal_damage(&self, content: &CombatContent) -> f32 {
        content.threat.damage.at(self.level) * self.factors.damage
    }

    pub(crate) fn wake_cluster(&mut self, cluster: usize, dice: &mut Dice) {
        for ship in self.ships.enemies_mut().filter(|ship| !ship.awake) {
            if ship.role().is_some_and(|role| role.spawn.cluster == cluster) {
                ship.wake(dice);
            }
        }
        for creature in &mut self.creatures {
            creature.awake |= creature.nest.is_some_and(|nest| nest.cluster == cluster);
        }
    }
}
