//! How enemies move. Each wants a velocity from its role, bends it round rocks and other ships,
//! and reaches it as fast as its engines allow. Bosses go through rocks, and shatter them.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{direction, turned};

use crate::content::{Action, CombatContent, Rank, Stat, Steering};
use crate::event::{Events, FightEvent};
use crate::fight::Ships;
use crate::ship::{AttackStep, Origin, Role, Ship};
use crate::space::{Rocks, Terrain};

/// A ship this far from its chosen distance corrects it at full speed.
const SLACK: f32 = 90.0;
/// Of top speed, the sideways drift of a ship that holds its distance.
const SIDESTEP: f32 = 0.3;
/// How hard a stunned ship brakes, as a multiple of its acceleration.
const STUN_BRAKE: f32 = 6.0;
/// The chance in a second that a circling ship changes its direction.
const FEINT: f32 = 0.15;

pub(crate) fn fly_roles(
    content: &CombatContent,
    ships: &mut Ships,
    terrain: &mut Terrain<'_>,
    dice: &mut Dice,
    events: &mut dyn Events,
) {
    for index in ships.indices() {
        let ship = &ships[index];
        let Some(role) = ship.role().filter(|_| !ship.destroyed) else { continue };
        let mark = ship.awake.then(|| ships.mark_for(ship.team, ship.body.position)).flatten();
        let outlook = Outlook {
            content,
            ship,
            role,
            allies: &ships[ship.team],
            mark: mark.map(|mark| mark.position),
        };
        let charge = match (role.routine.stage, role.attack(content).action) {
            (AttackStep::Strike { .. }, Action::Charge { speed, .. }) => {
                Some(role.routine.aim * speed)
            }
            _ => ship.statuses.dash(),
        };
        let wanted = outlook.wanted_velocity(terrain.rocks);
        let facing = outlook.wanted_heading(wanted);
        let thrust =
            charge.map_or(wanted / role.speed, |velocity| velocity.normalize_or_zero() * 2.0);
        let (kind, rank) = (&content.enemies[role.spawn.kind], role.spawn.rank);
        let push = kind.acceleration * TICK * if ship.is_stunned() { STUN_BRAKE } else { 1.0 };
        let feints = ship.awake && dice.chance(FEINT * TICK);

        let ship = &mut ships[index];
        ship.controls.thrust = thrust;
        if let Some(role) = ship.role_mut().filter(|_| feints) {
            role.circling = -role.circling;
        }
        let body = &mut ship.body;
        body.velocity = charge.unwrap_or(body.velocity.move_towards(wanted, push));
        body.heading = turned(body.heading, facing, kind.turn_degrees.to_radians() * TICK);
        terrain.hold_inside(body);
        body.position += body.velocity * TICK;
        if rank == Rank::Boss {
            terrain
                .rocks
                .shatter(body.circle(), |rock| events.announce(FightEvent::RockShattered { rock }));
        } else {
            terrain.scrape_past_rocks(body);
        }
    }
}

/// What one enemy steers by.
struct Outlook<'a> {
    content: &'a CombatContent,
    ship: &'a Ship,
    role: &'a Role,
    /// Its whole team.
    allies: &'a [Ship],
    /// Where its opponent is, if it is awake and has one.
    mark: Option<Vec2>,
}

