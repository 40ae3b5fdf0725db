//! Chooses among the eight directions of the keyboard, and none, by flying each a moment ahead in
//! the mind and weighing what it would run into against where the bot wants to go.

use glam::Vec2;
use suns_base::geometry::Circle;
use suns_combat::content::{Action, Stat, Telegraph};
use suns_combat::ship::{AttackStep, Role, Ship};
use suns_game::Game;

use crate::arms::{self, CLOSE_QUARTERS};
use crate::horde::WARY_WITHIN;
use crate::skill::{Limits, SIGHT};

pub(crate) const LOOK_AHEAD: f32 = 170.0;
const STEPS: usize = 4;
/// A hit within so many steps calls for a manoeuvre.
const SOON: usize = 2;
const STEP_SECONDS: f32 = 0.16;
/// The gap that it likes to keep from anything that hurts.
const MARGIN: f32 = 18.0;
const WIDE_BERTH: f32 = 100.0;
/// What one expected hit costs, where flying straight against its wish costs 2.
const HIT_COST: f32 = 2.5;

/// It feels a creature that will come this near. Each costs little, as a crowd is many.
const BITE_BERTH: f32 = 70.0;

enum Danger {
    Creature {
        at: Circle,
        velocity: Vec2,
        cost: f32,
    },
    Moving {
        at: Circle,
        velocity: Vec2,
    },
    /// Everything within `radius` of the segment from `from` along `path`.
    Lane {
        from: Vec2,
        path: Vec2,
        radius: f32,
        cost: f32,
    },
}

