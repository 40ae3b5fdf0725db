//! How each fitted gun is meant to be used. It goes by a weapon's parts alone, so that it serves a
//! pack's weapons too.

use std::f32::consts::TAU;

use suns_base::geometry::direction;
use suns_combat::content::{Delivery, Path, WeaponDef};
use suns_combat::ship::{Gun, GunSpec, Ship};
use suns_combat::space::Body;
use suns_game::Game;

/// What lasts is set out this many seconds before a target comes into reach.
const FORESIGHT: f32 = 1.0;
/// A drone is renewed when it has less than this many seconds left.
const RENEWS_AT: f32 = 2.0;
/// The seconds for which a target is expected to stay in a field or among blades.
const STAY: f32 = 2.0;
/// The share of an enemy's health that is expected to be hull.
const HULL_SHARE: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Arm<'a> {
    pub slot: usize,
    pub spec: &'a GunSpec,
    pub weapon: &'a WeaponDef,
    pub gun: &'a Gun,
}

pub fn arms(game: &Game) -> impl Iterator<Item = Arm<'_>> + Clone {
    game.loadout().guns.iter().enumerate().filter_map(|(slot, spec)| {
        let (spec, gun) = (spec.as_ref()?, &game.player().guns[slot]);
        Some(Arm { slot, spec, weapon: &game.content().weapons[spec.weapon], gun })
    })
}

/// The player's drones.
pub fn drones(game: &Game) -> impl Iterator<Item = &Ship> {
    game.state().system.fight.ships.friendly.iter().filter(|ship| {
        let escort = ship.escort().filter(|escort| escort.leader == game.player().id);
        escort.is_some_and(|escort| escort.drone().is_some())
    })
}

/// The speed to lead by: a compromise between those of `arms` that need aim.
pub fn lead_speed<'a>(arms: impl IntoIterator<Item = Arm<'a>>) -> Option<f32> {
    let paces = arms.into_iter().filter_map(Arm::pace);
    let (count, total) = paces.fold((0.0, 0.0), |(count, total), pace| (count + 1.0, total + pace));
    (total > 0.0).then(|| count / total)
}

/// Energy is saved from below the share `reserve` until twice that is back.
pub fn is_saving(game: &Game, was_saving: bool, reserve: f32) -> bool {
    game.player().vitals.energy.charge.share() < reserve * if was_saving { 2.0 } else { 1.0 }
}

impl Arm<'_> {
    /// The widest gap across which it can hurt a target.
    pub fn reach(self) -> f32 {
        let Self { spec, weapon, .. } = self;
        if let Delivery::Deploy(drones) = weapon.delivery {
            return drones.leash;
        }
        let thrown = weapon.mine.zip(weapon.speed()).map(|(mine, speed)| {
            speed * spec.haste / mine.drag + mine.spring.map_or(0.0, |spring| spring.within)
        });
        thrown.unwrap_or(spec.range) + weapon.field.map_or(0.0, |field| field.radius * spec.area)
    }

    /// Whether rocks and guards are no cover from it.
    pub fn ignores_cover(self) -> bool {
        !self.weapon.is_stopped() || matches!(self.weapon.delivery, Delivery::Deploy(_))
    }

    /// The seconds that its shot takes for each pixel, or `None` if it needs no careful aim.
    pub fn pace(self) -> Option<f32> {
        let Self { spec, weapon, gun, .. } = self;
        match weapon.delivery {
            Delivery::Beam { .. } => {
                let has_latched = gun.beam.is_some_and(|beam| beam.hitting);
                (weapon.latch.is_none() || !has_latched).then_some(0.0)
            }
            Delivery::Bolt(bolt) => {
                let finds_its_way = weapon.homing > 0.0 || weapon.lingers();
                (!finds_its_way).then(|| 1.0 / (bolt.speed * spec.haste))
            }
            Delivery::Arc { .. } | Delivery::Deploy(_) => None,
        }
    }

    /// Whether it is worth firing at `target`, as far as its distance goes.
    pub fn is_due(self, game: &Game, target: &Body) -> bool {
        let ship = &game.player().body;
        let gap = target.circle().gap_to(ship.position);
        let closing =
            (ship.velocity - target.velocity).dot(direction(ship.position, target.position));
        let foreseen = if self.weapon.lingers() { closing.max(0.0) * FORESIGHT } else { 0.0 };
        let is_wanted = !matches!(self.weapon.delivery, Delivery::Deploy(_)) || {
            let own = drones(game).filter_map(|ship| ship.escort()?.drone());
            let fresh =
                own.filter(|drone| drone.bay == self.spec.weapon && drone.seconds_left > RENEWS_AT);
            fresh.count() < self.spec.drones.into()
        };
        is_wanted && gap < self.reach() * 1.05 + foreseen
    }

    pub fn is_charging(self) -> bool {
        self.gun.charge > 0.0
    }

    /// Whether to hold its trigger. A charge is held for as long as there is no shot, and let go
    /// `late` seconds after it is full.
    pub fn trigger(self, has_a_shot: bool, late: f32) -> bool {
        let releases = has_a_shot && self.gun.charge >= 1.0 && self.gun.held_full >= late;
        (has_a_shot || self.is_charging()) && !releases
    }

    /// Whether one of `others` would do more with its energy.
    pub fn is_outdone<'a>(self, mut others: impl Iterator<Item = Arm<'a>>) -> bool {
        self.thrift().is_some_and(|own| others.any(|other| other.thrift() > Some(own)))
    }

    /// The damage to expect for each point of energy, or `None` if it needs none.
    fn thrift(self) -> Option<f32> {
        let Self { spec, weapon, .. } = self;
        let strikes = match (weapon.field, weapon.path(), weapon.speed()) {
            (Some(field), ..) => field.rate * STAY,
            (_, Path::Orbit { seconds }, Some(speed)) => {
                seconds.min(STAY) * speed / (TAU * spec.range.max(1.0))
            }
            (_, Path::Return, _) => 2.0,
            _ => 1.0,
        };
        let piercing = 1.0 + (weapon.hull_factor - 1.0) * HULL_SHARE;
        let damage = spec.damage * spec.hits * strikes * weapon.full_heat() * piercing;
        (spec.energy > 0.0).then(|| damage / spec.energy)
    }
}
