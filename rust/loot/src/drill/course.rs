//! Where everything is in a drill, and when. It depends on nothing but the reach of the ship's guns,
//! so two builds meet the same fight.

use std::ops::RangeInclusive;

use glam::Vec2;
use suns_base::geometry::direction;
use suns_base::{TICK, TICKS_PER_SECOND};

pub(super) const TICKS: u32 = 12 * TICKS_PER_SECOND;
/// How long each of the first opponents is the target. The tough one has the rest of the time.
const TURN_TICKS: u32 = 105;

/// The middle of each opponent's round, in the order in which they are fought. The last is the tough one.
const POSTS: [Vec2; 5] = [
    Vec2::new(0.0, 0.0),
    Vec2::new(110.0, 140.0),
    Vec2::new(190.0, -60.0),
    Vec2::new(310.0, 90.0),
    Vec2::new(410.0, -70.0),
];
pub(super) const TOUGH: usize = POSTS.len() - 1;
/// One more opponent follows the ship, and runs into it now and then. It is never the target.
pub(super) const CHASER: usize = POSTS.len();

const ROUND_RADIUS: f32 = 100.0;
/// Radians a second.
const ROUND_SPEED: f32 = 1.5;
const SHIP_SPEED: f32 = 340.0;
/// The ship's distance swings between these, as far as its guns allow.
const NEAREST: f32 = 150.0;
const FARTHEST: f32 = 520.0;

/// Whom the ship meets.
#[derive(Clone, Copy)]
pub(super) enum Lineup {
    Crowd,
    /// The tough one alone, from first to last.
    Duel,
}

impl Lineup {
    pub fn opponents(self) -> RangeInclusive<usize> {
        match self {
            Self::Crowd => 0..=CHASER,
            Self::Duel => TOUGH..=TOUGH,
        }
    }

    /// The opponent whose turn it is.
    pub fn target(self, tick: u32) -> usize {
        ((tick / TURN_TICKS) as usize).clamp(*self.opponents().start(), TOUGH)
    }

    /// How far the target is through its turn, from 0 to 1.
    pub fn progress(self, tick: u32) -> f32 {
        let target = self.target(tick);
        let start = (target - self.opponents().start()) as u32 * TURN_TICKS;
        (tick - start) as f32 / (end_of(target) - start) as f32
    }
}

/// The tick at which an opponent is destroyed.
pub(super) fn end_of(opponent: usize) -> u32 {
    match opponent {
        TOUGH => TICKS,
        CHASER => end_of(TOUGH - 1) + TURN_TICKS / 2,
        _ => (opponent as u32 + 1) * TURN_TICKS,
    }
}

/// What damage counts for. It fades out, so that one shot more or fewer at the end makes no jump.
pub(super) fn weight(tick: u32) -> f32 {
    ((TICKS - tick) as f32 / (TICKS / 4) as f32).min(1.0)
}

pub(super) struct Course {
    pub lineup: Lineup,
    /// Where the ship is due, and how it is moving there.
    pub place: Vec2,
    pub velocity: Vec2,
    /// The nearest and the farthest that it keeps from its target.
    distances: (f32, f32),
    /// From the ship to its chaser, which is no nearer than its target but when it runs in.
    behind: Vec2,
    /// It turns once round as an opponent does.
    hand: Vec2,
    /// It turns once round as the ship's distance swings.
    slow_hand: Vec2,
}

impl Course {
    /// For guns that hit from `least` to `most` pixels away.
    pub fn new(lineup: Lineup, least: f32, most: f32) -> Self {
        let far = most.min(FARTHEST);
        let distances = (NEAREST.min(far * 0.6).max(least).min(far), far);
        let (hand, slow_hand, velocity) = (Vec2::X, Vec2::X, Vec2::ZERO);
        let mut course = Self {
            lineup,
            place: Vec2::ZERO,
            velocity,
            distances,
            behind: Vec2::NEG_X * far,
            hand,
            slow_hand,
        };
        course.place = course.seat(lineup.target(0)) - Vec2::X * far;
        course
    }

    /// Where an opponent is due.
    pub fn seat(&self, opponent: usize) -> Vec2 {
        if opponent == CHASER {
            return self.place + self.behind * (1.1 + self.hand.x).min(1.0);
        }
        let hand = (0..opponent)
            .fold(self.hand, |hand, _| Vec2::new(hand.y, hand.x).rotate(Vec2::new(0.6, 0.8)));
        POSTS[opponent] + hand * ROUND_RADIUS * if opponent == TOUGH { 0.6 } else { 1.0 }
    }

    /// From -1 to 1: how far the aim strays just now.
    pub fn wobble(&self) -> f32 {
        self.hand.rotate(self.hand).rotate(self.slow_hand).y
    }

    /// The ship circles its target, and stands still for a quarter of the time.
    pub fn advance(&mut self, tick: u32) {
        let seconds = tick as f32 * TICK;
        self.hand = Vec2::from_angle(seconds * ROUND_SPEED);
        self.slow_hand = Vec2::from_angle(seconds * ROUND_SPEED / 2.0);
        let (mark, (near, far)) = (self.seat(self.lineup.target(tick)), self.distances);
        let wanted = near + (far - near) * (1.0 + self.slow_hand.x) / 2.0;
        let (inward, error) = (direction(self.place, mark), self.place.distance(mark) - wanted);
        let closing = (error / 40.0).clamp(-1.0, 1.0);
        let thrust = (inward * closing + inward.perp() * 0.6).clamp_length_max(1.0);
        self.behind = -inward * (wanted + 40.0);
        let stands = tick % (3 * TURN_TICKS) >= 3 * TURN_TICKS - 80;
        self.velocity = if stands { Vec2::ZERO } else { thrust * SHIP_SPEED };
        self.place += self.velocity * TICK;
    }

    pub fn thrust(&self) -> Vec2 {
        self.velocity / SHIP_SPEED
    }
}
