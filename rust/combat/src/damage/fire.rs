//! A weapon goes off: its pattern gives the courses, and its delivery does the rest.

use glam::Vec2;
use suns_base::geometry::{direction, fan, rotated, volley, within_arc};

use super::{Combat, Hit, Occasion, Other};
use crate::content::{Bolt, Delivery, HitKind, Moment, Path};
use crate::event::FightEvent;
use crate::fight::{Contact, ShipIndex, Ships, Shot, Target};
use crate::ship::{GunSpec, Owner, Source};
use crate::space::Body;

/// The angle between the copies of a shot.
const COPY_DEGREES: f32 = 7.0;

/// A weapon as it goes off.
#[derive(Clone, Copy)]
pub(crate) struct Firing<'a> {
    pub ship: ShipIndex,
    pub owner: Owner,
    pub spec: &'a GunSpec,
    pub muzzle: Vec2,
    /// A unit vector.
    pub course: Vec2,
}

impl<'a> Firing<'a> {
    /// From the ship's rim, along its aim.
    pub fn new(ships: &Ships, ship: ShipIndex, owner: Owner, spec: &'a GunSpec) -> Self {
        let (body, course) = (&ships[ship].body, ships[ship].aim());
        Self { ship, owner, spec, muzzle: body.position + course * body.radius, course }
    }

    /// What an effect fires counts as from the first slot.
    pub(super) fn slot(&self) -> usize {
        self.owner.slot.map_or(0, usize::from)
    }

    pub(super) fn hit(&self, kind: HitKind, at: Vec2) -> Hit {
        let source = Source { owner: self.owner, weapon: Some(self.spec.weapon) };
        Hit { origin: self.muzzle, ..Hit::new(source, kind, self.spec.damage, at, self.course) }
    }
}

impl Combat<'_> {
    /// Announces a shot, and sets off the reactions to it.
    pub(crate) fn announce_fire(&mut self, firing: Firing<'_>) {
        let Firing { ship: index, spec: &GunSpec { weapon, .. }, muzzle, course, .. } = firing;
        let (ship, team, slot) = (self.fight.ships[index].id, index.team, firing.slot());
        self.events.announce(FightEvent::Fired { ship, team, slot, weapon, muzzle, course });
        let hit = firing.hit(HitKind::Bolt, muzzle);
        self.react(Moment::Fire, &Occasion { ship: Some(index), hit, other: Other::Nobody });
    }

    /// Fires `count` times at once from the ship's rim, spread over `arc_degrees` about its aim and
    /// over `width` pixels across it.
    pub(crate) fn fire_volley(
        &mut self,
        firing: Firing<'_>,
        count: u8,
        arc_degrees: f32,
        width: f32,
    ) {
        let Body { position, radius, .. } = self.fight.ships[firing.ship].body;
        for (course, aside) in volley(firing.course, count, arc_degrees, width) {
            self.deliver(Firing { muzzle: position + course * radius + aside, course, ..firing });
        }
        self.announce_fire(firing);
    }

    /// One shot of a weapon. A beam is traced by `shine` instead, and here would fly as a bolt.
    pub(crate) fn deliver(&mut self, firing: Firing<'_>) {
        let weapon = &self.content.weapons[firing.spec.weapon];
        let (count, arc_degrees) = weapon.spread();
        let copies = firing.spec.copies;
        let apart = match weapon.path() {
            Path::Orbit { .. } => 360.0,
            _ => COPY_DEGREES * f32::from(copies - 1),
        };
        for course in
            fan(firing.course, copies, apart).flat_map(|copy| fan(copy, count, arc_degrees))
        {
            let firing = Firing { course, ..firing };
            match weapon.delivery {
                Delivery::Bolt(Bolt { spread_degrees, .. }) => {
                    let spread = spread_degrees.to_radians();
                    let stray = if spread > 0.0 { self.dice.around_zero(spread) } else { 0.0 };
                    self.fire_bolt(Firing { course: rotated(course, stray), ..firing });
                }
                Delivery::Beam { .. } => self.fire_bolt(firing),
                Delivery::Arc { arc_degrees } => self.fire_arc(firing, arc_degrees),
                Delivery::Deploy(drones) => self.deploy(firing, &drones),
            }
        }
    }

    fn fire_bolt(&mut self, Firing { ship, owner, spec, muzzle, course }: Firing<'_>) {
        let weapon = &self.content.weapons[spec.weapon];
        let aimed_at = (weapon.path() == Path::Lob).then(|| self.aimed_point(ship)).flatten();
        let reach = aimed_at.map_or(spec.range, |point| point.distance(muzzle));
        let shot = Shot::new(self.content, spec.weapon, owner, muzzle, course, spec.damage);
        let mut shot = shot.fired_by(weapon, spec, reach);
        let least = self.content.tactics.least_lob_seconds;
        if aimed_at.is_some() && owner.team.is_enemy() && shot.seconds_left < least {
            (shot.velocity, shot.seconds_left) = (shot.velocity * shot.seconds_left / least, least);
        }
        self.fight.launch(shot);
    }

    /// The cursor of a ship that is flown by hand, and the nearest target of any other.
    fn aimed_point(&self, index: ShipIndex) -> Option<Vec2> {
        let Body { position, .. } = self.fight.ships[index].body;
        if self.fight.ships[index].is_manual() {
            return Some(position + self.fight.ships[index].controls.aim);
        }
        Some(self.fight.leap_from(index.team, position, f32::MAX.sqrt(), &[])?.1)
    }

    /// With nothing to strike it crackles out to half its range, so that a miss can be seen.
    fn fire_arc(&mut self, firing: Firing<'_>, arc_degrees: f32) {
        let Firing { owner, spec, muzzle: from, course: aim, .. } = firing;
        let is_open = |_, body: &Body, _| {
            within_arc(aim, arc_degrees, direction(from, body.position))
                && self.terrain.rocks.is_clear(from, body.position)
        };
        let Some(target) = self.fight.nearest_target(owner.team, from, spec.range, is_open) else {
            let to = from + aim * spec.range / 2.0;
            return self.events.announce(FightEvent::Arc { from, to });
        };
        let to = self.fight.victim(target).body.position;
        let course = direction(from, to);
        if let Target::Ship(index) = target
            && let Some(guard) = self.fight.ships[index].guard(self.content)
            && let Some(share) = guard.entry(&self.fight.ships[index].body, from, to - from)
        {
            let to = from.lerp(to, share);
            self.events.announce(FightEvent::Arc { from, to });
            return self.stop_at(Contact::Guard(index), to, course);
        }
        self.events.announce(FightEvent::Arc { from, to });
        self.land(target, Hit { course, ..firing.hit(HitKind::Arc, to) });
    }
}
