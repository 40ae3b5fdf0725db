//! The pieces of music, written as scores and played on layered instruments.
//!
//! All are in D minor or a neighbouring key, so that they cross-fade well,
//! and all build on one motif: a leap up a fifth that falls back by step.

mod boss;
mod calm;
mod combat;
mod drums;
mod eclipse;
mod ending;
mod harmony;
mod instruments;
mod menu;
mod notation;
mod score;
mod swarm;

use anyhow::{Context, Result};

use crate::recipe::Recipe;
use score::Score;

const SCORES: [(&str, Score); 9] = [
    ("menu", menu::SCORE),
    ("calm", calm::SCORE),
    ("combat", combat::SCORE),
    ("combat_low", combat::LOW),
    ("combat_high", combat::HIGH),
    ("boss", boss::SCORE),
    ("swarm", swarm::SCORE),
    ("eclipse", eclipse::SCORE),
    ("ending", ending::SCORE),
];

pub fn pieces() -> Result<Vec<(&'static str, Recipe)>> {
    let arrange = |(id, score): &(&'static str, Score)| {
        let recipe = score.arrange().with_context(|| format!("in {id}"))?;
        Ok((*id, recipe))
    };
    SCORES.iter().map(arrange).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Form;

    #[test]
    fn every_piece_is_a_loop_of_about_a_minute() {
        for (id, recipe) in pieces().unwrap() {
            let Form::Loop { seconds } = recipe.form else {
                panic!("{id} does not loop");
            };
            assert!((45.0..=75.0).contains(&seconds), "{id} lasts {seconds} s");
        }
    }
}
