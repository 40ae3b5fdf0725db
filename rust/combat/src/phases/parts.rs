//! A part is a ship that another carries. It is hit, attacks and dies as any ship does; only its
//! place, its sleep and its interludes are its host's.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{direction, rotated, turned};

use crate::content::{Attack, CombatContent, Mount};
use crate::fight::{Fight, ShipIndex, Ships};
use crate::ship::{Helm, Mounting, Origin, Ship, Spawn};

/// Gives each ship the parts of the phase that it has just begun.
pub(super) fn mount_parts(content: &CombatContent, fight: &mut Fight) {
    for index in fight.ships.indices() {
        let ship = &mut fight.ships[index];
        let Helm::Role(role) = &mut ship.helm else { continue };
        if !std::mem::take(&mut role.parts_due) || role.mount.is_some() {
            continue;
        }
        let (host, body, cluster) = (ship.id, ship.body, role.spawn.cluster);
        let size = content.threat.ranks.of(role.spawn.rank).size;
        let (parts, room) = (&role.current_phase(content).parts, fight.room_in(index.team));
        for (number, &Mount { enemy, at, spin_degrees, shields }) in
            parts.iter().enumerate().take(room)
        {
            let twins = parts[..number].iter().filter(|earlier| earlier.enemy == enemy).count();
            let aims = content.enemies[enemy].attacks().any(Attack::is_aimed);
            let delay = if aims { twins as f32 * content.tactics.part_stagger } else { 0.0 };
            let spawn = Spawn::normal(enemy, cluster, body.position);
            let part = fight.add_role(content, index.team, Origin::LaunchedBy(host), spawn);
            let at = Vec2::from(at) * size;
            let at = if spin_degrees == 0.0 { at } else { body.heading.rotate(at) };
            if let Some(role) = part.role_mut() {
                role.mount = Some(Mounting { host, at, spin_degrees, shields, delay });
            }
        }
    }
}

pub(super) fn carry_parts(content: &CombatContent, ships: &mut Ships, dice: &mut Dice) {
    // A host comes before its parts, so it is unshielded before they are counted.
    for index in ships.indices() {
        let Some(role) = ships[index].role_mut() else { continue };
        role.shielded = false;
        let Some(mount) = role.mount else { continue };
        match ships.index_in(index.team, mount.host) {
            Some(host) => carry(content, ships, index, host, dice),
            None => ships[index].vitals.hull.current = 0.0,
        }
    }
}

fn carry(
    content: &CombatContent,
    ships: &mut Ships,
    index: ShipIndex,
    host: ShipIndex,
    dice: &mut Dice,
) {
    let Ship { body: hull, awake, cloak, .. } = ships[host];
    let interlude = ships[host].role().map_or(0.0, |role| role.interlude);
    let mark = awake.then(|| ships.mark_for(index.team, hull.position)).flatten();
    let part = &mut ships[index];
    if awake {
        part.wake(dice);
    }
    let Helm::Role(role) = &mut part.helm else { return };
    let (is_aimed, facing) = (role.attack(content).is_aimed(), role.facing(content));
    let Some(mount) = &mut role.mount else { return };
    mount.at = rotated(mount.at, mount.spin_degrees.to_radians() * TICK);
    let offset = if mount.spin_degrees == 0.0 { hull.heading.rotate(mount.at) } else { mount.at };
    let shields = mount.shields && !part.vitals.hull.is_empty();
    let body = &mut part.body;
    body.position = hull.position + offset;
    body.velocity = hull.velocity + offset.perp() * mount.spin_degrees.to_radians();
    let kind = &content.enemies[role.spawn.kind];
    let turn = kind.turn_degrees.to_radians() * TICK;
    body.heading = match mark.filter(|_| is_aimed) {
        None => offset.normalize_or(hull.heading),
        Some(mark) if role.routine.is_resting() => {
            turned(body.heading, direction(body.position, mark.position), turn)
        }
        Some(_) => turned(body.heading, facing, turn),
    };
    (role.interlude, part.cloak) = (interlude, kind.cloak.map_or(0.0, |_| cloak));
    if let Some(role) = ships[host].role_mut() {
        role.shielded |= shields;
    }
}
