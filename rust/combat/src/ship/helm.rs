//! What steers a ship.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::saved;

use super::{Culprit, Role, ShipId};
use crate::content::{WEAPON_SLOTS, WeaponDef};

/// What a ship is being told to do. A player's hands hold it, or the ship's helm sets it each tick.
#[saved(Copy, Default)]
pub struct Controls {
    /// In world directions, up to length 1, or 2 in an enemy's charge.
    pub thrust: Vec2,
    /// From the ship to what it aims at.
    pub aim: Vec2,
    pub fire: [bool; WEAPON_SLOTS],
}

#[saved]
pub enum Helm {
    /// Its controls are set from outside.
    Manual(Manual),
    /// It fights as its kind of enemy does.
    Role(Role),
    /// It flies with another ship.
    Escort(Escort),
    /// It never moves.
    Fixed,
}

#[saved(Copy, Default)]
#[serde(default)]
pub struct Manual {
    /// How far the ship has got towards cruise speed, from 0 to 1.
    pub cruise: f32,
    pub score: Score,
}

/// What shields and hulls have lost, so without overkill, since it was last taken.
#[saved(Copy, Default)]
pub struct Score {
    /// By the ship and its escorts.
    pub dealt: f64,
    pub hardest: f32,
    pub taken: f64,
}

/// A wingman or a drone.
#[saved(Copy)]
pub struct Escort {
    pub leader: ShipId,
    pub kit: EscortKit,
    pub duty: Duty,
}

#[saved(Copy)]
pub enum Duty {
    Wingman,
    Drone(Drone),
}

impl Escort {
    pub fn drone(&self) -> Option<Drone> {
        if let Duty::Drone(drone) = self.duty { Some(drone) } else { None }
    }
}

/// What an escort is given to fight with.
#[saved(Copy)]
pub struct EscortKit {
    pub weapon: Key<WeaponDef>,
    /// Of one hit.
    pub damage: f32,
    /// The factor on its weapon's rate.
    pub fire_rate: f32,
    /// A multiple of its leader's top speed.
    pub speed: f32,
    /// How far from its leader it flies in formation.
    pub spacing: f32,
    /// It attacks what is awake this near to its leader.
    pub leash: f32,
    /// The share of its hull that it mends each second.
    pub mending: f32,
}

#[saved(Copy)]
pub struct Drone {
    /// The weapon that launched it.
    pub bay: Key<WeaponDef>,
    pub seconds_left: f32,
    /// Its carrier's.
    pub culprit: Option<Culprit>,
    /// Its hits count as its carrier's own.
    #[serde(default)]
    pub linked: bool,
}
