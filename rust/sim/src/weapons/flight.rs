//! Shots in flight. Each tick a shot is swept along its path, so none passes through a ship.

use glam::Vec2;

use super::hit::{Contact, Hit};
use super::traffic::Traffic;
use super::{Assailant, Shot, Side, WeaponDef};
use crate::game::{Event, World};
use crate::geometry::{Circle, direction};
use crate::powers::Stat;
use crate::system::OpenSpace;
use crate::{Content, TICK};

/// Most of a crowd of shots fly straight on and meet nothing. Moves those up to the first that may
/// do otherwise, and returns how many they were.
#[inline(never)]
fn coast(shots: &mut [Shot], content: &Content, traffic: &Traffic, open: &OpenSpace) -> usize {
    for (index, shot) in shots.iter_mut().enumerate() {
        let weapon = &content.weapons[shot.weapon];
        let (from, path, girth) = (shot.position, shot.velocity * TICK, weapon.girth());
        let straight = !shot.is_hostile() && weapon.homing == 0.0 && weapon.mine.is_none();
        if !(straight
            && shot.seconds_left > TICK
            && (path.abs() + girth).cmple(Vec2::splat(OpenSpace::CLEARANCE)).all()
            && open.has(from)
            && traffic.near(from, path, girth).is_empty())
        {
            return index;
        }
        shot.wear(weapon);
        shot.position += path;
    }
    shots.len()
}

impl World<'_> {
    pub(crate) fn fly_shots(&mut self) {
        let (content, seeks) = (self.content, self.stats.bonuses[Stat::Seek] > 0.0);
        let traffic = Traffic::of(self.system.enemies.iter().map(|enemy| enemy.bounds(content)));
        // Fragments launched on the way are appended, and first move on the next tick.
        let (mut index, count) = (0, self.system.shots.len());
        let mut first_spent = count;
        while index < count {
            if !seeks && self.system.creatures.is_empty() {
                let system = &mut *self.system;
                let open = system.layout.rocks.open_space();
                index += coast(&mut system.shots[index..count], content, &traffic, open);
                if index == count {
                    break;
                }
            }
            let mut shot = self.system.shots[index];
            let weapon = &content.weapons[shot.weapon];
            let seconds = shot.wear(weapon);
            match shot.side {
                Side::Hostile(assailant) => self.fly_hostile(&mut shot, weapon, seconds, assailant),
                Side::Player | Side::Fragment => {
                    self.fly_friendly(&mut shot, weapon, seconds, &traffic);
                }
            }
            self.system.shots[index] = shot;
            if shot.is_spent() {
                first_spent = first_spent.min(index);
            }
            index += 1;
        }
        // A crowd does not fit in the processor's cache, so it is not read again in vain.
        self.system.shots.extract_if(first_spent.., |shot| shot.is_spent()).for_each(drop);
    }

    fn fly_friendly(
        &mut self,
        shot: &mut Shot,
        weapon: &WeaponDef,
        seconds: f32,
        traffic: &Traffic,
    ) {
        let rules = &self.content.hits;
        let homing = weapon.homing + self.stats.bonuses[Stat::Seek];
        if homing > 0.0
            && let Some(target) =
                self.nearest_target(shot.position, weapon.range, shot.passed.as_slice())
        {
            shot.turn_towards(self.system.position_of(target), homing * TICK);
        }
        let path = shot.velocity * seconds;
        let near = traffic.near(shot.position, path, weapon.girth());
        let Some((share, contact)) =
            self.first_contact(near, shot.position, path, weapon.girth(), shot.passed)
        else {
            shot.position += path;
            return;
        };
        shot.position += path * share;
        let (at, course) = (shot.position, shot.course());
        let damage = shot.damage;
        let mut struck = None;
        match contact {
            Contact::Enemy(target) => {
                struck = Some(self.system.id_of(target));
                let hit = Hit::direct(weapon, damage, shot.origin, at, course);
                self.strike(target, Hit { cascades: shot.side == Side::Player, ..hit });
                shot.passed = struck;
                self.fly_on(shot);
            }
            Contact::Rock(rock) if shot.ricochet > 0 => {
                let outward = direction(rock.centre, at);
                shot.position += outward;
                shot.velocity = shot.velocity.reflect(outward);
                shot.ricochet -= 1;
                shot.damage *= rules.ricochet_share;
                return;
            }
            Contact::Rock(_) | Contact::Guard(_) => {
                self.stop_at(contact, at, course);
                shot.seconds_left = 0.0;
            }
        }
        if let Some(blast) = weapon.blast {
            self.blast(Circle::new(at, blast.radius), damage * blast.share, struck);
        }
    }

    /// After a hit a shot glances on to another ship, passes through, or is spent.
    fn fly_on(&self, shot: &mut Shot) {
        let rules = &self.content.hits;
        if shot.ricochet > 0
            && let Some(next) =
                self.nearest_target(shot.position, rules.leap_range, shot.passed.as_slice())
        {
            shot.turn_towards(self.system.position_of(next), 180.0);
            shot.seconds_left = rules.leap_range / shot.velocity.length().max(1.0);
            shot.ricochet -= 1;
            shot.damage *= rules.ricochet_share;
        } else if shot.pierce > 0 {
            shot.pierce -= 1;
        } else {
            shot.seconds_left = 0.0;
        }
    }

    fn fly_hostile(&mut self, shot: &mut Shot, weapon: &WeaponDef, seconds: f32, by: Assailant) {
        if weapon.homing > 0.0 {
            shot.turn_towards(self.player.body.position, weapon.homing * TICK);
        }
        let path = shot.velocity * seconds;
        let Some((share, landing)) = self.hostile_landing(shot.position, path, weapon.girth())
        else {
            shot.position += path;
            return;
        };
        shot.position += path * share;
        shot.seconds_left = 0.0;
        let (at, course) = (shot.position, shot.course());
        self.land_hostile(landing, shot.damage, by, at, course);
        if let Some(blast) = weapon.blast {
            let area = Circle::new(at, blast.radius);
            self.events.push(Event::Blast { area, hostile: true });
            let body = self.player.body;
            if landing == Landing::Rock && area.grown(body.radius).contains(body.position) {
                self.land_hostile(Landing::Player, shot.damage * blast.share, by, at, course);
            }
        }
    }

    /// What a hostile shot or beam meets first along `path`, and at which share of it.
    pub(crate) fn hostile_landing(
        &self,
        from: Vec2,
        path: Vec2,
        girth: f32,
    ) -> Option<(f32, Landing)> {
        let body = &self.player.body;
        let barrier = self.player.boosts.barrier.and_then(|up| up.effect.entry(body, from, path));
        let ship = body.circle().grown(girth).entry(from, path);
        let rock = self.system.layout.rocks.cast(from, path, girth).map(|(share, _)| share);
        [(barrier, Landing::Barrier), (ship, Landing::Player), (rock, Landing::Rock)]
            .into_iter()
            .filter_map(|(share, landing)| Some((share?, landing)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(crate) fn land_hostile(
        &mut self,
        landing: Landing,
        damage: f32,
        by: Assailant,
        at: Vec2,
        course: Vec2,
    ) {
        if landing == Landing::Player {
            self.player.vitals.energy.charge.drain(damage * by.siphon);
            self.hurt_player(damage, Some(by.culprit), at, course);
        } else {
            self.events.push(Event::ShotStopped {
                at,
                course,
                guarded: landing == Landing::Barrier,
            });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Player,
    Barrier,
    Rock,
}
