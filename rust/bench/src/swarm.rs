//! Survival with a horde of a given size packed round the ship, which is the dearest place for it.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_base::TICKS_PER_SECOND;
use suns_combat::ship::Pool;
use suns_game::state::{HiveStage, Mode};
use suns_game::{Command, Content, Game, Start};

const SEED: u64 = 1;
/// A round of the great swarm, with more than a thousand creatures.
const ROUND: u32 = 20;
/// Long enough for them all to hatch and arrive.
const GATHERING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// So much that neither side dies, and the count holds while a frame is timed.
const ENDLESS: f32 = 1e9;

pub fn stage(content: &Arc<Content>, creatures: usize) -> Result<Game> {
    let mut capped = Content::clone(content);
    capped.survival.rounds.most_alive = creatures;
    let capped = Arc::new(capped);
    let mut state =
        Game::new(Arc::clone(&capped), Start::new(SEED).in_mode(Mode::Survival)).state().clone();
    let hive = state.system.hive.as_mut().context("Survival has no Hive")?;
    hive.cleared = ROUND - 1;
    let mut game = Game::from_state(capped, state, "swarm")?;
    game.apply(Command::Undock)?;
    game.apply(Command::Assist(0.0))?;
    while game.state().system.fight.creatures.len() < creatures {
        game.step();
        ensure!(game.state().progress.record.seconds() < 60.0, "the round never had so many");
    }
    (0..GATHERING_TICKS).for_each(|_| game.step());

    let mut state = game.state().clone();
    for creature in &mut state.system.fight.creatures {
        (creature.health, creature.power) = (Pool::full(ENDLESS), 0.0);
    }
    let hive = state.system.hive.as_mut().context("Survival has no Hive")?;
    ensure!(hive.stage == HiveStage::Fighting && state.system.fight.creatures.len() == creatures);
    hive.queued = 0;
    Ok(Game::from_state(Arc::clone(content), state, "swarm")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_staged_horde_keeps_its_size() {
        let mut game = stage(&crate::shipped_content(), 60).unwrap();
        (0..600).for_each(|_| game.step());
        assert_eq!(game.state().system.fight.creatures.len(), 60);
    }
}
