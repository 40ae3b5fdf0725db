//! Save, load and N ticks equal N uninterrupted ticks, at random moments of whole games: in
//! fights, after deaths, at the dock and across jumps.

use std::path::Path;
use std::sync::Arc;

use suns_autopilot::{Autopilot, Skill};
use suns_base::dice::{Dice, Stream};
use suns_game::{Command, Event, Game, Start};
use suns_storage::file::Stored;
use suns_storage::saves::{Opened, Save};

use crate::common;

const LEVELS: [u32; 5] = [1, 9, 45, 100, 640];
const MOMENTS: usize = 12;
const MOST_TICKS: u32 = 1500;

fn play(game: &mut Game, seed: u64, ticks: u32) -> Vec<Event> {
    let mut bot = Autopilot::new(Skill::Typical, seed);
    game.take_events().for_each(drop);
    for _ in 0..ticks {
        bot.drive(game);
        game.step();
    }
    game.take_events().collect()
}

#[test]
fn a_game_loaded_at_any_moment_goes_on_as_the_unbroken_one() {
    let content = Arc::new(common::content());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("saved-game.json");
    let (mut in_fights, mut after_clears, mut jumps) = (0, 0, 0);
    for (seed, level) in (1..).zip(LEVELS) {
        let mut dice = Dice::new(seed, Stream::Autopilot, level);
        let mut unbroken = Game::new(content.clone(), Start::new(seed).at_level(level));
        for moment in 0..MOMENTS {
            Save::of(&unbroken, 0).write(&path).unwrap();
            let mut loaded = Opened::read(&path, &content).unwrap().game;
            // A load revives a ship that was destroyed.
            unbroken.apply(Command::Retry).ok();
            in_fights += usize::from(!unbroken.state().system.fight.shots.is_empty());
            after_clears += usize::from(unbroken.state().system.cleared);

            let ticks = 1 + dice.bits() % MOST_TICKS;
            let same_events = play(&mut loaded, seed, ticks) == play(&mut unbroken, seed, ticks);
            assert!(
                same_events
                    && loaded.state() == unbroken.state()
                    && loaded.loadout() == unbroken.loadout(),
                "level {level}, moment {moment}"
            );
        }
        jumps += usize::from(unbroken.level() > level);
    }
    assert!(in_fights > 0 && after_clears > 0 && jumps > 0, "{in_fights}, {after_clears}, {jumps}");
}
