//! A gun is a fitted weapon: its numbers with every bonus applied, and the state of its trigger.

use serde::{Deserialize, Serialize};

use super::{Beam, Magazine, WeaponDef};
use crate::content::Key;
use crate::items::{Item, ItemKind};
use crate::powers::{Bonuses, Stat};
use crate::ship::{Energy, ShipId};
use crate::{Content, TICK, factor};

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
}

impl GunSpec {
    /// What `item` does on a ship with `bonuses`, if it is a weapon.
    pub fn of(content: &Content, item: &Item, bonuses: &Bonuses) -> Option<Self> {
        let ItemKind::Weapon(key) = item.kind else {
            return None;
        };
        let weapon = &content.weapons[key];
        let bonus = |stat| factor(bonuses[stat]);
        let cost = content.ship.cost_factor(content, item.level) * bonus(Stat::EnergyCostPct);
        Some(Self {
            weapon: key,
            damage: item.main(content) * bonus(Stat::DamagePct),
            rate: weapon.rate * bonus(Stat::FireRatePct).max(0.1),
            range: weapon.range * bonus(Stat::RangePct),
            energy: weapon.energy * cost,
            spin_up: weapon.spin_up,
            haste: bonus(Stat::ShotSpeedPct).max(0.1),
            magazine: weapon.magazine,
        })
    }

    /// Shots a second with the trigger held, reloads included.
    pub fn sustained_rate(&self) -> f32 {
        self.magazine.map_or(self.rate, |magazine| magazine.sustained(self.rate))
    }

    pub fn damage_a_second(&self) -> f32 {
        self.damage * self.sustained_rate()
    }

    pub fn energy_a_second(&self) -> f32 {
        self.energy * self.sustained_rate()
    }
}

/// A passing change to how guns fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    #[serde(default)]
    pub spent: u8,
    /// Seconds until its magazine is full again; 0 unless it is reloading.
    #[serde(default)]
    pub reload_in: f32,
}

impl Gun {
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
                self.spend_round(magazine);
            }
            Pull::Fired
        } else if std::mem::replace(&mut self.starved, true) {
            // A lock can lift before a dear shot is affordable; that is still the same shortage.
            Pull::Idle
        } else {
            Pull::Starved
        }
    }
}
