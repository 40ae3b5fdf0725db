//! How a ship that is flown by hand moves: thrust in world directions with a short drift, the nose
//! on the aim, sliding round rocks and ships, and eased back from the system's edge.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{settled, turned};

use crate::content::{CombatContent, Stat};
use crate::fight::{Hazard, Ships, hazard_drag};
use crate::ship::{Helm, Ship, Team};
use crate::space::Terrain;

pub(crate) fn fly_manual(
    content: &CombatContent,
    ships: &mut Ships,
    hazards: &[Hazard],
    terrain: &Terrain<'_>,
) {
    for index in ships.indices() {
        let ship = &mut ships[index];
        if !ship.is_manual() || ship.destroyed {
            continue;
        }
        push(ship, hazard_drag(content, hazards, terrain, ship.body.position), terrain);
        let (mut body, is_solid) = (ship.body, !ship.statuses.is_phased());
        for other in ships
            .iter_mut()
            .filter(|other| is_solid && other.team != index.team && !other.destroyed)
        {
            // The smaller ship gives way.
            if other.body.radius < body.radius && other.team != Team::Neutral {
                other.body.slide_out_of(body.circle().grown(other.body.radius));
            } else {
                body.slide_out_of(other.body.circle().grown(body.radius));
            }
        }
        let clearance = body.radius;
        terrain.rocks.keep_out(&mut body, clearance);
        if let Some(wall) = terrain.wall {
            body.stay_inside(wall);
        }
        ships[index].body = body;
    }
}

fn push(ship: &mut Ship, drag: f32, terrain: &Terrain<'_>) {
    let (rules, boost) = (ship.loadout.handling.flight, ship.factor(Stat::SpeedPct));
    let thrust = if ship.docked || ship.is_stunned() { Vec2::ZERO } else { ship.controls.thrust };
    let (Helm::Manual(helm), body) = (&mut ship.helm, &mut ship.body) else { return };
    let cruising =
        thrust != Vec2::ZERO && terrain.slow_zone.is_some_and(|zone| !zone.contains(body.position));
    let change = if cruising { TICK } else { -2.0 * TICK } / rules.cruise_seconds;
    helm.cruise = (helm.cruise + change).clamp(0.0, 1.0);
    let cruise = 1.0 + (rules.cruise - 1.0) * helm.cruise;
    let top_speed = ship.loadout.speed * boost * cruise * drag;

    let grip = if thrust == Vec2::ZERO { rules.drift_drag } else { rules.grip };
    let steered = settled(body.velocity.lerp(thrust * top_speed, (grip * TICK).min(1.0)));
    body.velocity = ship.statuses.dash().unwrap_or(steered);
    if let Some(aim) = ship.controls.aim.try_normalize() {
        body.heading = turned(body.heading, aim, rules.turn_degrees.to_radians() * TICK);
    }
    terrain.hold_inside(body);
    body.position += body.velocity * TICK;
}
