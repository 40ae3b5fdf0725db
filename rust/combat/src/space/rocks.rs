//! Asteroids stop shots and ships. A grid lists the rocks near each cell, so that a query looks at
//! a handful and not at all of them.

use glam::Vec2;
use suns_base::geometry::{Circle, direction};
use suns_base::saved;
use suns_base::walk::Derived;

use super::{Body, OpenSpace};

const CELL: f32 = 128.0;
const CELLS_ACROSS: usize = 128;
/// A cell lists every rock within this distance of it.
const MARGIN: f32 = 96.0;
/// A cast looks into the cell at each such step, which serves shots up to `MARGIN - STRIDE / 2`.
const STRIDE: f32 = 128.0;

/// A shattered rock keeps its place in the list, with no radius.
#[saved]
#[serde(from = "Vec<Circle>", into = "Vec<Circle>")]
pub struct Rocks {
    rocks: Vec<Circle>,
    /// Cell `n` lists `listed[starts[n]..starts[n + 1]]`.
    starts: Derived<Vec<u32>>,
    listed: Derived<Vec<u16>>,
    open_space: Derived<OpenSpace>,
}

impl From<Vec<Circle>> for Rocks {
    fn from(rocks: Vec<Circle>) -> Self {
        let mut entries = Vec::new();
        for (rock, index) in rocks.iter().take(Self::MAX).zip(0u16..) {
            let reach = Vec2::splat(rock.radius.min(Self::MAX_RADIUS) + MARGIN);
            let (low, high) = (cell(rock.centre - reach), cell(rock.centre + reach));
            for row in low.1..=high.1 {
                entries.extend((low.0..=high.0).map(|column| (row * CELLS_ACROSS + column, index)));
            }
        }
        entries.sort_unstable();
        let start_of = |cell| entries.partition_point(|entry| entry.0 < cell) as u32;
        let starts = Derived((0..=CELLS_ACROSS * CELLS_ACROSS).map(start_of).collect());
        let listed = Derived(entries.iter().map(|entry| entry.1).collect());
        Self {
            open_space: Derived(OpenSpace::among(rocks.iter().take(Self::MAX).copied())),
            rocks,
            starts,
            listed,
        }
    }
}

impl From<Rocks> for Vec<Circle> {
    fn from(rocks: Rocks) -> Self {
        rocks.rocks
    }
}

#[inline(always)]
fn cell(point: Vec2) -> (usize, usize) {
    const LAST: f32 = (CELLS_ACROSS - 1) as f32;
    let along = |value: f32| (value / CELL + CELLS_ACROSS as f32 / 2.0).min(LAST) as u8 as usize;
    (along(point.x), along(point.y))
}

impl Rocks {
    pub const MAX: usize = 4096;
    pub const MAX_RADIUS: f32 = 400.0;

    pub fn all(&self) -> &[Circle] {
        &self.rocks
    }

    pub(crate) fn open_space(&self) -> &OpenSpace {
        &self.open_space
    }

    fn listed_at(&self, point: Vec2) -> &[u16] {
        let (column, row) = cell(point);
        let cell = row * CELLS_ACROSS + column;
        &self.listed[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    fn near(&self, point: Vec2) -> impl Iterator<Item = Circle> {
        let listed = self.listed_at(point).iter();
        listed.map(|index| self.rocks[usize::from(*index)]).filter(|rock| rock.radius > 0.0)
    }

    /// Whether one look-up shows that `path` meets no rock. If not, it may still meet none.
    #[inline(always)]
    fn are_far_from(&self, from: Vec2, path: Vec2) -> bool {
        let (column, row) = cell(from + path / 2.0);
        let cell = row * CELLS_ACROSS + column;
        path.length_squared() < STRIDE * STRIDE && self.starts[cell] == self.starts[cell + 1]
    }

    /// The first rock that a circle of `girth` meets along `path`, and at which share of it.
    pub fn cast(&self, from: Vec2, path: Vec2, girth: f32) -> Option<(f32, Circle)> {
        if self.are_far_from(from, path) {
            return None;
        }
        let steps = ((path.length() / STRIDE) as usize).min(2 * CELLS_ACROSS) + 1;
        (0..steps)
            .flat_map(|step| self.near(from + path * ((step as f32 + 0.5) / steps as f32)))
            .filter_map(|rock| Some((rock.grown(girth).entry(from, path)?, rock)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.cast(from, to - from, 0.0).is_none()
    }

    /// Bends `course` to pass the first rock within `look_ahead`, keeping its length.
    pub fn steer_round(&self, body: &Body, course: Vec2, look_ahead: f32) -> Vec2 {
        let Some(ahead) = course.try_normalize() else {
            return course;
        };
        let Some((share, rock)) = self.cast(body.position, ahead * look_ahead, body.radius) else {
            return course;
        };
        let inward = direction(body.position, rock.centre);
        if ahead.dot(inward) <= 0.0 {
            return course;
        }
        let round = inward.perp() * inward.perp_dot(ahead).signum();
        round.lerp(ahead, share).normalize_or(round) * course.length()
    }

    pub(crate) fn keep_out(&self, body: &mut Body, clearance: f32) {
        for rock in self.near(body.position) {
            body.slide_out_of(rock.grown(clearance));
        }
    }

    /// Breaks every rock that `hull` touches, and reports each.
    pub(crate) fn shatter(&mut self, hull: Circle, mut broken: impl FnMut(Circle)) {
        for rock in &mut self.rocks {
            if rock.radius > 0.0 && hull.grown(rock.radius).contains(rock.centre) {
                broken(*rock);
                rock.radius = 0.0;
            }
        }
    }
}
