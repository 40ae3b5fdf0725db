//! Shots in flight. Each tick a shot is swept along its path, so none passes through a ship.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::WeaponDef;
use super::hit::{Contact, Hit};
use crate::content::Key;
use crate::game::{Culprit, Event, World};
use crate::geometry::{Circle, direction, settled, turned};
use crate::powers::Stat;
use crate::ship::ShipId;
use crate::{Content, TICK};

/// While this many shots are in flight, no new one is launched.
pub const MAX_SHOTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// From one of the player's guns.
    Player,
    /// From a perk. It never splits or chains, which bounds a cascade.
    Fragment,
    Hostile(Assailant),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assailant {
    pub culprit: Culprit,
    /// Energy taken from the player for each point of damage.
    pub siphon: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub weapon: Key<WeaponDef>,
    pub side: Side,
    pub origin: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub damage: f32,
    pub age: f32,
    pub seconds_left: f32,
    pub pierce: u8,
    pub ricochet: u8,
    /// The ship that it has just struck, and now ignores.
    pub passed: Option<ShipId>,
}

impl Shot {
    pub fn new(
        content: &Content,
        key: Key<WeaponDef>,
        side: Side,
        from: Vec2,
        course: Vec2,
        damage: f32,
    ) -> Self {
        let weapon = &content.weapons[key];
        // A beam weapon used as a bolt crosses its range in one tick.
        let speed = weapon.speed().unwrap_or(weapon.range / TICK);
        Self {
            weapon: key,
            side,
            origin: from,
            position: from,
            velocity: course * speed,
            damage,
            age: 0.0,
            seconds_left: weapon.mine.map_or(weapon.range / speed, |mine| mine.seconds),
            pierce: 0,
            ricochet: 0,
            passed: None,
        }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.side, Side::Hostile(_))
    }

    pub fn course(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::X)
    }

    fn turn_towards(&mut self, target: Vec2, degrees: f32) {
        let course = turned(self.course(), direction(self.position, target), degrees.to_radians());
        self.velocity = course * self.velocity.length();
    }
}

impl World<'_> {
    pub(crate) fn fly_shots(&mut self) {
        // Fragments launched on the way are appended, and first move on the next tick.
        for index in 0..self.system.shots.len() {
            let mut shot = self.system.shots[index];
            let weapon = &self.content.weapons[shot.weapon];
            if let Some(mine) = weapon.mine {
                shot.velocity = settled(shot.velocity * (1.0 - mine.drag * TICK).max(0.0));
            }
            let seconds = shot.seconds_left.min(TICK);
            shot.age += TICK;
            shot.seconds_left -= TICK;
            match shot.side {
                Side::Hostile(assailant) => self.fly_hostile(&mut shot, weapon, seconds, assailant),
                Side::Player | Side::Fragment => self.fly_friendly(&mut shot, weapon, seconds),
            }
            self.system.shots[index] = shot;
        }
        self.system.shots.retain(|shot| shot.seconds_left > 0.0);
    }

    fn fly_friendly(&mut self, shot: &mut Shot, weapon: &WeaponDef, seconds: f32) {
        let rules = &self.content.hits;
        let homing = weapon.homing + self.stats.bonuses[Stat::Seek];
        if homing > 0.0
            && let Some(target) =
                self.nearest_target(shot.position, weapon.range, shot.passed.as_slice())
        {
            shot.turn_towards(self.system.enemies[target].body.position, homing * TICK);
        }
        let path = shot.velocity * seconds;
        let Some((share, contact)) =
            self.first_contact(shot.position, path, weapon.girth(), shot.passed)
        else {
            shot.position += path;
            return;
        };
        shot.position += path * share;
        let (at, course) = (shot.position, shot.course());
        let damage = shot.damage;
        let mut struck = None;
        match contact {
            Contact::Enemy(index) => {
                struck = Some(self.system.enemies[index].id);
                let hit = Hit::direct(weapon, damage, shot.origin, at, course);
                self.strike(index, Hit { cascades: shot.side == Side::Player, ..hit });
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
            shot.turn_towards(self.system.enemies[next].body.position, 180.0);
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
