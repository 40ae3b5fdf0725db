//! Hull, shield and energy. The shield takes damage before the hull and recharges after a spell
//! without hits; energy that runs out locks the guns until some has come back.

use suns_base::{TICK, saved};

use super::Loadout;

/// An amount between nothing and a capacity.
#[saved(Copy, Default)]
pub struct Pool {
    pub current: f32,
    pub capacity: f32,
}

impl Pool {
    pub fn full(capacity: f32) -> Self {
        Self { current: capacity, capacity }
    }

    pub fn share(self) -> f32 {
        if self.capacity > 0.0 { self.current / self.capacity } else { 0.0 }
    }

    pub fn is_empty(self) -> bool {
        self.current <= 0.0
    }

    pub fn is_full(self) -> bool {
        self.current >= self.capacity
    }

    /// Takes up to `amount` and returns what was taken.
    pub fn drain(&mut self, amount: f32) -> f32 {
        let taken = amount.max(0.0).min(self.current);
        self.current -= taken;
        taken
    }

    pub fn restore(&mut self, amount: f32) {
        self.current = (self.current + amount.max(0.0)).min(self.capacity);
    }

    pub fn restore_share(&mut self, share: f32) {
        self.restore(self.capacity * share);
    }

    /// Changes the capacity without ever raising the amount held.
    pub fn resize(&mut self, capacity: f32) {
        *self = Self { current: self.current.min(capacity), capacity };
    }
}

#[saved(Copy, Default)]
pub struct Shield {
    pub charge: Pool,
    /// Seconds since the last hit.
    pub quiet_for: f32,
}

/// What one hit did to a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    pub to_shield: f32,
    pub to_hull: f32,
    pub broke_shield: bool,
}

impl Shield {
    pub fn full(capacity: f32) -> Self {
        Self { charge: Pool::full(capacity), quiet_for: 0.0 }
    }

    /// Absorbs what it can of `damage`; the rest reaches `hull`, times `hull_factor`.
    pub fn cover(&mut self, hull: &mut Pool, damage: f32, hull_factor: f32) -> Wound {
        self.quiet_for = 0.0;
        let to_shield = self.charge.drain(damage);
        let to_hull = hull.drain((damage - to_shield) * hull_factor);
        Wound { to_shield, to_hull, broke_shield: to_shield > 0.0 && self.charge.is_empty() }
    }

    /// Empties the shield, and says whether it held anything.
    pub fn strip(&mut self) -> bool {
        self.quiet_for = 0.0;
        self.charge.drain(f32::MAX) > 0.0
    }

    pub fn tick(&mut self, delay: f32, regen: f32) {
        self.quiet_for += TICK;
        if self.quiet_for >= delay {
            self.charge.restore(regen * TICK);
        }
    }
}

#[saved(Copy, Default)]
pub struct Energy {
    pub charge: Pool,
    pub locked: bool,
}

impl Energy {
    pub fn can_pay(&self, cost: f32) -> bool {
        !self.locked && cost <= self.charge.current
    }

    /// Pays `cost` whole, or pays nothing and locks.
    pub fn pay(&mut self, cost: f32) -> bool {
        self.locked = !self.can_pay(cost);
        if !self.locked {
            self.charge.drain(cost);
        }
        !self.locked
    }

    pub fn tick(&mut self, regen: f32, unlock_share: f32) {
        self.charge.restore(regen * TICK);
        self.locked &= self.charge.share() < unlock_share;
    }
}

#[saved(Copy, Default)]
pub struct Vitals {
    pub hull: Pool,
    pub shield: Shield,
    #[serde(default)]
    pub energy: Energy,
}

impl Vitals {
    pub fn full(loadout: &Loadout) -> Self {
        Self {
            hull: Pool::full(loadout.hull),
            shield: Shield::full(loadout.shield),
            energy: Energy { charge: Pool::full(loadout.energy), locked: false },
        }
    }

    /// Follows a change of gear, which never raises a current value.
    pub fn resize(&mut self, loadout: &Loadout) {
        self.hull.resize(loadout.hull);
        self.shield.charge.resize(loadout.shield);
        self.energy.charge.resize(loadout.energy);
    }

    /// Follows a new pilot level, whose extra capacity arrives filled.
    pub fn grow(&mut self, loadout: &Loadout) {
        let before = *self;
        self.resize(loadout);
        self.hull.restore(loadout.hull - before.hull.capacity);
        self.shield.charge.restore(loadout.shield - before.shield.charge.capacity);
        self.energy.charge.restore(loadout.energy - before.energy.charge.capacity);
    }

    /// One tick of regeneration, with a factor on the shield's and on the energy's.
    pub fn recharge(&mut self, loadout: &Loadout, shield: f32, energy: f32) {
        self.shield.tick(loadout.shield_delay, loadout.shield_regen * shield);
        self.energy.tick(loadout.energy_regen * energy, loadout.unlock_share);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_beyond_the_charge_reaches_the_hull() {
        let (mut shield, mut hull) = (Shield::full(10.0), Pool::full(100.0));
        let wound = shield.cover(&mut hull, 30.0, 0.5);
        assert_eq!(wound, Wound { to_shield: 10.0, to_hull: 10.0, broke_shield: true });
        assert_eq!(hull.current, 90.0);
    }

    #[test]
    fn an_unaffordable_cost_is_unpaid_and_locks_until_the_share_is_back() {
        let mut energy = Energy { charge: Pool { current: 3.0, capacity: 100.0 }, locked: false };
        assert!(!energy.pay(4.0));
        assert_eq!(energy.charge.current, 3.0);
        energy.tick(21.0 / TICK, 0.25);
        assert!(!energy.pay(4.0));
        energy.tick(2.0 / TICK, 0.25);
        assert!(energy.pay(4.0));
    }
}
