//! Beams hit at once. One is traced every tick, so that it looks unbroken, and hurts at its rate.

use super::{Combat, Firing, Hit};
use crate::content::HitKind;
use crate::fight::{Contact, Sweep, Target};
use crate::ship::{Beam, Team};

impl Combat<'_> {
    /// Traces a gun's beam. It hurts what it meets if a hit `is_due`.
    pub(crate) fn shine(&mut self, firing: Firing<'_>, is_due: bool) {
        let Firing { ship: index, spec, muzzle, course, .. } = firing;
        let (weapon, slot) = (spec.weapon, firing.slot());
        let (end, girth) = (muzzle + course * spec.range, self.content.weapons[weapon].girth());
        let mut beam = Beam { weapon, from: muzzle, to: muzzle, hitting: false };
        let (mut passed, mut damage) = (None, 0.0);
        for _ in 0..=spec.pierce {
            let sweep =
                Sweep { team: index.team, from: beam.to, path: end - beam.to, girth, passed };
            let (ships, rocks) = (self.fight.ships.indices(), &*self.terrain.rocks);
            let contact = self.fight.first_contact(self.content, rocks, self.grid, ships, &sweep);
            beam.to = contact.map_or(end, |(share, _)| beam.to.lerp(end, share));
            beam.hitting = contact.is_some();
            let struck = match contact {
                Some((_, Contact::Target(target))) => Some(target),
                _ => None,
            };
            let struck_id = struck.map(|target| self.fight.victim(target).id);
            if passed.is_none() {
                let gun = &mut self.fight.ships[index].guns[slot];
                damage = spec.damage * gun.ramp_up(self.content, spec, struck_id);
            }
            let hit = Hit { damage, ..firing.hit(HitKind::Beam, beam.to) };
            match contact.filter(|_| is_due) {
                Some((_, Contact::Target(target))) => self.burn_into(target, hit, spec.ricochet),
                Some((_, obstacle)) => self.stop_at(obstacle, beam.to, course),
                None => {}
            }
            if struck.is_none_or(|target| target.team() == Team::Neutral) {
                break;
            }
            passed = struck_id;
        }
        self.fight.ships[index].guns[slot].beam = Some(beam);
    }

    /// Strikes one target, and glances on to as many others as the beam ricochets.
    fn burn_into(&mut self, target: Target, mut hit: Hit, ricochets: u8) {
        let (share, range) = (self.content.hits.ricochet_share, self.content.hits.leap_range);
        self.land(target, hit);
        let mut struck = self.fight.victim(target).id;
        for _ in 0..ricochets {
            let Some(next) = self.leap(&mut hit, share, range, &[struck]) else { break };
            (struck, hit.damage) = (next, hit.damage * share);
        }
    }
}
