//! A weapon's numbers on one ship, with every bonus applied.

use suns_base::content::Key;
use suns_base::factor;

use crate::content::{
    Charge, CombatContent, Delivery, Drones, InUse, Magazine, Path, Powers, Stat, WeaponDef,
};

/// A shot has so many copies at most.
const MOST_COPIES: u8 = 8;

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
    pub charge: Option<Charge>,
    pub pierce: u8,
    pub ricochet: u8,
    /// Degrees a second that its bolts turn, on top of the weapon's own homing.
    pub seek: f32,
    /// The factor on the radius of its blast or its field.
    pub area: f32,
    /// The times that its pattern is fired at once.
    pub copies: u8,
    /// The most that a bay keeps out.
    pub drones: u8,
    /// The plain hits that one shot can come to: a pattern's count, a full charge, or all that a
    /// drone fires.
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
        let used = InUse { weapon: &content.weapons[key], slot };
        Self::with(content, key, slot, damage, cost, |stat| powers.for_weapon(stat, used))
    }

    /// What an effect launches is no gun. Of the whole ship's bonuses it gets only those to
    /// seeking, area and drones, besides those that are limited to its tags.
    pub(crate) fn launched(
        content: &CombatContent,
        key: Key<WeaponDef>,
        damage: f32,
        powers: &Powers,
    ) -> Self {
        let used = InUse { weapon: &content.weapons[key], slot: None };
        Self::with(content, key, None, damage, 0.0, |stat| match stat {
            Stat::Seek | Stat::AreaPct | Stat::Drones => powers.for_weapon(stat, used),
            _ => powers.limited_to(stat, used),
        })
    }

    fn with(
        content: &CombatContent,
        key: Key<WeaponDef>,
        slot: Option<u8>,
        damage: f32,
        cost: f32,
        of_ship: impl Fn(Stat) -> f32,
    ) -> Self {
        let weapon = &content.weapons[key];
        let total = |stat| of_ship(stat) + weapon.powers.for_weapon(stat, InUse { weapon, slot });
        let bonus = |stat| factor(total(stat));
        let (pace, area) = (bonus(Stat::FireRatePct).max(0.1), bonus(Stat::AreaPct));
        let orbit = if matches!(weapon.path(), Path::Orbit { .. }) { area } else { 1.0 };
        let copies = 1 + (total(Stat::Shots) as u8).min(MOST_COPIES - 1);
        let (rate, count) = (weapon.rate * pace, f32::from(weapon.spread().0) * f32::from(copies));
        let (drones, hits) = match weapon.delivery {
            Delivery::Bolt(_) | Delivery::Arc { .. } => (0, count),
            Delivery::Beam { .. } => (0, 1.0),
            Delivery::Deploy(Drones { weapon, limit, seconds, .. }) => {
                let limit = limit.get().saturating_add(total(Stat::Drones) as u8);
                let seconds_out = (count * seconds).min(f32::from(limit) / rate);
                (limit, content.weapons[weapon].rate * seconds_out)
            }
        };
        let charge = weapon.charge.filter(|_| !weapon.is_beam());
        Self {
            weapon: key,
            damage: damage * bonus(Stat::DamagePct),
            rate,
            range: weapon.range * bonus(Stat::RangePct) * orbit,
            energy: weapon.energy * (cost * bonus(Stat::EnergyCostPct)),
            spin_up: weapon.spin_up,
            haste: bonus(Stat::ShotSpeedPct).max(0.1),
            magazine: weapon.magazine,
            charge: charge.map(|charge| Charge { seconds: charge.seconds / pace, ..charge }),
            pierce: total(Stat::Pierce) as u8,
            ricochet: total(Stat::Ricochet) as u8,
            seek: total(Stat::Seek),
            area,
            copies,
            drones,
            hits: hits * charge.map_or(1.0, |charge| charge.factor),
        }
    }

    /// Shots a second, with full charges and reloads.
    pub fn sustained_rate(&self) -> f32 {
        let rate = self.charge.map_or(self.rate, |charge| 1.0 / (1.0 / self.rate + charge.seconds));
        self.magazine.map_or(rate, |magazine| magazine.sustained(rate))
    }

    pub fn damage_a_second(&self) -> f32 {
        self.damage * self.hits * self.sustained_rate()
    }

    pub fn energy_a_second(&self) -> f32 {
        self.energy * self.sustained_rate()
    }
}
