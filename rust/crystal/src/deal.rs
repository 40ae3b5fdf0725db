//! Seeded chance: the balls of the queue, new rows, and the powers that are earned.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::{Board, Colour};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dealer(Xoshiro256PlusPlus);

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Seeded by the balls of `board`, so that it is the same puzzle at every try.
    pub fn for_board(board: &Board) -> Self {
        let mix = |seed: u64, part: u64| Self::new(seed ^ part).0.random();
        Self::new(board.balls().map(|ball| ball.colour.number().into()).fold(0, mix))
    }

    /// One of `choices`, all equally likely.
    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        let index = (self.unit() * choices.len() as f64) as usize;
        (!choices.is_empty()).then(|| choices.swap_remove(index))
    }

    /// So many different colours.
    pub fn palette(&mut self, count: u8) -> Vec<Colour> {
        let mut palette = Vec::new();
        for _ in 0..count {
            let colour = self.pick(Colour::all().filter(|colour| !palette.contains(colour)));
            palette.extend(colour);
        }
        palette
    }

    /// Lowers `board` under a new, full row. With the chance `clumping` a ball copies one beside it.
    pub fn add_row(&mut self, board: &mut Board, palette: &[Colour], clumping: f64) {
        board.descend();
        for cell in board.cells_of(0) {
            let around: Vec<Colour> =
                board.neighbours(cell).filter_map(|next| board.colour_at(next)).collect();
            let copied = if self.unit() < clumping { self.pick(around) } else { None };
            let colour = copied.or_else(|| self.pick(palette.iter().copied()));
            board.set(cell, colour);
        }
    }

    fn unit(&mut self) -> f64 {
        self.0.random()
    }
}
