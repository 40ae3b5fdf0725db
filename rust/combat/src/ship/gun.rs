//! A gun is a fitted weapon: its numbers with every bonus applied, and the state of its trigger
//! and its magazine. A magazine reloads by itself when empty, or sooner at the player's word.

use glam::Vec2;
use suns_base::content::{Blend as _, Key};
use suns_base::{TICK, factor, saved};

use super::{Energy, ShipId};
use crate::content::{CombatContent, Delivery, Drones, InUse, Magazine, Powers, Stat, WeaponDef};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GunSpec {
    pub weapon: Key<WeaponDef>,
    pub damage: f32,
    pub rate: f32,
    pub range: f32,
    /// For one shot.
    pub energy: f32,
    pub spin_up: f32,
    /// The factor on a bolt's speed and on a beam's ramp.
    pub haste: f32,
    pub magazine: Option<Magazine>,
    pub pierce: u8,
    pub ricochet: u8,
    /// Degrees a second that its bolts turn, on top of the weapon's own homing.
    pub seek: f32,
    /// The hits that one shot can come to: a pattern's count, or all that a drone fires.
    pub hits: f32,
}

impl GunSpec {
    /// A weapon in `slot` of a ship with `powers`. `damage` is one hit's, and `cost` the factor on
    /// its energy, both before any bonus.
    pub fn new(
        content: &CombatContent,
        key: Key<WeaponDef>,
        slot: Option<u8>,
        damage: f32,
        cost: f32,
        powers: &Powers,
    ) -> Self {
        let weapon = &content.weapons[key];
        let used = InUse { weapon, slot };
        let total = |stat| powers.for_weapon(stat, used) + weapon.powers.for_weapon(stat, used);
        let bonus = |stat| factor(total(stat));
        let (rate, count) =
            (weapon.rate * bonus(Stat::FireRatePct).max(0.1), f32::from(weapon.spread().0));
        Self {
            weapon: key,
            damage: damage * bonus(Stat::DamagePct),
            rate,
            range: weapon.range * bonus(Stat::RangePct),
            energy: weapon.energy * (cost * bonus(Stat::EnergyCostPct)),
            spin_up: weapon.spin_up,
            haste: bonus(Stat::ShotSpeedPct).max(0.1),
            magazine: weapon.magazine,
            pierce: total(Stat::Pierce) as u8,
            ricochet: total(Stat::Ricochet) as u8,
            seek: total(Stat::Seek),
            hits: match weapon.delivery {
                Delivery::Bolt(_) | Delivery::Arc { .. } => count,
                Delivery::Beam { .. } => 1.0,
                Delivery::Deploy(Drones { weapon, limit, seconds, .. }) => {
                    content.weapons[weapon].rate
                        * (count * seconds).min(f32::from(limit.get()) / rate)
                }
            },
        }
    }

    /// Shots a second with the trigger held, reloads included.
    pub fn sustained_rate(&self) -> f32 {
        self.magazine.map_or(self.rate, |magazine| magazine.sustained(self.rate))
    }

    pub fn damage_a_second(&self) -> f32 {
        self.damage * self.hits * self.sustained_rate()
    }

    pub fn energy_a_second(&self) -> f32 {
        self.energy * self.sustained_rate()
    }
}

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
    /// The ship that a beam is ramping up on, and how far it has got, from 0 to 1.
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
        let Some(ramp) = content.weapons[spec.weapon].ramp else { return 1.0 };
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
        let cost = spec.energy * tempo.drain / tempo.fire_rate;
        // A gun that needs no energy neither minds a lock nor lifts one.
        let free = spec.energy == 0.0;
        if tempo.quick_unlock && !free && cost <= energy.charge.current {
            energy.locked = false;
        }
        self.starved &= held;
        self.run_reload();
        let driven = held && (free || !energy.locked) && !self.is_reloading();
        let spin_step = if spec.spin_up > 0.0 { TICK / spec.spin_up } else { 1.0 };
        self.spin = (self.spin + if driven { spin_step } else { -spin_step }).clamp(0.0, 1.0);

        let waited = self.cooldown > 0.0;
        self.cooldown = if waited { self.cooldown - TICK } else { 0.0 };
        if !driven {
            Pull::Idle
        } else if self.spin < 1.0 || self.cooldown > 0.0 {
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
