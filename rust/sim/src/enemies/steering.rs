//! How enemies move. Each wants a velocity from its role, bends it round rocks and other ships,
//! and reaches it as fast as its engines allow. Bosses go through rocks, and shatter them.

use glam::Vec2;

use super::{Action, Enemy, Rank, Stage, Steering};
use crate::TICK;
use crate::game::{Event, World};
use crate::geometry::{direction, turned};
use crate::powers::Stat;

/// A ship this far from its chosen distance corrects it at full speed.
const SLACK: f32 = 90.0;
/// Of top speed, the sideways drift of a ship that holds its distance.
const SIDESTEP: f32 = 0.3;
/// How hard a stunned ship brakes, as a multiple of its acceleration.
const STUN_BRAKE: f32 = 6.0;
/// The chance in a second that a circling ship changes its direction.
const FEINT: f32 = 0.15;

impl World<'_> {
    pub(crate) fn move_enemies(&mut self) {
        for index in 0..self.system.enemies.len() {
            let enemy = &self.system.enemies[index];
            let kind = &self.content.enemies[enemy.spawn.kind];
            let charge = match (enemy.routine.stage, enemy.attack(self.content).action) {
                (Stage::Strike { .. }, Action::Charge { speed, .. }) => {
                    Some(enemy.routine.aim * speed)
                }
                _ => None,
            };
            let wanted = self.wanted_velocity(enemy);
            let facing = self.wanted_heading(enemy, wanted);
            let feints = enemy.awake && self.dice.combat.chance(FEINT * TICK);

            let enemy = &mut self.system.enemies[index];
            let push = kind.acceleration * TICK * if enemy.is_stunned() { STUN_BRAKE } else { 1.0 };
            let body = &mut enemy.body;
            body.velocity = charge.unwrap_or(body.velocity.move_towards(wanted, push));
            body.heading = turned(body.heading, facing, kind.turn_degrees.to_radians() * TICK);
            self.system.layout.hold_inside(body, self.content.layout.soft_edge);
            body.position += body.velocity * TICK;
            enemy.thrust = charge.map_or(wanted / enemy.speed, |_| enemy.routine.aim * 2.0);
            enemy.circling *= if feints { -1.0 } else { 1.0 };

            let rocks = &mut self.system.layout.rocks;
            if enemy.spawn.rank == Rank::Boss {
                rocks.shatter(enemy.body.circle(), |rock| {
                    self.events.push(Event::RockShattered { rock })
                });
            } else {
                // Large ships scrape through, so that no gap in a belt traps one.
                let clearance = enemy.body.radius.min(self.content.layout.rock_gap / 2.0);
                rocks.keep_out(&mut enemy.body, clearance);
            }
        }
    }

    fn wanted_velocity(&self, enemy: &Enemy) -> Vec2 {
        let instincts = &self.content.threat.instincts;
        if enemy.is_stunned() {
            return Vec2::ZERO;
        }
        if !enemy.awake {
            return self.patrol(enemy) * enemy.speed * instincts.patrol_speed;
        }
        // A telegraphed attack must come from where it was shown.
        if !enemy.routine.is_resting() && enemy.attack(self.content).telegraph.is_some() {
            return Vec2::ZERO;
        }
        let mut speed = enemy.speed;
        if enemy.body.position.distance(self.player.body.position) > instincts.pursuit_distance {
            speed *= instincts.pursuit_speed;
        }
        if enemy.ailments.chilled_for > 0.0 {
            let resistance = self.content.threat.ranks.of(enemy.rank()).stun;
            speed *= crate::factor(-self.stats.bonuses[Stat::ChillPct] * resistance);
        }
        let course = (self.pursue(enemy) + self.make_room(enemy)).clamp_length_max(1.0);
        let rocks = &self.system.layout.rocks;
        match enemy.rank() {
            Rank::Boss => course * speed,
            _ => rocks.steer_round(&enemy.body, course, instincts.look_ahead) * speed,
        }
    }

    fn patrol(&self, enemy: &Enemy) -> Vec2 {
        if matches!(enemy.current_phase(self.content).steering, Steering::Anchor(_)) {
            return Vec2::ZERO;
        }
        let radius = self.content.threat.instincts.patrol_radius;
        circle_round(enemy.body.position, enemy.spawn.position, radius, 1.0, radius)
            .normalize_or_zero()
    }

    /// The course that the ship's role asks for, up to length 1.
    fn pursue(&self, enemy: &Enemy) -> Vec2 {
        let (from, player) = (enemy.body.position, self.player.body.position);
        let gap = enemy.body.circle().gap_to(player);
        let hold = |distance: f32, sideways: f32| {
            // A ship that cannot see the player works its way round the cover.
            let (distance, sideways) =
                if enemy.sees_player { (distance, sideways) } else { (distance / 2.0, 0.7) };
            circle_round(
                from,
                player,
                distance + enemy.body.radius,
                sideways * enemy.circling,
                SLACK,
            )
        };
        match enemy.current_phase(self.content).steering {
            Steering::Close(distance) if gap < distance => hold(gap, SIDESTEP),
            Steering::Close(distance) => hold(distance, 0.0),
            Steering::Orbit(distance) => hold(distance, 1.0),
            Steering::StandOff(distance) => hold(distance, SIDESTEP),
            Steering::Anchor(distance) if gap < distance && enemy.sees_player => Vec2::ZERO,
            Steering::Anchor(distance) => hold(distance / 2.0, 0.0),
            Steering::Shelter(distance) => match self.nearest_protector(enemy) {
                Some(ally) => {
                    let behind = ally + direction(player, ally) * distance;
                    ((behind - from) / SLACK).clamp_length_max(1.0)
                }
                None => hold(2.0 * distance, 1.0),
            },
        }
    }

    fn nearest_protector(&self, enemy: &Enemy) -> Option<Vec2> {
        let fighters =
            self.system.enemies.iter().filter(|ally| {
                ally.awake && ally.bars_clear() && ally.spawn.kind != enemy.spawn.kind
            });
        let distance = |ally: &Vec2| ally.distance_squared(enemy.body.position);
        fighters.map(|ally| ally.body.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A push away from the ships that crowd this one. Large ships hardly give way to small.
    fn make_room(&self, enemy: &Enemy) -> Vec2 {
        let room = self.content.threat.instincts.elbow_room;
        let others = self.system.enemies.iter().filter(|other| other.id != enemy.id);
        others
            .filter(|other| {
                other.body.circle().grown(enemy.body.radius + room).contains(enemy.body.position)
            })
            .map(|other| {
                let gap = other.body.circle().gap_to(enemy.body.position) - enemy.body.radius;
                let apart = (enemy.body.position - other.body.position)
                    .normalize_or(Vec2::from_angle(enemy.id.0 as f32));
                apart * 2.0 * (1.0 - gap / room) * (other.body.radius / enemy.body.radius).min(1.0)
            })
            .sum()
    }

    fn wanted_heading(&self, enemy: &Enemy, velocity: Vec2) -> Vec2 {
        let body = &enemy.body;
        if enemy.is_stunned() {
            body.heading
        } else if !enemy.awake {
            velocity.normalize_or(body.heading)
        } else if enemy.routine.is_resting() {
            direction(body.position, self.player.body.position)
        } else {
            enemy.routine.aim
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
