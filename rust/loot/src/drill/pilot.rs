//! The hands that fly a ship through its drill.

use glam::Vec2;
use suns_base::TICKS_PER_SECOND;
use suns_base::geometry::{direction, intercept};
use suns_combat::content::{CombatContent, Effect, Moment, Path};
use suns_combat::damage::Combat;
use suns_combat::ship::{Controls, GunSpec, Loadout, Ship};
use suns_combat::space::Body;

use super::SHIP;
use super::course::Course;

/// As a typical player: the share of the right lead that it gives, and the tangent of its aim's straying.
const LEAD: f32 = 0.8;
const WOBBLE: f32 = 0.045;
/// It opens fire so many pixels before a target is in range.
const FIRING_MARGIN: f32 = 60.0;
/// A ship that gains by touching its target makes its manoeuvre at it, from this near.
const RAMMING_DISTANCE: f32 = 300.0;
const REPAIRS_BELOW: f32 = 0.3;
const MANOEUVRES_FROM: u32 = TICKS_PER_SECOND;
/// Abilities are used from this tick, when the ship is under fire and among its opponents.
const ABILITIES_FROM: u32 = 4 * TICKS_PER_SECOND;

/// The least and the most distance from which all of its guns hit.
pub(super) fn reach(content: &CombatContent, loadout: &Loadout) -> (f32, f32) {
    let reach = |gun: &GunSpec| match content.weapons[gun.weapon].path() {
        Path::Orbit { .. } => (gun.range, gun.range),
        // More range is reckoned on paper, and would only take it where it misses more.
        _ => (0.0, gun.range.min(content.weapons[gun.weapon].range) * 0.8),
    };
    let guns = loadout.guns.iter().flatten().map(reach);
    guns.fold((0.0, f32::MAX), |all, gun| (gun.0.max(all.0), gun.1.min(all.1)))
}

/// Only a ram takes the ship off its course. Any other dash or jump counts as speed.
pub(super) fn keep_to(ship: &mut Ship, course: &Course) {
    if ship.statuses.dash().is_none() || !rams(ship) {
        ship.body.position = course.place;
    }
}

fn rams(ship: &Ship) -> bool {
    ship.loadout.powers.waits_for(Moment::Touch)
}

/// Holds its guns on the `mark`, and lets a charged one go as soon as it is full.
pub(super) fn steer(content: &CombatContent, ship: &mut Ship, course: &Course, mark: &Body) {
    keep_to(ship, course);
    let from = ship.body.position;
    let led = bolt_speed(content, &ship.loadout)
        .map_or(mark.position, |speed| intercept(from, mark.position, mark.velocity * LEAD, speed));
    let reaches = |gun: GunSpec| mark.circle().gap_to(from) < gun.range + FIRING_MARGIN;
    let holds =
        |slot: usize| ship.loadout.guns[slot].is_some_and(reaches) && ship.guns[slot].charge < 1.0;
    ship.controls = Controls {
        thrust: course.thrust(),
        aim: Vec2::new(1.0, course.wobble() * WOBBLE).rotate(led - from),
        fire: std::array::from_fn(holds),
    };
}

/// The speed to lead by, which is a compromise between the guns that need aiming.
fn bolt_speed(content: &CombatContent, loadout: &Loadout) -> Option<f32> {
    let (mut count, mut slowness) = (0.0, 0.0);
    for gun in loadout.guns.iter().flatten() {
        let weapon = &content.weapons[gun.weapon];
        let finds_its_way = weapon.homing > 0.0 || weapon.latch.is_some() || weapon.lingers();
        if !finds_its_way && (weapon.is_beam() || weapon.speed().is_some()) {
            count += 1.0;
            slowness += weapon.speed().map_or(0.0, |speed| 1.0 / (speed * gun.haste));
        }
    }
    (slowness > 0.0).then(|| count / slowness)
}

/// Makes the manoeuvre whenever it is ready.
pub(super) fn manoeuvre(combat: &mut Combat<'_>, tick: u32, mark: &Body) {
    let ship = &mut combat.fight.ships[SHIP];
    if tick < MANOEUVRES_FROM || ship.manoeuvre_in() > 0.0 || ship.is_stunned() {
        return;
    }
    if rams(ship) {
        if ship.body.position.distance(mark.position) > RAMMING_DISTANCE {
            return;
        }
        ship.controls.thrust = direction(ship.body.position, mark.position);
    }
    combat.manoeuvre(SHIP);
}

/// Uses each ability that is ready. A repair waits for a low hull, or until it `is_last_chance`.
pub(super) fn use_abilities(combat: &mut Combat<'_>, tick: u32, is_last_chance: bool) {
    if tick < ABILITIES_FROM {
        return;
    }
    for slot in 0..combat.fight.ships[SHIP].loadout.abilities.len() {
        let ship = &combat.fight.ships[SHIP];
        let Some(ability) = &ship.loadout.abilities[slot] else { continue };
        let waits = matches!(ability.effect, Effect::Repair { .. })
            && ship.vitals.hull.share() > REPAIRS_BELOW
            && !is_last_chance;
        if !waits && ship.abilities.left(ability.id) <= 0.0 {
            combat.use_ability(SHIP, slot);
        }
    }
}
