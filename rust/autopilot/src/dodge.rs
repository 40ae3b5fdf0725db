//! Chooses among the eight directions of the keyboard, and none, by flying each a moment ahead in
//! the mind and weighing what it would run into against where the bot wants to go.

use glam::Vec2;
use suns_base::geometry::{Circle, rotated};
use suns_combat::content::Stat;
use suns_game::Game;

use crate::dangers::{Danger, HIT_COST, Lane, MARGIN, noticed};
use crate::skill::Limits;

pub(crate) const LOOK_AHEAD: f32 = 170.0;
const STEPS: usize = 4;
/// A hit within so many steps calls for a manoeuvre.
const SOON: usize = 2;
const STEP_SECONDS: f32 = 0.16;
/// It looks this many seconds further along its last course, to find the gap in a slow wall.
const BEYOND: f32 = 0.7;
/// The share of a hit that one so far off counts for.
const DISTANT: f32 = 0.3;
/// The speed at which it trusts itself to leave a burst that is still far off, in pixels a second.
const ESCAPE: f32 = 120.0;
/// Each so many pixels deeper into a burst or a lane cost as much again, so that it finds its way out.
const DEPTH: f32 = 110.0;

/// It feels a creature that will come this near. Each costs little, as a crowd is many.
const BITE_BERTH: f32 = 70.0;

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
        let is_soon = |seconds| seconds <= STEP_SECONDS * SOON as f32;
        self.0.iter().any(|danger| match *danger {
            Danger::Moving { at, velocity, seconds } => meeting(at.grown(radius), velocity, &path)
                .is_some_and(|at| at < seconds && is_soon(at)),
            Danger::Burst { seconds, .. } => is_soon(seconds) && danger.cost(&path, radius) > 0.0,
            Danger::Lane(Lane { cost, .. }) => {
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

/// The seconds until a ship on `path`, and on beyond it, enters a circle that moves at `velocity`.
fn meeting(circle: Circle, velocity: Vec2, path: &[Vec2; STEPS + 1]) -> Option<f32> {
    (0..=STEPS).find_map(|step| {
        let (leg, seconds) = match path.get(step + 1) {
            Some(next) => (*next - path[step], STEP_SECONDS),
            None => ((path[step] - path[step - 1]) * BEYOND / STEP_SECONDS, BEYOND),
        };
        let begun = STEP_SECONDS * step as f32;
        let share = circle.entry(path[step] - velocity * begun, leg - velocity * seconds)?;
        Some(begun + share * seconds)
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
        let horizon = STEP_SECONDS * STEPS as f32;
        match *self {
            Self::Creature { at, velocity, cost } => {
                let nearness = |step: usize| {
                    let ship = path[step] - velocity * STEP_SECONDS * step as f32;
                    (1.0 - (at.gap_to(ship) - radius).max(0.0) / BITE_BERTH).max(0.0)
                };
                cost * (1..=STEPS).map(nearness).sum::<f32>() / STEPS as f32
            }
            Self::Moving { at, velocity, seconds } => {
                match meeting(at.grown(radius), velocity, path).filter(|at| *at < seconds) {
                    Some(at) if at <= horizon => HIT_COST,
                    Some(_) => HIT_COST * DISTANT,
                    None => 0.0,
                }
            }
            Self::Burst { area, seconds } => {
                let step = ((seconds / STEP_SECONDS).round() as usize).clamp(1, STEPS);
                let area = area.grown(radius - ESCAPE * (seconds - horizon).max(0.0));
                HIT_COST * depth(area, path[step])
            }
            Self::Lane(Lane { from, path: lane, radius: width, cost, turn }) => {
                let at_step = |step: usize| {
                    let swept = turn * STEP_SECONDS * step as f32;
                    let lane = if turn == 0.0 { lane } else { rotated(lane, swept) };
                    let along = (path[step] - from).dot(lane) / lane.length_squared().max(1.0);
                    let nearest = from + lane * along.clamp(0.0, 1.0);
                    depth(Circle::new(nearest, width + radius), path[step])
                };
                cost * (2..=STEPS).map(at_step).sum::<f32>() / (STEPS - 1) as f32
            }
        }
    }
}

/// 0 outside `area`, and from 1 upwards inside it.
fn depth(area: Circle, point: Vec2) -> f32 {
    let gap = area.gap_to(point);
    if gap < 0.0 { 1.0 - gap / DEPTH.min(area.radius) } else { 0.0 }
}
