//! One shot, and whose it is.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::WeaponDef;
use crate::content::Key;
use crate::game::Culprit;
use crate::geometry::{direction, settled, turned};
use crate::ship::ShipId;
use crate::{Content, TICK};

/// While this many shots are in flight, no new one is launched.
pub const MAX_SHOTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// From one of the player's guns.
    Player,
    /// From a perk. It never splits or chains, which bounds a cascade.
    Fragment,
    Hostile(Assailant),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assailant {
    pub culprit: Culprit,
    /// Energy taken from the player for each point of damage.
    pub siphon: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub weapon: Key<WeaponDef>,
    pub side: Side,
    pub origin: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub damage: f32,
    pub age: f32,
    pub seconds_left: f32,
    pub pierce: u8,
    pub ricochet: u8,
    /// The ship that it has just struck, and now ignores.
    pub passed: Option<ShipId>,
}

impl Shot {
    pub fn new(
        content: &Content,
        key: Key<WeaponDef>,
        side: Side,
        from: Vec2,
        course: Vec2,
        damage: f32,
    ) -> Self {
        let weapon = &content.weapons[key];
        // A beam weapon used as a bolt crosses its range in one tick.
        let speed = weapon.speed().unwrap_or(weapon.range / TICK);
        Self {
            weapon: key,
            side,
            origin: from,
            position: from,
            velocity: course * speed,
            damage,
            age: 0.0,
            seconds_left: weapon.mine.map_or(weapon.range / speed, |mine| mine.seconds),
            pierce: 0,
            ricochet: 0,
            passed: None,
        }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.side, Side::Hostile(_))
    }

    pub(super) fn is_spent(&self) -> bool {
        self.seconds_left <= 0.0
    }

    pub fn course(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::X)
    }

    /// Ages it by a tick, and returns for how much of the tick it flies.
    pub(super) fn wear(&mut self, weapon: &WeaponDef) -> f32 {
        if let Some(mine) = weapon.mine {
            self.velocity = settled(self.velocity * (1.0 - mine.drag * TICK).max(0.0));
        }
        let seconds = self.seconds_left.min(TICK);
        self.age += TICK;
        self.seconds_left -= TICK;
        seconds
    }

    pub(super) fn turn_towards(&mut self, target: Vec2, degrees: f32) {
        let course = turned(self.course(), direction(self.position, target), degrees.to_radians());
        self.velocity = course * self.velocity.length();
    }
}
