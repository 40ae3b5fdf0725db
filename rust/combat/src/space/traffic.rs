//! Which ships a shot could meet in this tick, at the cost of two look-ups.
//!
//! The plane is cut into columns and into rows, and each has a bit for every ship that reaches
//! into it. The ships near a point are those in both its column and its row. Lanes repeat across
//! the plane and ships share bits past the 64th, which adds candidates and never loses one.

use glam::Vec2;
use suns_base::geometry::Circle;

const LANES: usize = 256;
const LANE_WIDTH: f32 = 32.0;
/// A ship is listed this far beyond its rim. A shot that reaches further in a tick tries them all.
const MARGIN: f32 = 40.0;
/// Keeps lane numbers positive, so that a cast rounds them all the same way.
const ORIGIN: f32 = 65_536.0;

pub(crate) struct Traffic {
    columns: [u64; LANES],
    rows: [u64; LANES],
    /// The ships that may be anywhere.
    unbounded: u64,
}

/// Some of a list of ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidates(u64);

impl Traffic {
    pub fn of(ships: impl Iterator<Item = Circle>) -> Self {
        let mut traffic = Self { columns: [0; LANES], rows: [0; LANES], unbounded: 0 };
        for (index, ship) in ships.enumerate() {
            let (bit, reach) = (1 << (index % u64::BITS as usize), ship.radius + MARGIN);
            if reach >= LANES as f32 * LANE_WIDTH / 2.0 {
                traffic.unbounded |= bit;
                continue;
            }
            let axes = [(&mut traffic.columns, ship.centre.x), (&mut traffic.rows, ship.centre.y)];
            for (lanes, centre) in axes {
                for number in lane(centre - reach)..lane(centre + reach) + 1 {
                    lanes[number % LANES] |= bit;
                }
            }
        }
        traffic
    }

    /// Every ship that a circle of `girth` could touch along `path`, and perhaps a few more.
    pub fn near(&self, from: Vec2, path: Vec2, girth: f32) -> Candidates {
        if path.x.abs() + girth > MARGIN || path.y.abs() + girth > MARGIN {
            return Candidates::ALL;
        }
        Candidates(
            self.columns[lane(from.x) % LANES] & self.rows[lane(from.y) % LANES] | self.unbounded,
        )
    }
}

fn lane(coordinate: f32) -> usize {
    (coordinate / LANE_WIDTH + ORIGIN) as u32 as usize
}

impl Candidates {
    pub const ALL: Self = Self(u64::MAX);

    pub const NONE: Self = Self(0);

    /// The ship at `place` in the list, and any that share its bit.
    pub fn add(&mut self, place: usize) {
        self.0 |= 1 << (place % u64::BITS as usize);
    }

    #[must_use]
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Their places in a list of `count` ships, in order.
    pub fn places(self, count: usize) -> impl Iterator<Item = usize> {
        let (mut base, mut left) = (0, self.0);
        std::iter::from_fn(move || {
            if left == 0 {
                (base, left) = (base + u64::BITS as usize, self.0);
            }
            let place = base + left.trailing_zeros() as usize;
            let found = left != 0 && place < count;
            left &= left.wrapping_sub(1);
            found.then_some(place)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use suns_base::dice::{Dice, Stream};

    #[test]
    fn no_ship_that_a_shot_meets_is_left_out() {
        let mut dice = Dice::new(1, Stream::Combat, 0);
        let mut met = 0;
        for (count, spread) in [(5, 300.0), (64, 900.0), (200, 20_000.0)] {
            let ship = |_| Circle::new(dice.in_disc(spread), 10.0 + 130.0 * dice.unit());
            let ships: Vec<Circle> = (0..count).map(ship).collect();
            let traffic = Traffic::of(ships.iter().copied());
            for ship in ships.iter().cycle().take(5000) {
                let from = ship.centre + dice.in_disc(ship.radius + 80.0);
                let (path, girth) = (dice.in_disc(50.0), 20.0 * dice.unit());
                let meets = |place: &usize| ships[*place].grown(girth).entry(from, path).is_some();
                let near = traffic.near(from, path, girth).places(count).filter(meets);
                let all: Vec<usize> = (0..count).filter(meets).collect();
                assert_eq!(near.collect::<Vec<_>>(), all);
                met += all.len();
            }
        }
        assert!(met > 5000);
    }

    #[test]
    fn a_shot_far_from_every_ship_has_no_candidate() {
        let traffic = Traffic::of([Circle::new(Vec2::ZERO, 20.0)].into_iter());
        assert!(traffic.near(Vec2::new(200.0, 0.0), Vec2::X * 10.0, 8.0).is_empty());
    }

    #[test]
    fn a_ship_of_endless_reach_is_a_candidate_everywhere() {
        let traffic = Traffic::of([Circle::new(Vec2::ZERO, f32::INFINITY)].into_iter());
        let near = traffic.near(Vec2::new(-7000.0, 333.0), Vec2::ZERO, 1.0);
        assert_eq!(near.places(1).collect::<Vec<_>>(), [0]);
    }
}
