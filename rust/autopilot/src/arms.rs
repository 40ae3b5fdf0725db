//! How each fitted gun is meant to be used, and where the ship wants to be for it. It goes by a
//! weapon's parts alone, so that it serves a pack's weapons too.

use std::f32::consts::TAU;

use suns_combat::content::{Condition, Delivery, Path, Stat, WeaponDef};
use suns_combat::ship::{Gun, GunSpec, Ship};
use suns_game::Game;

/// The furthest that it likes to fight from, whatever its guns reach.
const FURTHEST_FIGHT: f32 = 400.0;
/// From nearer than this it circles less, and does not mind a ship's hull beside it.
pub(crate) const CLOSE_QUARTERS: f32 = 240.0;
/// It likes to fight from this share of a gun's reach.
const WELL_WITHIN: f32 = 0.7;
/// It comes no nearer than this for the sake of a cone.
const NEAREST_FOR_A_CONE: f32 = 130.0;
/// It sets out what lasts this many seconds before a target comes into reach.
const FORESIGHT: f32 = 1.0;
/// It renews a drone that has less than this many seconds left.
const RENEWS_AT: f32 = 2.0;
/// The seconds for which it expects a target to stay in a field or among blades.
const STAY: f32 = 2.0;
/// The share of an enemy's health that it expects to be hull.
const HULL_SHARE: f32 = 0.7;

pub(crate) const OFFENSIVE: [Stat; 3] = [Stat::DamagePct, Stat::FireRatePct, Stat::CritPct];

#[derive(Clone, Copy)]
pub(crate) struct Arm<'a> {
    pub slot: usize,
    spec: &'a GunSpec,
    weapon: &'a WeaponDef,
    gun: &'a Gun,
}

pub(crate) fn arms(game: &Game) -> impl Iterator<Item = Arm<'_>> + Clone {
    game.loadout().guns.iter().enumerate().filter_map(|(slot, spec)| {
        let (spec, gun) = (spec.as_ref()?, &game.player().guns[slot]);
        Some(Arm { slot, spec, weapon: &game.content().weapons[spec.weapon], gun })
    })
}

/// The gap that it likes to keep to a target of `radius`.
pub(crate) fn stand_off(game: &Game, radius: f32) -> f32 {
    let for_guns = arms(game).map(|arm| arm.stand_off(radius));
    let for_bonuses = rewarded(game).filter_map(|condition| Some(condition.within? * WELL_WITHIN));
    for_guns.chain(for_bonuses).fold(FURTHEST_FIGHT, f32::min)
}

/// The conditions under which the ship deals more damage.
pub(crate) fn rewarded(game: &Game) -> impl Iterator<Item = &Condition> {
    let bonuses = game.loadout().powers.limited.iter();
    bonuses
        .filter(|bonus| bonus.amount > 0.0 && OFFENSIVE.contains(&bonus.stat))
        .map(|bonus| &bonus.condition)
}

/// The player's drones.
pub(crate) fn drones(game: &Game) -> impl Iterator<Item = &Ship> {
    game.state().system.fight.ships.friendly.iter().filter(|ship| {
        let escort = ship.escort().filter(|escort| escort.leader == game.player().id);
        escort.is_some_and(|escort| escort.drone().is_some())
    })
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

    fn stand_off(self, radius: f32) -> f32 {
        let (count, degrees) = self.weapon.spread();
        let is_a_cone = count > 1 && degrees < 180.0 && self.pace().is_some();
        let for_itself = match (self.weapon.field, self.weapon.speed()) {
            // A slow field must arrive before its target has gone.
            (Some(field), Some(speed)) => field.radius * self.spec.area + speed / 2.0,
            _ if is_a_cone => (2.0 * radius / degrees.to_radians()).max(NEAREST_FOR_A_CONE),
            _ => f32::MAX,
        };
        for_itself.min(self.reach() * WELL_WITHIN)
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

    /// Whether it is worth firing at a target across `gap`, which shrinks by `closing` a second.
    pub fn is_due(self, game: &Game, gap: f32, closing: f32) -> bool {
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

    /// Whether its charge has been full for `seconds`, so that the trigger should be let go.
    pub fn is_charged(self, seconds: f32) -> bool {
        self.gun.charge >= 1.0 && self.gun.held_full >= seconds
    }

    /// The damage that it expects for each point of energy, or `None` if it needs none.
    pub fn thrift(self) -> Option<f32> {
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
