//! What a ship's gear, kind and grants add up to. It is worked out when one of those changes, and
//! never saved.

use suns_base::content::{Id, Key};
use suns_base::percent;

use super::{EscortKit, GunSpec};
use crate::content::{CombatContent, Effect, Handling, Powers, Stat, WEAPON_SLOTS, WeaponDef};

#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub hull: f32,
    pub shield: f32,
    pub energy: f32,
    /// Hull damage is divided by this.
    pub armour: f32,
    /// The factor on all damage that it takes.
    pub damage_taken: f32,
    /// The factor on how long a stun lasts and how much a status slows it.
    pub susceptibility: f32,
    pub shield_regen: f32,
    pub shield_delay: f32,
    pub energy_regen: f32,
    pub unlock_share: f32,
    pub speed: f32,
    pub pickup_range: f32,
    /// The damage that an effect's `hit` of 1 stands for.
    pub power: f32,
    pub powers: Powers,
    /// An enemy holds the weapon of its latest attack in the first slot.
    pub guns: [Option<GunSpec>; WEAPON_SLOTS],
    /// By module slot.
    pub abilities: Vec<Option<Ability>>,
    /// The seconds between its manoeuvres, if it has one.
    pub manoeuvre: Option<f32>,
    pub handling: Handling,
}

/// A fitted active Extension.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ability {
    pub id: Id,
    pub effect: Effect,
    pub roll: f32,
    pub energy: f32,
    pub cooldown: f32,
}

impl Default for Loadout {
    fn default() -> Self {
        Self {
            hull: 0.0,
            shield: 0.0,
            energy: 0.0,
            armour: 1.0,
            damage_taken: 1.0,
            susceptibility: 1.0,
            shield_regen: 0.0,
            shield_delay: 0.0,
            energy_regen: 0.0,
            unlock_share: 0.0,
            speed: 0.0,
            pickup_range: 0.0,
            power: 0.0,
            powers: Powers::default(),
            guns: Default::default(),
            abilities: Vec::new(),
            manoeuvre: None,
            handling: Handling::default(),
        }
    }
}

impl Loadout {
    /// Its total of a stat, without what is limited.
    pub fn bonus(&self, stat: Stat) -> f32 {
        self.powers.bonuses[stat]
    }

    pub(super) fn of_escort(content: &CombatContent, kit: &EscortKit) -> Self {
        let mut loadout = Self { power: kit.damage, ..Self::default() };
        loadout.powers.bonuses[Stat::HullRegenPct] = kit.mending * 100.0;
        loadout.powers.bonuses[Stat::FireRatePct] = percent(kit.fire_rate);
        loadout.mount(content, kit.weapon, kit.damage);
        loadout
    }

    /// Puts a weapon in the first slot of a ship that has no energy, and never spins up, charges or reloads.
    pub(crate) fn mount(&mut self, content: &CombatContent, weapon: Key<WeaponDef>, damage: f32) {
        let spec = GunSpec::new(content, weapon, Some(0), damage, 0.0, &self.powers);
        self.guns[0] = Some(GunSpec { spin_up: 0.0, magazine: None, charge: None, ..spec });
    }
}
