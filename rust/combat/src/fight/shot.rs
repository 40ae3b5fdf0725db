//! One shot, and whose it is.

use glam::Vec2;
use suns_base::content::{Key, bounded};
use suns_base::geometry::{direction, settled, turned};
use suns_base::{TICK, saved};

use crate::content::{CombatContent, Path, WeaponDef};
use crate::ship::{GunSpec, Owner, ShipId};

/// While this many shots are in flight, no new one is launched.
pub const MAX_SHOTS: usize = 20_000;
/// The longest that a returning shot chases its ship.
pub(crate) const RETURN_SECONDS: f32 = 3.0;

#[saved(Copy)]
pub struct Shot {
    pub weapon: Key<WeaponDef>,
    pub owner: Owner,
    /// Where it set out from, or the centre of its orbit.
    // A shot may fly further than any ship.
    #[walk(skip)]
    pub origin: Vec2,
    #[walk(skip)]
    pub position: Vec2,
    #[walk(skip)]
    pub velocity: Vec2,
    pub damage: f32,
    pub age: f32,
    pub seconds_left: f32,
    pub pierce: u8,
    pub ricochet: u8,
    /// Degrees a second that it turns, on top of its weapon's homing.
    #[serde(default)]
    pub seek: f32,
    /// The factor on the radius of its blast, its field or its orbit.
    #[serde(default = "bounded::one")]
    pub area: f32,
    /// The ship that it has just struck, and now ignores.
    pub passed: Option<ShipId>,
}

impl Shot {
    pub fn new(
        content: &CombatContent,
        key: Key<WeaponDef>,
        owner: Owner,
        from: Vec2,
        course: Vec2,
        damage: f32,
    ) -> Self {
        let weapon = &content.weapons[key];
        // Any other weapon that is used as a bolt crosses its range in one tick.
        let speed = weapon.speed().unwrap_or(weapon.range / TICK);
        Self {
            weapon: key,
            owner,
            origin: from,
            position: from,
            velocity: course * speed,
            damage,
            age: 0.0,
            seconds_left: weapon.mine.map_or(weapon.range / speed, |mine| mine.seconds),
            pierce: 0,
            ricochet: 0,
            seek: 0.0,
            area: 1.0,
            passed: None,
        }
    }

    /// Gives a new shot the bonuses of `spec`. A lob comes down after `reach` pixels at most.
    #[must_use]
    pub(crate) fn fired_by(self, weapon: &WeaponDef, spec: &GunSpec, reach: f32) -> Self {
        let GunSpec { range, haste, pierce, ricochet, seek, area, .. } = *spec;
        let to_fly = |distance: f32| self.seconds_left * distance / weapon.range / haste;
        let (seconds_left, area) = match weapon.path() {
            Path::Straight => (to_fly(range), area),
            Path::Lob => (to_fly(range.min(reach)), area),
            Path::Return => (to_fly(range) + RETURN_SECONDS, area),
            Path::Orbit { seconds } => (seconds, range / weapon.range),
        };
        Self { velocity: self.velocity * haste, seconds_left, pierce, ricochet, seek, area, ..self }
    }

    pub fn is_hostile(&self) -> bool {
        self.owner.team.is_enemy()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.seconds_left <= 0.0
    }

    pub fn course(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::X)
    }

    /// Ages it by a tick, and returns for how much of the tick it flies.
    pub(crate) fn wear(&mut self, weapon: &WeaponDef) -> f32 {
        if let Some(mine) = weapon.mine {
            self.velocity = settled(self.velocity * (1.0 - mine.drag * TICK).max(0.0));
        }
        let seconds = self.seconds_left.min(TICK);
        self.age += TICK;
        self.seconds_left -= TICK;
        seconds
    }

    pub(crate) fn turn_towards(&mut self, target: Vec2, degrees: f32) {
        let course = turned(self.course(), direction(self.position, target), degrees.to_radians());
        self.velocity = course * self.velocity.length();
    }
}
