//! The state of a fitted weapon's trigger and magazine. A magazine reloads by itself when empty, or
//! sooner at the player's word.

use glam::Vec2;
use suns_base::content::{Blend as _, Key};
use suns_base::{TICK, saved};

use super::{Energy, GunSpec, Ship, ShipId, Situation, StatusRule};
use crate::content::{Charge, CombatContent, InUse, Magazine, Stat, WeaponDef};

/// A passing change to how guns fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempo {
    pub fire_rate: f32,
    /// The factor on energy spent a second.
    pub drain: f32,
    /// An energy lock lifts as soon as one shot can be paid for.
    pub quick_unlock: bool,
}

impl Tempo {
    pub const STEADY: Self = Self { fire_rate: 1.0, drain: 1.0, quick_unlock: false };

    /// The energy for one shot.
    pub fn cost(self, spec: &GunSpec) -> f32 {
        spec.energy * self.drain / self.fire_rate
    }
}

impl Ship {
    /// That of `weapon` in `slot` just now.
    pub fn tempo(&self, weapon: &WeaponDef, slot: usize) -> Tempo {
        let used = InUse { weapon, slot: Some(slot as u8) };
        let situation = Situation { weapon: Some(used), ..self.situation() };
        Tempo {
            fire_rate: situation.factor(Stat::FireRatePct).max(0.1),
            drain: situation.factor(Stat::EnergyCostPct),
            quick_unlock: self.statuses.has_rule(StatusRule::QuickUnlock),
        }
    }
}

/// A beam that is shining now.
#[saved(Copy)]
pub struct Beam {
    pub weapon: Key<WeaponDef>,
    #[walk(skip)]
    pub from: Vec2,
    #[walk(skip)]
    pub to: Vec2,
    /// It ends on something, and not in empty space.
    pub hitting: bool,
}

/// What came of one tick of a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pull {
    /// Released, reloading, or locked for want of energy.
    Idle,
    /// Spinning up, or between shots.
    Waiting,
    Fired,
    /// The shot could not be paid for, and energy has just locked.
    Starved,
}

#[saved(Copy, Default)]
#[serde(default)]
pub struct Gun {
    /// Seconds to the next shot. Its remainder carries over, so that the rate is exact.
    pub cooldown: f32,
    /// From 0 (still) to 1 (ready to fire).
    pub spin: f32,
    /// From 0 to 1, and the seconds for which it has been held at 1.
    pub charge: f32,
    pub held_full: f32,
    /// The ship that a beam last struck, and how far it has ramped up on it, from 0 to 1.
    pub focus: Option<ShipId>,
    pub heat: f32,
    pub beam: Option<Beam>,
    /// It has run out of energy, and has been neither fired nor released since.
    pub starved: bool,
    /// Rounds gone from its magazine.
    pub spent: u8,
    /// Seconds until its magazine is full again; 0 unless it is reloading.
    pub reload_in: f32,
}

impl Gun {
    /// Heats a beam on the ship that it has `struck`, and returns the factor on its damage.
    pub(crate) fn ramp_up(
        &mut self,
        content: &CombatContent,
        spec: &GunSpec,
        struck: Option<ShipId>,
    ) -> f32 {
        let Some(ramp) = content.weapons[spec.weapon].ramp else {
            self.focus = struck;
            return 1.0;
        };
        match struck {
            // Heat fades slowly, so that a slip of the hand or an energy lock does not lose all of it.
            None => self.heat = (self.heat - TICK / ramp.cooling).max(0.0),
            _ if struck == self.focus => {
                self.heat = (self.heat + TICK / ramp.seconds * spec.haste).min(1.0)
            }
            _ => (self.focus, self.heat) = (struck, 0.0),
        }
        1.0.blend(ramp.factor, self.heat)
    }

    pub fn pull(&mut self, held: bool, spec: &GunSpec, tempo: Tempo, energy: &mut Energy) -> Pull {
        let cost = tempo.cost(spec);
        // A gun that needs no energy neither minds a lock nor lifts one.
        let free = spec.energy == 0.0;
        if tempo.quick_unlock && !free && cost <= energy.charge.current {
            energy.locked = false;
        }
        self.starved &= held;
        self.run_reload();
        let driven =
            (held || self.charge > 0.0) && (free || !energy.locked) && !self.is_reloading();
        let spin_step = if spec.spin_up > 0.0 { TICK / spec.spin_up } else { 1.0 };
        self.spin = (self.spin + if driven { spin_step } else { -spin_step }).clamp(0.0, 1.0);

        let waited = self.cooldown > 0.0;
        self.cooldown = if waited { self.cooldown - TICK } else { 0.0 };
        if !driven {
            Pull::Idle
        } else if self.spin < 1.0
            || self.cooldown > 0.0
            || spec.charge.is_some_and(|charge| held && self.charges(charge, tempo))
        {
            Pull::Waiting
        } else if free || energy.pay(cost) {
            self.cooldown += 1.0 / (spec.rate * tempo.fire_rate);
            self.starved = false;
            if let Some(magazine) = spec.magazine {
                self.spent = self.spent.saturating_add(1);
                if self.spent >= magazine.rounds.get() {
                    self.reload_in = magazine.reload;
                }
            }
            Pull::Fired
        } else if std::mem::replace(&mut self.starved, true) {
            // A lock can lift before a dear shot is affordable; that is still the same shortage.
            Pull::Idle
        } else {
            Pull::Starved
        }
    }

    /// Charges for a tick, unless it has been full for as long as it can be.
    fn charges(&mut self, charge: Charge, tempo: Tempo) -> bool {
        self.held_full += if self.charge >= 1.0 { TICK } else { 0.0 };
        self.charge = (self.charge + TICK * tempo.fire_rate / charge.seconds).min(1.0);
        self.held_full <= charge.hold
    }

    /// Spends its charge, and returns the factor on the shot's damage.
    pub(crate) fn discharge(&mut self, spec: &GunSpec) -> f32 {
        let factor = spec.charge.map_or(1.0, |charge| 1.0.blend(charge.factor, self.charge));
        (self.charge, self.held_full) = (0.0, 0.0);
        factor
    }

    /// `None` for a gun that has no magazine.
    pub fn rounds_left(&self, spec: &GunSpec) -> Option<u8> {
        Some(spec.magazine?.rounds.get().saturating_sub(self.spent))
    }

    pub fn is_reloading(&self) -> bool {
        self.reload_in > 0.0
    }

    fn run_reload(&mut self) {
        if self.is_reloading() {
            self.reload_in -= TICK;
            // To the nearest tick, whichever way the sum has been rounded.
            if self.reload_in < TICK / 2.0 {
                (self.spent, self.reload_in) = (0, 0.0);
            }
        }
    }

    /// Begins to reload, unless it is full or has begun already.
    pub(crate) fn reload(&mut self, magazine: Magazine) -> bool {
        let begins = self.spent > 0 && !self.is_reloading();
        if begins {
            self.reload_in = magazine.reload;
        }
        begins
    }
}
