//! Fires the guns whose triggers are held: a player's, a wingman's and a drone's alike.

use glam::Vec2;
use suns_base::geometry::{direction, within_arc};

use crate::content::{Latch, Moment, WEAPON_SLOTS};
use crate::damage::{Combat, Firing};
use crate::event::{Events, FightEvent};
use crate::fight::{ShipIndex, Ships};
use crate::ship::{GunSpec, Helm, Pull, Ship, ShipId};

pub(super) fn pull_triggers(combat: &mut Combat<'_>) {
    for index in combat.fight.ships.indices() {
        let ship = &combat.fight.ships[index];
        if matches!(ship.helm, Helm::Manual(_) | Helm::Escort(_)) && !ship.destroyed {
            (0..WEAPON_SLOTS).for_each(|slot| pull_trigger(combat, index, slot));
        }
    }
}

fn pull_trigger(combat: &mut Combat<'_>, index: ShipIndex, slot: usize) {
    let ship = &mut combat.fight.ships[index];
    let was_hitting = ship.guns[slot].beam.take().is_some_and(|beam| beam.hitting);
    let Some(spec) = ship.loadout.guns[slot] else { return };
    let weapon = &combat.content.weapons[spec.weapon];
    let tempo = ship.tempo(weapon, slot);
    let held = ship.controls.fire[slot] && !ship.docked && !ship.is_stunned();
    let mut firing = take_aim(&combat.fight.ships, index, slot, &spec);
    if let Some(latch) = weapon.latch.filter(|_| held && weapon.is_beam()) {
        let held_target = combat.fight.ships[index].guns[slot].focus.filter(|_| was_hitting);
        firing.course = latched_course(combat, firing, latch, held_target);
    }
    let ship = &mut combat.fight.ships[index];
    let (id, at, gun) = (ship.id, ship.body.position, &mut ship.guns[slot]);
    let was_reloading = gun.is_reloading();
    let pull = gun.pull(held, &spec, tempo, &mut ship.vitals.energy);
    match (was_reloading, gun.is_reloading()) {
        (false, true) => combat.events.announce(FightEvent::ReloadBegan { ship: id, slot }),
        (true, false) => combat.events.announce(FightEvent::Reloaded { ship: id, slot }),
        _ => {}
    }
    let charge = if pull == Pull::Waiting { 1.0 } else { gun.discharge(&spec) };
    let spec = GunSpec { damage: spec.damage * charge, ..spec };
    let firing = Firing { spec: &spec, ..firing };
    if matches!(pull, Pull::Idle | Pull::Starved) {
        gun.ramp_up(combat.content, &spec, None);
    }
    match pull {
        Pull::Starved => {
            combat.events.announce(FightEvent::EnergyLocked { ship: id });
            combat.notify(index, Moment::EnergyLock, at);
        }
        Pull::Fired => combat.announce_fire(firing),
        Pull::Idle | Pull::Waiting => {}
    }
    match (pull, weapon.is_beam()) {
        (Pull::Fired | Pull::Waiting, true) => combat.shine(firing, pull == Pull::Fired),
        (Pull::Fired, false) => combat.deliver(firing),
        _ => {}
    }
}

/// An escort fires from its nose. Any other ship's guns cross on its aim.
fn take_aim<'a>(ships: &Ships, index: ShipIndex, slot: usize, spec: &'a GunSpec) -> Firing<'a> {
    let ship = &ships[index];
    let (body, handling, aim) = (&ship.body, &ship.loadout.handling, ship.controls.aim);
    let firing = Firing::new(ships, index, ship.as_owner(Some(slot as u8)), spec);
    if !ship.is_manual() {
        return Firing { course: aim.normalize_or(body.heading), ..firing };
    }
    let muzzle = body.position + body.heading.rotate(handling.muzzles[slot]);
    let reach = aim.length().max(handling.least_convergence);
    Firing { muzzle, course: direction(muzzle, body.position + body.heading * reach), ..firing }
}

/// The way to the target that a beam holds, or else to the nearest within its arc.
fn latched_course(
    combat: &Combat<'_>,
    firing: Firing<'_>,
    latch: Latch,
    held: Option<ShipId>,
) -> Vec2 {
    let Firing { owner, spec, muzzle, course, .. } = firing;
    let find = |wanted: &dyn Fn(ShipId, Vec2) -> bool| {
        combat.fight.nearest_target(owner.team, muzzle, spec.range, |id, body, _| {
            wanted(id, body.position) && combat.terrain.rocks.is_clear(muzzle, body.position)
        })
    };
    let target = find(&|id, _| Some(id) == held)
        .or_else(|| find(&|_, at| within_arc(course, latch.arc_degrees, direction(muzzle, at))));
    target.map_or(course, |target| direction(muzzle, combat.fight.victim(target).body.position))
}

/// Reloads each of its guns whose magazine is not full.
pub fn reload(ship: &mut Ship, events: &mut dyn Events) {
    for (slot, (gun, spec)) in ship.guns.iter_mut().zip(ship.loadout.guns).enumerate() {
        if spec.and_then(|spec| spec.magazine).is_some_and(|magazine| gun.reload(magazine)) {
            events.announce(FightEvent::ReloadBegan { ship: ship.id, slot });
        }
    }
}
