//! Finds room in a system. Each thing takes the best of a fixed number of tries, so generation
//! always ends.

use glam::Vec2;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;

use crate::content::SystemContent;

const TRIES: usize = 48;
/// Nothing but the start is put further out than this share of the radius.
pub(super) const SETTLED: f32 = 0.86;

/// A system under construction.
pub(super) struct Site<'a> {
    pub content: &'a SystemContent,
    pub dice: Dice,
    pub radius: f32,
    pub start: Vec2,
    pub star: Circle,
}

/// The gap between `point` and the nearest of `taken`.
pub(super) fn room_at(point: Vec2, taken: &[Circle]) -> f32 {
    taken.iter().map(|circle| circle.gap_to(point)).fold(f32::MAX, f32::min)
}

impl Site<'_> {
    /// The first proposed point with `enough` room, or else the roomiest.
    pub(super) fn best_of(
        &mut self,
        enough: f32,
        mut propose: impl FnMut(&mut Dice) -> (Vec2, f32),
    ) -> Vec2 {
        let mut best = propose(&mut self.dice);
        for _ in 1..TRIES {
            if best.1 >= enough {
                break;
            }
            let next = propose(&mut self.dice);
            best = if next.1 > best.1 { next } else { best };
        }
        best.0
    }

    pub(super) fn open_spot(&mut self, enough: f32, taken: &[Circle]) -> Vec2 {
        let reach = self.radius * SETTLED;
        self.best_of(enough, |dice| {
            let point = dice.in_disc(reach);
            (point, room_at(point, taken))
        })
    }
}
