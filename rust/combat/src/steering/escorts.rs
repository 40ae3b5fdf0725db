//! How a wingman or a drone fights. It flies in formation, and circles what is awake near its leader.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction, intercept, rotated, settled, turned, within_arc};

use crate::content::{CombatContent, Stat, WeaponDef};
use crate::fight::Fight;
use crate::ship::{Controls, EscortKit, Ship};
use crate::space::{Body, Rocks};

/// How fast its velocity closes on the wanted one, each second.
const GRIP: f32 = 4.0;
const TURN_DEGREES: f32 = 540.0;
/// It fires once its nose is within this arc of the mark.
const AIM_DEGREES: f32 = 25.0;
/// It circles its target at this share of its range.
const ORBIT: f32 = 0.65;
/// Left this many leashes behind, as behind a wall or a cruising ship, it blinks to its place.
const STRAYED: f32 = 2.0;

/// The angle between the leader's course and each arm of the formation, in radians.
const SWEEP: f32 = 2.2;

impl Ship {
    /// The place of its escort of this number, in a V behind its course.
    pub fn station(&self, number: usize, spacing: f32) -> Vec2 {
        let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        let course = self.body.velocity.normalize_or(self.body.heading);
        self.body.position + rotated(course, side * SWEEP) * (number / 2 + 1) as f32 * spacing
    }
}

pub(crate) fn fly_escorts(content: &CombatContent, fight: &mut Fight, rocks: &Rocks) {
    for index in fight.ships.indices() {
        let ship = &fight.ships[index];
        let Some(escort) = ship.escort() else { continue };
        let leader = fight.ships.index_in(index.team, escort.leader);
        let (body, controls) = match leader.filter(|_| !ship.is_stunned() && !ship.is_dead()) {
            Some(leader) => {
                let earlier =
                    fight.ships[index.team][..index.index].iter().filter_map(Ship::escort);
                let number = earlier.filter(|other| other.leader == escort.leader).count();
                fly(content, fight, rocks, ship, &escort.kit, &fight.ships[leader], number)
            }
            None => (Body { velocity: Vec2::ZERO, ..ship.body }, Controls::default()),
        };
        let ship = &mut fight.ships[index];
        (ship.body, ship.controls) = (body, controls);
    }
}

/// Where it is after a tick, and what it then aims and fires at.
fn fly(
    content: &CombatContent,
    fight: &Fight,
    rocks: &Rocks,
    ship: &Ship,
    kit: &EscortKit,
    leader: &Ship,
    number: usize,
) -> (Body, Controls) {
    let (mut body, lead, weapon) = (ship.body, &leader.body, &content.weapons[kit.weapon]);
    let (station, leash) =
        (leader.station(number, kit.spacing), Circle::new(lead.position, kit.leash));
    let is_threat = |_, other: &Body, awake| awake && leash.contains(other.position);
    let target = fight.nearest_target(ship.team, body.position, f32::MAX.sqrt(), is_threat);
    let target = target.map(|target| *fight.victim(target).body);

    let pace = leader.loadout.speed.max(lead.velocity.length());
    let top_speed = (pace * kit.speed * ship.factor(Stat::SpeedPct)).max(1.0);
    let wanted = match target {
        Some(target) => {
            let side = if number.is_multiple_of(2) { 0.5 } else { -0.5 };
            let ahead = rotated(direction(target.position, body.position), side);
            let orbit = target.radius + weapon.range.min(kit.leash) * ORBIT;
            (target.position + ahead * orbit - body.position) * 2.0
        }
        None => lead.velocity + (station - body.position) * 2.0,
    };
    let wanted = rocks.steer_round(&body, wanted.clamp_length_max(top_speed), kit.spacing);
    body.velocity = settled(body.velocity.lerp(wanted, GRIP * TICK));
    body.position += body.velocity * TICK;
    rocks.keep_out(&mut body, ship.body.radius);
    body.slide_out_of(lead.circle().grown(body.radius));
    let cruising = if wanted.length() > kit.spacing { wanted.normalize() } else { lead.heading };
    let facing = target.map_or(cruising, |target| direction(body.position, target.position));
    body.heading = turned(body.heading, facing, TURN_DEGREES.to_radians() * TICK);
    if body.position.distance(lead.position) > STRAYED * kit.leash {
        body.position = station;
    }

    let aim = target.and_then(|target| take_aim(&body, &target, weapon, rocks));
    let controls = Controls {
        thrust: wanted / top_speed,
        aim: aim.unwrap_or(body.heading),
        fire: [aim.is_some(), false],
    };
    (body, controls)
}

/// The way to fire, if it has a clear shot.
fn take_aim(body: &Body, target: &Body, weapon: &WeaponDef, rocks: &Rocks) -> Option<Vec2> {
    let is_clear = target.circle().gap_to(body.position) < weapon.range
        && within_arc(body.heading, AIM_DEGREES, direction(body.position, target.position))
        && rocks.is_clear(body.position, target.position);
    let muzzle = body.position + body.heading * body.radius;
    let lead = |speed| intercept(muzzle, target.position, target.velocity, speed);
    is_clear.then(|| direction(muzzle, weapon.speed().map_or(target.position, lead)))
}
