//! Shots in flight. Each tick a shot is swept along its path, so none passes through a ship. Each
//! hit lands before the next shot moves, so none is wasted on a wreck.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction};

use super::{Combat, Hit, Occasion, Other};
use crate::content::{CombatContent, HitKind, Moment, Path, WeaponDef};
use crate::fight::{Contact, NearbyShips, Shot, Sweep, Target};
use crate::ship::{ShipId, Source, Team};
use crate::space::OpenSpace;

/// A mine does not spring before it is this old, so that it can be seen to be laid.
const ARMING_SECONDS: f32 = 0.35;

/// Most of a crowd of shots fly straight on and meet nothing. Moves those up to the first that may
/// do otherwise, and returns how many they were.
#[inline(never)]
fn coast(
    shots: &mut [Shot],
    content: &CombatContent,
    ships: &NearbyShips,
    open: &OpenSpace,
) -> usize {
    for (index, shot) in shots.iter_mut().enumerate() {
        let weapon = &content.weapons[shot.weapon];
        let (from, path, girth) = (shot.position, shot.velocity * TICK, weapon.girth());
        let straight =
            weapon.homing + shot.seek == 0.0 && weapon.mine.is_none() && weapon.is_stopped();
        if !(straight
            && shot.seconds_left > TICK
            && (path.abs() + girth).cmple(Vec2::splat(OpenSpace::CLEARANCE)).all()
            && open.has(from)
            && ships.candidates(shot.owner.team, from, path, girth).is_empty())
        {
            return index;
        }
        shot.wear(weapon);
        shot.position += path;
    }
    shots.len()
}

impl Combat<'_> {
    pub(crate) fn fly_shots(&mut self) {
        // Fragments launched on the way are appended, and first move on the next tick.
        let (mut index, count) = (0, self.fight.shots.len());
        if count == 0 {
            return;
        }
        let ships = NearbyShips::of(self.content, &self.fight.ships);
        let mut first_spent = count;
        while index < count {
            if self.fight.creatures.is_empty() {
                let open = self.terrain.rocks.open_space();
                index += coast(&mut self.fight.shots[index..count], self.content, &ships, open);
                if index == count {
                    break;
                }
            }
            let mut shot = self.fight.shots[index];
            self.fly(&mut shot, &ships);
            self.fight.shots[index] = shot;
            if shot.is_spent() {
                first_spent = first_spent.min(index);
            }
            index += 1;
        }
        // A crowd does not fit in the processor's cache, so it is not read again in vain.
        self.fight.shots.extract_if(first_spent.., |shot| shot.is_spent()).for_each(drop);
    }

    fn fly(&mut self, shot: &mut Shot, ships: &NearbyShips) {
        let (weapon, team) = (&self.content.weapons[shot.weapon], shot.owner.team);
        let (seconds, homing) = (shot.wear(weapon), weapon.homing + shot.seek);
        if homing > 0.0
            && weapon.path() == Path::Straight
            && let Some((_, target)) =
                self.fight.leap_from(team, shot.position, weapon.range, shot.passed.as_slice())
        {
            shot.turn_towards(target, homing * TICK);
        }
        if let Some(spring) =
            weapon.mine.and_then(|mine| mine.spring).filter(|_| shot.age > ARMING_SECONDS)
            && let Some((_, target)) = self.fight.leap_from(team, shot.position, spring.within, &[])
        {
            shot.velocity = direction(shot.position, target) * spring.speed;
            // It may spring at the ship that it burst from, and so must not outlive a hit.
            (shot.passed, shot.pierce, shot.ricochet) = (None, 0, 0);
        }
        let contact = if weapon.is_stopped() {
            self.fly_into(shot, weapon, ships, seconds)
        } else {
            self.fly_over(shot, weapon, seconds);
            None
        };
        match contact {
            Some(contact) => self.strike(shot, weapon, contact),
            None if shot.is_spent() => {
                let ship = self.fight.ships.owner(&shot.owner);
                self.react(
                    Moment::Expire,
                    &Occasion { ship, hit: hit_of(shot), other: Other::Nobody },
                );
            }
            None => {}
        }
    }

    /// Moves a shot for `seconds`, or as far as the first thing in its way.
    fn fly_into(
        &self,
        shot: &mut Shot,
        weapon: &WeaponDef,
        ships: &NearbyShips,
        seconds: f32,
    ) -> Option<Contact> {
        let (team, path) = (shot.owner.team, shot.velocity * seconds);
        let sweep =
            Sweep { team, from: shot.position, path, girth: weapon.girth(), passed: shot.passed };
        let near = ships.along(&sweep);
        let contact =
            self.fight.first_contact(self.content, self.terrain.rocks, self.grid, near, &sweep);
        shot.position += contact.map_or(path, |(share, _)| path * share);
        contact.map(|(_, contact)| contact)
    }

    fn strike(&mut self, shot: &mut Shot, weapon: &WeaponDef, contact: Contact) {
        let hit = hit_of(shot);
        let spared = match contact {
            Contact::Target(target) => {
                shot.passed = Some(self.fight.victim(target).id);
                self.land(target, hit);
                self.fly_on(shot, target);
                shot.passed
            }
            Contact::Rock(rock) if shot.ricochet > 0 => {
                let outward = direction(rock.centre, hit.at);
                shot.position += outward;
                shot.velocity = shot.velocity.reflect(outward);
                return self.glance(shot);
            }
            Contact::Rock(_) | Contact::Guard(_) | Contact::Obstacle => {
                self.stop_at(contact, hit.at, hit.course);
                shot.seconds_left = 0.0;
                // A barrier stops the blast with the shot. An enemy's own guard does not.
                let guard = if let Contact::Guard(ship) = contact {
                    Some(&self.fight.ships[ship])
                } else {
                    None
                };
                guard.filter(|ship| ship.statuses.barrier().is_some()).map(|ship| ship.id)
            }
        };
        self.detonate(shot, weapon, hit, spared);
    }

    /// Sets off its weapon's blast, if it has one.
    pub(super) fn detonate(
        &mut self,
        shot: &Shot,
        weapon: &WeaponDef,
        mut hit: Hit,
        spared: Option<ShipId>,
    ) {
        if let Some(blast) = weapon.blast {
            hit.damage *= blast.share;
            hit.source.owner.share *= blast.share;
            self.blast(Circle::new(hit.at, blast.radius * shot.area), hit, spared, None);
        }
    }

    /// After a hit a shot glances on to another ship, passes through, or is spent. A prop stops it.
    fn fly_on(&self, shot: &mut Shot, struck: Target) {
        let reach = self.content.hits.leap_range;
        if shot.ricochet > 0
            && let Some((_, next)) =
                self.fight.leap_from(shot.owner.team, shot.position, reach, shot.passed.as_slice())
        {
            shot.turn_towards(next, 180.0);
            shot.seconds_left = reach / shot.velocity.length().max(1.0);
            self.glance(shot);
        } else if shot.pierce > 0 && struck.team() != Team::Neutral {
            shot.pierce -= 1;
        } else {
            shot.seconds_left = 0.0;
        }
    }

    fn glance(&self, shot: &mut Shot) {
        shot.ricochet -= 1;
        shot.damage *= self.content.hits.ricochet_share;
    }
}

pub(super) fn hit_of(shot: &Shot) -> Hit {
    let source = Source { owner: shot.owner, weapon: Some(shot.weapon) };
    Hit {
        origin: shot.origin,
        ..Hit::new(source, HitKind::Bolt, shot.damage, shot.position, shot.course())
    }
}
