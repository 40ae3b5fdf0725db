//! Which creatures are near a place, at a cost that does not grow with how many are elsewhere.
//!
//! Each cell heads a chain of the creatures whose centres lie in it. Cells repeat across the plane,
//! which adds candidates and never loses one. It is filled anew in each tick, and never saved.

use glam::Vec2;
use suns_base::geometry::Circle;

const CELL: f32 = 48.0;
const CELLS_ACROSS: usize = 48;
/// Keeps cell numbers positive, so that a cast rounds them all the same way.
const ORIGIN: f32 = 65_536.0;
/// No system holds more.
pub const MAX_CREATURES: usize = 4096;
const END: u16 = u16::MAX;

#[derive(Clone)]
pub struct Grid {
    heads: Box<[u16; CELLS_ACROSS * CELLS_ACROSS]>,
    /// By the creature's index: its outline, and the next creature in its cell.
    links: Vec<(Circle, u16)>,
    largest_radius: f32,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            heads: Box::new([END; CELLS_ACROSS * CELLS_ACROSS]),
            links: Vec::with_capacity(MAX_CREATURES),
            largest_radius: 0.0,
        }
    }
}

fn lane(coordinate: f32) -> usize {
    (coordinate / CELL + ORIGIN) as u32 as usize
}

fn cell(column: usize, row: usize) -> usize {
    row % CELLS_ACROSS * CELLS_ACROSS + column % CELLS_ACROSS
}

fn cell_at(point: Vec2) -> usize {
    cell(lane(point.x), lane(point.y))
}

impl Grid {
    pub fn fill(&mut self, outlines: impl Iterator<Item = Circle>) {
        for (outline, _) in self.links.drain(..) {
            self.heads[cell_at(outline.centre)] = END;
        }
        self.largest_radius = 0.0;
        outlines.take(MAX_CREATURES).for_each(|outline| self.add(outline));
    }

    /// Lists the creature whose index is the count of those already listed.
    pub fn add(&mut self, outline: Circle) {
        let head = &mut self.heads[cell_at(outline.centre)];
        let next = std::mem::replace(head, self.links.len() as u16);
        self.links.push((outline, next));
        self.largest_radius = self.largest_radius.max(outline.radius);
    }

    /// Visits, once each, the index and outline of every creature that reaches into `area`, and of
    /// some more.
    pub fn around(&self, area: Circle, visit: impl FnMut(usize, Circle)) {
        self.along(area.centre, Vec2::ZERO, area.radius, visit);
    }

    /// As [`Self::around`], for a circle of `girth` that moves along `path`.
    pub fn along(&self, from: Vec2, path: Vec2, girth: f32, mut visit: impl FnMut(usize, Circle)) {
        if self.links.is_empty() {
            return;
        }
        let reach = girth + self.largest_radius;
        let (low, high) = (from.min(from + path) - reach, from.max(from + path) + reach);
        let lanes = |low, high| lane(low)..(lane(high) + 1).min(lane(low) + CELLS_ACROSS);
        let columns = lanes(low.x, high.x);
        for row in lanes(low.y, high.y) {
            for column in columns.clone() {
                let mut index = usize::from(self.heads[cell(column, row)]);
                while let Some(&(outline, next)) = self.links.get(index) {
                    visit(index, outline);
                    index = next.into();
                }
            }
        }
    }

    pub fn is_free(&self, space: Circle) -> bool {
        let mut free = true;
        self.around(space, |_, other| free &= !space.grown(other.radius).contains(other.centre));
        free
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use suns_base::dice::{Dice, Stream};

    #[test]
    fn every_creature_that_a_shot_meets_is_visited_once() {
        let mut dice = Dice::new(1, Stream::Combat, 0);
        let mut met = 0;
        for (spread, longest) in [(400.0, 30.0), (5000.0, 900.0), (5000.0, 6000.0)] {
            let creature = |_| Circle::new(dice.in_disc(spread), 5.0 + 60.0 * dice.unit());
            let creatures: Vec<Circle> = (0..300).map(creature).collect();
            let mut grid = Grid::default();
            creatures.iter().for_each(|outline| grid.add(*outline));
            for creature in &creatures {
                let from = creature.centre + dice.in_disc(100.0);
                let (path, girth) = (dice.in_disc(longest), 20.0 * dice.unit());
                let meets =
                    |index: &usize| creatures[*index].grown(girth).entry(from, path).is_some();
                let mut near = Vec::new();
                grid.along(from, path, girth, |index, _| near.push(index));
                near.retain(meets);
                near.sort_unstable();
                assert_eq!(near, (0..creatures.len()).filter(meets).collect::<Vec<_>>());
                met += near.len();
            }
        }
        assert!(met > 1000);
    }
}