/// `resolve` is the weight of its wish: 1 as a rule, and more as it loses patience.
pub(crate) fn safest(game: &Game, limits: &Limits, wish: Vec2, resolve: f32) -> Vec2 {
    let (body, layout) = (&game.player().body, &game.state().system.layout);
    let wish = layout.rocks.steer_round(body, wish, LOOK_AHEAD);
    let dangers = noticed(game, limits);
    let cost = |thrust: Vec2| {
        let path = predict(game, thrust);
        let harm: f32 = dangers.iter().map(|danger| danger.cost(&path, body.radius + MARGIN)).sum();
        let blocked = layout
            .rocks
            .cast(body.position, thrust * 2.0 * body.radius, body.radius - 2.0)
            .is_some();
        let outside = is_outside(game, path[STEPS]);
        harm + thrust.distance(wish) * resolve + f32::from(u8::from(blocked) + u8::from(outside))
    };
    courses()
        .chain([Vec2::ZERO])
        .map(|thrust| (thrust, cost(thrust)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(wish, |(thrust, _)| thrust)
}

/// The eight directions of the keyboard.
pub(crate) fn courses() -> impl Iterator<Item = Vec2> {
    (-1..=1)
        .flat_map(|x| (-1..=1).filter_map(move |y| Vec2::new(x as f32, y as f32).try_normalize()))
}

/// What the bot has noticed, for a manoeuvre to answer.
pub(crate) struct Dangers(Vec<Danger>);

impl Dangers {
    pub fn noticed(game: &Game, limits: &Limits) -> Self {
        Self(noticed(game, limits))
    }

    /// Whether a hit is near that `thrust` does not get the ship away from.
    pub fn are_about_to_hit(&self, game: &Game, thrust: Vec2) -> bool {
        let (path, radius) = (predict(game, thrust), game.player().body.radius);
        self.0.iter().any(|danger| match *danger {
            Danger::Moving { at, velocity } => meets(at.grown(radius), velocity, &path[..=SOON]),
            Danger::Lane { cost, .. } => {
                cost >= HIT_COST && danger.cost(&[path[SOON]; STEPS + 1], radius) > 0.0
            }
            Danger::Creature { .. } => false,
        })
    }

    /// What it would cost to be at `place` a moment from now.
    pub fn cost_of_landing(&self, game: &Game, place: Vec2) -> f32 {
        let (body, rocks) = (game.player().body, &game.state().system.layout.rocks);
        let (path, radius) = ([place; STEPS + 1], body.radius + MARGIN);
        let harm: f32 = self.0.iter().map(|danger| danger.cost(&path, radius)).sum();
        let blocked = !rocks.is_clear(body.position, place);
        harm + f32::from(u8::from(blocked) + u8::from(is_outside(game, place)))
    }
}

fn is_outside(game: &Game, place: Vec2) -> bool {
    let (body, system) = (&game.player().body, &game.state().system);
    match system.arena() {
        Some(arena) => !arena.grown(-body.radius).contains(place),
        None => place.length() > system.layout.radius.max(body.position.length()),
    }
}

/// Whether a ship on `path` enters a circle that moves at `velocity`.
fn meets(circle: Circle, velocity: Vec2, path: &[Vec2]) -> bool {
    path.windows(2).enumerate().any(|(step, leg)| {
        let from = leg[0] - velocity * STEP_SECONDS * step as f32;
        circle.entry(from, leg[1] - leg[0] - velocity * STEP_SECONDS).is_some()
    })
}

fn predict(game: &Game, thrust: Vec2) -> [Vec2; STEPS + 1] {
    let (body, loadout) = (game.player().body, game.loadout());
    let speed = loadout.speed * game.player().factor(Stat::SpeedPct);
    let grip = (loadout.handling.flight.grip * STEP_SECONDS * 0.65).min(1.0);
    let (mut position, mut velocity) = (body.position, body.velocity);
    std::array::from_fn(|_| {
        let (now, next) = (position, velocity.lerp(thrust * speed, grip));
        position += (velocity + next) / 2.0 * STEP_SECONDS;
        velocity = next;
        now
    })
}

impl Danger {
    fn cost(&self, path: &[Vec2; STEPS + 1], radius: f32) -> f32 {
        match *self {
            Self::Creature { at, velocity, cost } => {
                let nearness = |step: usize| {
                    let ship = path[step] - velocity * STEP_SECONDS * step as f32;
                    (1.0 - (at.gap_to(ship) - radius).max(0.0) / BITE_BERTH).max(0.0)
                };
                cost * (1..=STEPS).map(nearness).sum::<f32>() / STEPS as f32
            }
            Self::Moving { at, velocity } => {
                if meets(at.grown(radius), velocity, path) {
                    HIT_COST
                } else {
                    0.0
                }
            }
            Self::Lane { from, path: lane, radius: width, cost } => {
                let depth = |point: &Vec2| {
                    let along = ((*point - from).dot(lane) / lane.length_squared().max(1.0))
                        .clamp(0.0, 1.0);
                    let share = point.distance(from + lane * along) / (width + radius);
                    // Deeper is worse, so that it finds its way out of a wide one.
                    if share < 1.0 { 2.0 - share } else { 0.0 }
                };
                cost * path[2..].iter().map(depth).sum::<f32>() / (STEPS - 1) as f32
            }
        }
    }
}

/// Whether it notices the thing that began at `place`: the same answer for as long as that lasts.
fn notices(limits: &Limits, place: Vec2, salt: u32) -> bool {
    let hash = (place.x.to_bits() ^ place.y.to_bits().rotate_left(13) ^ salt)
        .wrapping_mul(0x9E37_79B9)
        >> 16;
    (hash as f32) < limits.attention * 65536.0
}

fn noticed(game: &Game, limits: &Limits) -> Vec<Danger> {
    let (content, system) = (game.content(), &game.state().system);
    let ship = game.player().body.position;
    let mut dangers = Vec::new();
    for shot in system
        .fight
        .shots
        .iter()
        .filter(|shot| shot.is_hostile() && shot.position.distance(ship) < SIGHT)
    {
        let weapon = &content.weapons[shot.weapon];
        // A mine sits still long enough for anyone to see it.
        let plain = weapon.mine.is_some() && shot.age > 4.0 * limits.reaction;
        if plain || (shot.age >= limits.reaction && notices(limits, shot.origin, 0)) {
            dangers.push(Danger::Moving {
                at: Circle::new(shot.position, weapon.girth()),
                velocity: shot.velocity,
            });
        }
    }
    let keeps_its_distance = arms::stand_off(game, 0.0) >= CLOSE_QUARTERS;
    for enemy in system
        .enemies()
        .filter(|enemy| enemy.awake && enemy.body.position.distance(ship) < 1.5 * SIGHT)
    {
        let from = enemy.body.position;
        let lane = |length: f32, radius| Danger::Lane {
            from,
            path: enemy.aim() * length,
            radius,
            cost: HIT_COST,
        };
        if keeps_its_distance {
            let radius = enemy.body.radius + 2.0 * MARGIN;
            dangers.push(Danger::Lane { from, path: Vec2::ZERO, radius, cost: 1.0 });
        }
        let noticed =
            |role: &&Role| notices(limits, role.spawn.position, role.routine.attack as u32);
        let Some(role) = enemy.role().filter(noticed) else { continue };
        match (role.routine.stage, enemy.warning(content), enemy.guns[0].beam) {
            (AttackStep::WindUp { elapsed }, Some(warning), _)
                if elapsed >= limits.reaction && warning.shape == Some(Telegraph::Line) =>
            {
                dangers.push(lane(warning.reach, warning.half_width));
            }
            (_, _, Some(beam)) => {
                dangers.push(lane(content.weapons[beam.weapon].range, 3.0 * MARGIN))
            }
            (AttackStep::Strike { .. }, ..)
                if matches!(role.attack(content).action, Action::Charge { .. }) =>
            {
                dangers.push(Danger::Moving {
                    at: enemy.body.circle(),
                    velocity: enemy.body.velocity,
                });
            }
            _ => {}
        }
    }
    for creature in system.fight.creatures.iter().filter(|creature| creature.awake) {
        let (at, velocity) = (creature.body.circle(), creature.body.velocity);
        if at.gap_to(ship) < WARY_WITHIN && !creature.is_stunned() {
            dangers.push(Danger::Creature {
                at,
                velocity,
                cost: content.creatures[creature.kind].damage,
            });
        }
    }
    // With one cluster on its tail, it takes care not to wake the next.
    let cluster_of = |enemy: &Ship| enemy.role().map(|role| role.spawn.cluster);
    let fighting =
        |cluster| system.enemies().any(|enemy| enemy.awake && cluster_of(enemy) == cluster);
    if system.enemies().any(|enemy| enemy.awake) {
        let radius = content.threat.instincts.wake_distance + WIDE_BERTH;
        let sleepers = system.enemies().filter(|enemy| !fighting(cluster_of(enemy)));
        dangers.extend(sleepers.map(|enemy| Danger::Lane {
            from: enemy.body.position,
            path: Vec2::ZERO,
            radius,
            cost: 0.4,
        }));
    }
    for hazard in system.fight.hazards.iter().filter(|_| !system.cleared) {
        let kind = &content.hazards[hazard.kind];
        let shown = hazard.is_active(content)
            || hazard.warning(content) * kind.cycle.map_or(0.0, |cycle| cycle.warning)
                > limits.reaction;
        let cost = if kind.damage > 0.0 {
            HIT_COST
        } else if kind.drain > 0.0 {
            0.5
        } else {
            0.0
        };
        if shown && cost > 0.0 {
            dangers.push(Danger::Lane {
                from: hazard.position,
                path: hazard.heading * kind.length,
                radius: kind.radius,
                cost,
            });
        }
    }
    dangers
}
