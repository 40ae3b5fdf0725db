//! How enemies move. Each wants a velocity from its role, bends it round rocks, ships and the star,
//! and reaches it as fast as its engines allow. Bosses go through rocks, and shatter them.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{Circle, direction, turned};

use super::squad::{Formation, Squad};
use crate::content::{Action, CombatContent, Rank, Stat, Steering};
use crate::event::{Events, FightEvent};
use crate::fight::{Fight, hazard_drag};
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
    fight: &mut Fight,
    terrain: &mut Terrain<'_>,
    dice: &mut Dice,
    events: &mut dyn Events,
) {
    let (star, Fight { ships, hazards, .. }) = (fight.star(content), fight);
    for index in ships.indices() {
        let ship = &ships[index];
        let Some(role) = ship.role().filter(|role| !ship.destroyed && role.mount.is_none()) else {
            continue;
        };
        let mark = ship.awake.then(|| ships.mark_for(ship.team, ship.body.position)).flatten();
        let outlook = Outlook {
            content,
            ship,
            role,
            squad: Squad { content, ship, team: &ships[ship.team] },
            star,
            mark: mark.map(|mark| mark.position),
        };
        let charge = match (role.routine.stage, role.attack(content).action) {
            (AttackStep::Strike { .. }, Action::Charge { speed, .. }) => {
                Some(role.routine.aim * speed)
            }
            _ => ship.statuses.dash(),
        };
        let drag = mark.map_or(1.0, |_| hazard_drag(content, hazards, terrain, ship.body.position));
        let wanted = outlook.wanted_velocity(terrain.rocks) * drag;
        let is_fixed = outlook.steering() == Steering::Fixed;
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
        body.velocity = charge.unwrap_or(if is_fixed {
            Vec2::ZERO
        } else {
            body.velocity.move_towards(wanted, push)
        });
        body.heading = turned(body.heading, facing, kind.turn_degrees.to_radians() * TICK);
        terrain.hold_inside(body);
        body.position += body.velocity * TICK;
        if rank == Rank::Boss {
            terrain
                .rocks
                .shatter(body.circle(), |rock| events.announce(FightEvent::RockShattered { rock }));
        } else if !is_fixed {
            terrain.scrape_past_rocks(body);
        }
    }
}

/// What one enemy steers by.
struct Outlook<'a> {
    content: &'a CombatContent,
    ship: &'a Ship,
    role: &'a Role,
    squad: Squad<'a>,
    /// Where the star burns.
    star: Option<Circle>,
    /// Where its opponent is, if it is awake and has one.
    mark: Option<Vec2>,
}

impl Outlook<'_> {
    fn steering(&self) -> Steering {
        self.role.current_phase(self.content).steering
    }

    fn wanted_velocity(&self, rocks: &Rocks) -> Vec2 {
        let Self { content, ship, role, .. } = *self;
        let instincts = &content.threat.instincts;
        if ship.is_stunned() || self.steering() == Steering::Fixed {
            return Vec2::ZERO;
        }
        if self.steering() == Steering::Travel {
            let course = (role.spawn.position - ship.body.position) / SLACK;
            return self.keep_clear(course.clamp_length_max(1.0), rocks) * role.speed;
        }
        let Some(mark) = self.mark else {
            return self.patrol() * role.speed * instincts.patrol_speed;
        };
        // A telegraphed attack must come from where it was shown.
        if role.interlude > 0.0 || (ship.is_attacking() && role.attack(content).telegraph.is_some())
        {
            return Vec2::ZERO;
        }
        let is_far = ship.body.position.distance(mark) > instincts.pursuit_distance;
        let haste =
            ship.factor(Stat::SpeedPct) * if is_far { instincts.pursuit_speed } else { 1.0 };
        let course = match self.squad.formation(mark) {
            Some(Formation::Leads { speed }) => self.pursue(mark) * speed / role.speed,
            Some(Formation::Follows { station, velocity }) => {
                velocity / (role.speed * haste).max(1.0) + (station - ship.body.position) / SLACK
            }
            None => self.pursue(mark),
        };
        let course = (course + self.squad.make_room()).clamp_length_max(1.0);
        self.keep_clear(course, rocks) * role.speed * haste
    }

    /// Bends a course round the star and, but for a boss, round rocks. A charge, a shove or a pull
    /// can still take a ship in.
    fn keep_clear(&self, mut course: Vec2, rocks: &Rocks) -> Vec2 {
        let (body, look_ahead) = (&self.ship.body, self.content.threat.instincts.look_ahead);
        if let Some(star) = self.star.filter(|star| star.gap_to(body.position) < look_ahead) {
            let inward = direction(body.position, star.centre);
            if star.contains(body.position) {
                course = -inward;
            } else if course.dot(inward) > 0.0 {
                course = inward.perp() * inward.perp_dot(course).signum() * course.length();
            }
        }
        match self.role.spawn.rank {
            Rank::Boss => course,
            _ => rocks.steer_round(body, course, look_ahead),
        }
    }

    fn patrol(&self) -> Vec2 {
        let is_anchored = matches!(self.steering(), Steering::Anchor(_));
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
        let beside = |ally: Vec2, behind: f32| {
            let place = ally + direction(mark, ally) * behind;
            ((place - body.position) / SLACK).clamp_length_max(1.0)
        };
        if let Some(ally) = self.squad.refuge().filter(|_| role.spawn.rank != Rank::Boss) {
            return beside(ally, self.content.tactics.fall_back_distance);
        }
        match self.steering() {
            Steering::Close(distance) if gap < distance => hold(gap, SIDESTEP),
            Steering::Close(distance) => hold(distance, 0.0),
            Steering::Orbit(distance) => hold(distance, 1.0),
            Steering::StandOff(distance) => hold(distance, SIDESTEP),
            Steering::Anchor(distance) if gap < distance && role.sees_target => Vec2::ZERO,
            Steering::Anchor(distance) => hold(distance / 2.0, 0.0),
            Steering::Shelter(distance) => match self.squad.protector() {
                Some(ally) => beside(ally, distance),
                None => hold(2.0 * distance, 1.0),
            },
            Steering::Cover(distance) => match self.squad.charge() {
                Some(ally) => beside(ally, -distance),
                None => hold(2.0 * distance, SIDESTEP),
            },
            Steering::Flee(distance) => hold(distance, 0.7),
            Steering::Travel | Steering::Fixed => Vec2::ZERO,
        }
    }

    fn wanted_heading(&self, velocity: Vec2) -> Vec2 {
        let body = &self.ship.body;
        match self.mark {
            _ if self.ship.is_stunned() => body.heading,
            None => velocity.normalize_or(body.heading),
            Some(_)
                if self.role.routine.is_resting()
                    && matches!(
                        self.steering(),
                        Steering::Flee(_) | Steering::Travel | Steering::Fixed
                    ) =>
            {
                velocity.normalize_or(body.heading)
            }
            Some(mark) if self.role.routine.is_resting() => direction(body.position, mark),
            Some(_) => self.role.facing(self.content),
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
