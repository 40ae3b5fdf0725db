//! Beams hit at once. One is traced every tick, so that it looks unbroken, and hurts at its rate.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::hit::{Contact, Hit};
use super::target::Target;
use super::traffic::Candidates;
use super::{GunSpec, Pull, WeaponDef};
use crate::TICK;
use crate::content::{Blend, Key};
use crate::game::{Event, World};
use crate::geometry::direction;
use crate::powers::Stat;

/// A beam that is shining now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    pub weapon: Key<WeaponDef>,
    pub from: Vec2,
    pub to: Vec2,
    /// It ends on something, and not in empty space.
    pub hitting: bool,
}

impl World<'_> {
    pub(super) fn sweep_beam(
        &mut self,
        slot: usize,
        spec: &GunSpec,
        pull: Pull,
        muzzle: Vec2,
        course: Vec2,
    ) {
        if matches!(pull, Pull::Idle | Pull::Starved) {
            self.ramp_up(slot, spec, None);
            return;
        }
        let weapon = &self.content.weapons[spec.weapon];
        let end = muzzle + course * spec.range;
        let mut beam = Beam { weapon: spec.weapon, from: muzzle, to: muzzle, hitting: false };
        let mut passed = None;
        let mut damage = 0.0;
        for _ in 0..=self.stats.bonuses[Stat::Pierce] as u8 {
            let contact =
                self.first_contact(Candidates::ALL, beam.to, end - beam.to, weapon.girth(), passed);
            beam.to = contact.map_or(end, |(share, _)| beam.to.lerp(end, share));
            beam.hitting = contact.is_some();
            let struck = match contact {
                Some((_, Contact::Enemy(target))) => Some(target),
                _ => None,
            };
            if passed.is_none() {
                damage = spec.damage * self.ramp_up(slot, spec, struck);
            }
            let hit = Hit::direct(weapon, damage, muzzle, beam.to, course);
            match (contact, pull) {
                (Some((_, Contact::Enemy(target))), Pull::Fired) => self.burn_into(target, hit),
                (Some((_, obstacle)), Pull::Fired) => self.stop_at(obstacle, beam.to, course),
                _ => {}
            }
            let Some(target) = struck else { break };
            passed = Some(self.system.id_of(target));
        }
        self.player.guns[slot].beam = Some(beam);
    }

    /// Heats the gun on its target, and returns the factor on its damage.
    fn ramp_up(&mut self, slot: usize, spec: &GunSpec, struck: Option<Target>) -> f32 {
        let Some(ramp) = self.content.weapons[spec.weapon].ramp else {
            return 1.0;
        };
        let gun = &mut self.player.guns[slot];

        match struck.map(|target| self.system.id_of(target)) {
            // Heat fades slowly, so that a slip of the hand or an energy lock does not lose all of it.
            None => gun.heat = (gun.heat - TICK / ramp.cooling).max(0.0),
            target if target == gun.focus => {
                gun.heat = (gun.heat + TICK / ramp.seconds * spec.haste).min(1.0)
            }
            target => (gun.focus, gun.heat) = (target, 0.0),
        }
        1.0.blend(ramp.factor, gun.heat)
    }

    /// Strikes one target, and glances on to others if the beam ricochets.
    fn burn_into(&mut self, mut target: Target, mut hit: Hit) {
        self.strike(target, hit);
        for _ in 0..self.stats.bonuses[Stat::Ricochet] as u8 {
            let (from, struck) = (hit.at, self.system.id_of(target));
            let reach = self.content.hits.leap_range;
            let Some(next) = self.nearest_target(from, reach, &[struck]) else {
                break;
            };
            let at = self.system.position_of(next);
            let damage = hit.damage * self.content.hits.ricochet_share;
            (target, hit) = (next, Hit { damage, at, course: direction(from, at), ..hit });
            self.events.push(Event::Arc { from, to: at });
            self.strike(target, hit);
        }
    }
}
