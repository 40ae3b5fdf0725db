//! Where no rock is near, a bit for each small square. It is fine enough to wave most shots
//! through a belt, and small enough to stay in the processor's cache.

use glam::Vec2;
use suns_base::geometry::Circle;

const SQUARE: f32 = 32.0;
const ACROSS: usize = 512;
const WORDS_ACROSS: usize = ACROSS / u64::BITS as usize;

#[derive(Clone, Debug)]
pub(crate) struct OpenSpace {
    /// Row by row, with a bit set for each square that a rock is near.
    taken: Box<[[u64; WORDS_ACROSS]; ACROSS]>,
}

impl OpenSpace {
    /// From an open point, every rock is further than this along one axis or the other.
    pub const CLEARANCE: f32 = 40.0;

    pub fn among(rocks: impl Iterator<Item = Circle>) -> Self {
        let mut taken = Box::new([[0; WORDS_ACROSS]; ACROSS]);
        for rock in rocks {
            // The extra pixel covers rounding.
            let reach = Vec2::splat(rock.radius + Self::CLEARANCE + 1.0);
            let (low, high) = (square(rock.centre - reach), square(rock.centre + reach));
            for row in taken.iter_mut().take(high.1 + 1).skip(low.1) {
                (low.0..=high.0).for_each(|column| row[column / 64] |= 1 << (column % 64));
            }
        }
        Self { taken }
    }

    #[inline(always)]
    pub fn has(&self, point: Vec2) -> bool {
        let (column, row) = square(point);
        self.taken[row][column / 64] & 1 << (column % 64) == 0
    }
}

/// The outermost squares stand for all that lies beyond them.
#[inline(always)]
fn square(point: Vec2) -> (usize, usize) {
    let along = |value: f32| (value / SQUARE + ACROSS as f32 / 2.0) as i32;
    let bounded = |value: f32| along(value).clamp(0, ACROSS as i32 - 1) as usize;
    (bounded(point.x), bounded(point.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use suns_base::dice::{Dice, Stream};

    #[test]
    fn no_open_point_is_near_a_rock_and_most_points_are_open() {
        let mut dice = Dice::new(1, Stream::Layout, 0);
        // Some lie beyond the last square.
        let rock = |_| Circle::new(dice.in_disc(10_000.0), 10.0 + 90.0 * dice.unit());
        let rocks: Vec<Circle> = (0..300).map(rock).collect();
        let space = OpenSpace::among(rocks.iter().copied());
        for rock in rocks.iter().cycle().take(20_000) {
            let point = rock.centre + dice.in_disc(rock.radius + OpenSpace::CLEARANCE);
            assert!(!space.has(point), "{point} is by {rock:?}");
        }
        let open = (0..1000).filter(|_| space.has(dice.in_disc(8000.0))).count();
        assert!(open > 900, "{open}");
    }
}