impl Outlook<'_> {
    fn wanted_velocity(&self, rocks: &Rocks) -> Vec2 {
        let Self { content, ship, role, .. } = *self;
        let instincts = &content.threat.instincts;
        if ship.is_stunned() {
            return Vec2::ZERO;
        }
        let Some(mark) = self.mark else {
            return self.patrol() * role.speed * instincts.patrol_speed;
        };
        // A telegraphed attack must come from where it was shown.
        if ship.is_attacking() && role.attack(content).telegraph.is_some() {
            return Vec2::ZERO;
        }
        let mut speed = role.speed;
        if ship.body.position.distance(mark) > instincts.pursuit_distance {
            speed *= instincts.pursuit_speed;
        }
        speed *= ship.factor(Stat::SpeedPct);
        let course = (self.pursue(mark) + self.make_room()).clamp_length_max(1.0);
        match role.spawn.rank {
            Rank::Boss => course * speed,
            _ => rocks.steer_round(&ship.body, course, instincts.look_ahead) * speed,
        }
    }

    fn patrol(&self) -> Vec2 {
        let is_anchored =
            matches!(self.role.current_phase(self.content).steering, Steering::Anchor(_));
        // A ship that was placed has no post, and waits where it is.
        if is_anchored || self.ship.origin == Origin::Placed {
            return Vec2::ZERO;
        }
        let radius = self.content.threat.instincts.patrol_radius;
        circle_round(self.ship.body.position, self.role.spawn.position, radius, 1.0, radius)
            .normalize_or_zero()
    }

    /// The course that the ship's role asks for, up to length 1.
    fn pursue(&self, mark: Vec2) -> Vec2 {
        let (body, role) = (&self.ship.body, self.role);
        let gap = body.circle().gap_to(mark);
        let hold = |distance: f32, sideways: f32| {
            // A ship that cannot see its opponent works its way round the cover.
            let (distance, sideways) =
                if role.sees_target { (distance, sideways) } else { (distance / 2.0, 0.7) };
            circle_round(
                body.position,
                mark,
                distance + body.radius,
                sideways * role.circling,
                SLACK,
            )
        };
        match role.current_phase(self.content).steering {
            Steering::Close(distance) if gap < distance => hold(gap, SIDESTEP),
            Steering::Close(distance) => hold(distance, 0.0),
            Steering::Orbit(distance) => hold(distance, 1.0),
            Steering::StandOff(distance) => hold(distance, SIDESTEP),
            Steering::Anchor(distance) if gap < distance && role.sees_target => Vec2::ZERO,
            Steering::Anchor(distance) => hold(distance / 2.0, 0.0),
            Steering::Shelter(distance) => match self.nearest_protector() {
                Some(ally) => {
                    let behind = ally + direction(mark, ally) * distance;
                    ((behind - body.position) / SLACK).clamp_length_max(1.0)
                }
                None => hold(2.0 * distance, 1.0),
            },
        }
    }

    fn nearest_protector(&self) -> Option<Vec2> {
        let fighters = self
            .allies
            .iter()
            .filter(|ally| ally.awake && ally.bars_clear() && ally.kind() != self.ship.kind());
        let distance = |ally: &Vec2| ally.distance_squared(self.ship.body.position);
        fighters.map(|ally| ally.body.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A push away from the ships that crowd this one. Large ships hardly give way to small.
    fn make_room(&self) -> Vec2 {
        let (room, own) = (self.content.threat.instincts.elbow_room, &self.ship.body);
        let crowds = |other: &&Ship| {
            other.body.circle().grown(own.radius + room).contains(own.position)
                && other.id != self.ship.id
        };
        let push = |Ship { body: other, .. }: &Ship| {
            let gap = other.circle().gap_to(own.position) - own.radius;
            let apart = (own.position - other.position).try_normalize();
            let apart = apart.unwrap_or_else(|| Vec2::from_angle(self.ship.id.0 as f32));
            apart * 2.0 * (1.0 - gap / room) * (other.radius / own.radius).min(1.0)
        };
        self.allies.iter().filter(crowds).map(push).sum()
    }

    fn wanted_heading(&self, velocity: Vec2) -> Vec2 {
        let body = &self.ship.body;
        match self.mark {
            _ if self.ship.is_stunned() => body.heading,
            None => velocity.normalize_or(body.heading),
            Some(mark) if self.role.routine.is_resting() => direction(body.position, mark),
            Some(_) => self.role.routine.aim,
        }
    }
}

/// A course that keeps `distance` from `centre`, while moving `sideways` round it.
fn circle_round(from: Vec2, centre: Vec2, distance: f32, sideways: f32, slack: f32) -> Vec2 {
    let inward = direction(from, centre);
    let error = ((from.distance(centre) - distance) / slack.max(1.0)).clamp(-1.0, 1.0);
    // Far from its distance, a ship heads nearly straight for it.
    (inward * error + inward.perp() * sideways * (1.0 - 0.7 * error.abs())).clamp_length_max(1.0)
}
