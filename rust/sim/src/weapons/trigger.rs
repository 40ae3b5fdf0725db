//! Fires the player's guns.

use glam::Vec2;

use super::{Delivery, GunSpec, Pull, Shot, Side};
use crate::game::{Event, World};
use crate::geometry::{direction, fan, rotated};
use crate::powers::{Moment, Stat};
use crate::ship::ShipId;

impl World<'_> {
    pub(crate) fn fire_player_guns(&mut self) {
        let tempo = self.player.boosts.tempo();
        for (slot, spec) in self.stats.guns.iter().enumerate() {
            let player = &mut *self.player;
            player.guns[slot].beam = None;
            let Some(spec) = spec else { continue };
            let held = player.controls.fire[slot] && !player.docked && !player.is_disabled();
            let gun = &mut player.guns[slot];
            let was_reloading = gun.is_reloading();
            let pull = gun.pull(held, spec, tempo, &mut player.vitals.energy);
            match (was_reloading, gun.is_reloading()) {
                (false, true) => self.events.push(Event::ReloadBegan { slot }),
                (true, false) => self.events.push(Event::Reloaded { slot }),
                _ => {}
            }
            let (muzzle, course) = self.line_of_fire(slot);

            if pull == Pull::Starved {
                self.events.push(Event::EnergyLocked);
                self.react(Moment::EnergyLock, self.player.body.position);
            }
            if pull == Pull::Fired {
                let weapon = spec.weapon;
                self.events.push(Event::Fired {
                    ship: ShipId::PLAYER,
                    slot,
                    weapon,
                    muzzle,
                    course,
                });
                self.fire_fan(spec, muzzle, course);
            }
            match self.content.weapons[spec.weapon].delivery {
                Delivery::Beam { .. } => self.sweep_beam(slot, spec, pull, muzzle, course),
                Delivery::Bolt(bolt) if pull == Pull::Fired => {
                    let stray = self.dice.combat.around_zero(bolt.spread_degrees.to_radians());
                    self.fire_bolt(spec, muzzle, rotated(course, stray));
                }
                Delivery::Bolt(_) => {}
            }
        }
    }

    /// Where a gun's shots start, and the way to the point where both guns cross.
    fn line_of_fire(&self, slot: usize) -> (Vec2, Vec2) {
        let (body, rules) = (&self.player.body, &self.content.ship);
        let muzzle = body.position + body.heading.rotate(rules.muzzles[slot]);
        let reach = self.player.controls.aim.length().max(rules.least_convergence);
        (muzzle, direction(muzzle, body.position + body.heading * reach))
    }

    fn fire_bolt(&mut self, spec: &GunSpec, muzzle: Vec2, course: Vec2) {
        let mut shot =
            Shot::new(self.content, spec.weapon, Side::Player, muzzle, course, spec.damage);
        shot.velocity *= spec.haste;
        shot.seconds_left *= spec.range / self.content.weapons[spec.weapon].range / spec.haste;
        shot.pierce = self.stats.bonuses[Stat::Pierce] as u8;
        shot.ricochet = self.stats.bonuses[Stat::Ricochet] as u8;
        self.system.launch(shot);
    }

    fn fire_fan(&mut self, spec: &GunSpec, muzzle: Vec2, course: Vec2) {
        let rules = &self.content.hits;
        for course in fan(course, self.stats.bonuses[Stat::Fan] as u8, rules.fan_degrees) {
            let damage = spec.damage * rules.fan_share;
            let shot =
                Shot::new(self.content, rules.fragment, Side::Fragment, muzzle, course, damage);
            self.system.launch(shot);
        }
    }
}
