//! Reynolds steering. Seeking and separation are summed as forces, from where every creature stood
//! when the tick began, so their order in the list makes no difference.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction, settled};

use crate::content::{CombatContent, Stat, SwarmRules};
use crate::fight::{Creature, Hazard, Ships, hazard_drag};
use crate::ship::Team;
use crate::space::{Body, Grid, Rocks, Terrain};

/// A crowd or a pull may carry a creature this much faster than it can swim.
const OVERSPEED: f32 = 1.25;
/// The share of a greater speed, as from a shove, that it loses each second.
const SHOVE_DRAG: f32 = 3.0;
/// A creature stops pressing on once the one ahead is this far into its room, from 0 to 1.
/// Without such queuing, the weight of a thousand would crush those in front into one point.
const QUEUE_DEPTH: f32 = 0.3;
/// How fast its head follows the way that it wants to go, each second.
const TURN_RATE: f32 = 9.0;
/// Creatures fall into this many sorts, from those that chase the ship to those that head it off.
const SORTS: u32 = 3;

/// What a creature's neighbours do to it.
#[derive(Default)]
struct Crowding {
    separation: Vec2,
    /// How far the deepest of those in its way is into its room, from 0 to 1.
    ahead: f32,
}

fn seek(body: &Body, wanted_velocity: Vec2, agility: f32) -> Vec2 {
    (wanted_velocity - body.velocity) * agility
}

fn crowding(rules: &SwarmRules, grid: &Grid, index: usize, own: Circle, course: Vec2) -> Crowding {
    let (mut crowding, room) = (Crowding::default(), own.grown(rules.elbow_room));
    grid.around(room, |other_index, other| {
        let (offset, reach) = (own.centre - other.centre, room.radius + other.radius);
        if offset.length_squared() >= reach * reach || other_index == index {
            return;
        }
        let distance = offset.length();
        let away = if distance > 0.0 { offset / distance } else { parting(index, other_index) };
        let (own_mass, other_mass) = (own.radius * own.radius, other.radius * other.radius);
        let depth = (1.0 - distance / reach) * 2.0 * other_mass / (own_mass + other_mass);
        crowding.separation += away * depth * rules.separation;
        crowding.ahead = crowding.ahead.max(depth * -away.dot(course));
    });
    crowding
}

/// The way that a creature leaves another on the same point, which takes the opposite one.
fn parting(index: usize, other: usize) -> Vec2 {
    Vec2::from_angle((index + other) as f32) * if index < other { 1.0 } else { -1.0 }
}

pub(crate) fn move_creatures(
    content: &CombatContent,
    creatures: &mut [Creature],
    ships: &Ships,
    hazards: &[Hazard],
    terrain: &Terrain<'_>,
    grid: &Grid,
) {
    for (index, creature) in creatures.iter_mut().enumerate().filter(|(_, one)| !one.is_egg()) {
        let top_speed = creature.hungry_speed(content);
        let pace = if creature.is_stunned() {
            0.0
        } else if !creature.awake {
            content.threat.instincts.patrol_speed
        } else {
            hazard_drag(content, hazards, terrain, creature.body.position)
                * creature.statuses.factor(Stat::SpeedPct)
        };
        let course = course_of(content, creature, ships, terrain.rocks, top_speed);
        let crowding = crowding(&content.swarm, grid, index, creature.body.circle(), course);
        let speed = top_speed * pace * (1.0 - crowding.ahead / QUEUE_DEPTH).max(0.0);
        let agility = content.creatures[creature.kind].agility;
        let force = seek(&creature.body, course * speed, agility) + crowding.separation;

        let body = &mut creature.body;
        let fastest =
            (top_speed * OVERSPEED).max(body.velocity.length() * (1.0 - SHOVE_DRAG * TICK));
        body.velocity = settled((body.velocity + force * TICK).clamp_length_max(fastest));
        if pace > 0.0 {
            body.heading = (body.heading + course * TURN_RATE * TICK).normalize_or(course);
        }
        terrain.hold_inside(body);
        body.position += body.velocity * TICK;
        terrain.scrape_past_rocks(body);
        if let Some(wall) = terrain.wall {
            body.stay_inside(wall);
        }
    }
}

/// The unit vector along which it wants to go.
fn course_of(
    content: &CombatContent,
    creature: &Creature,
    ships: &Ships,
    rocks: &Rocks,
    speed: f32,
) -> Vec2 {
    let (body, instincts) = (&creature.body, &content.threat.instincts);
    if let Some(nest) = creature.nest.filter(|_| !creature.awake) {
        let inward = direction(body.position, nest.position);
        let strayed = body.position.distance(nest.position) / instincts.patrol_radius.max(1.0);
        return (inward.perp() + inward * (2.0 * strayed - 1.0)).normalize_or(inward);
    }
    let Some(ship) = ships.mark_for(Team::Hostile, body.position) else { return body.heading };
    let distance = body.position.distance(ship.position);
    let cunning = (creature.id.0 % SORTS) as f32 / (SORTS - 1) as f32;
    let lead = (distance / speed).min(content.swarm.lead_seconds) * cunning;
    let course = direction(body.position, ship.position + ship.velocity * lead);
    rocks.steer_round(body, course, instincts.look_ahead.min(distance))
}
