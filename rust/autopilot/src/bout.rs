//! Lets the bot play one Hive, or Survival, for as long as it lasts, and reports on it.

use serde::Serialize;
use suns_base::{Faults, TICKS_PER_SECOND};
use suns_game::command::HiveChoice;
use suns_game::state::HiveStage;
use suns_game::{Command, Game};

use crate::{Autopilot, order};

/// It gives up after this long, which only content that cannot hurt it would take.
const PATIENCE_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Bout {
    /// Rounds won.
    pub rounds: u32,
    pub kills: u32,
    /// The most creatures at one time, eggs included.
    pub most_alive: usize,
    pub seconds: f64,
    /// What a person would take over its choices and trades.
    pub menu_seconds: f64,
    /// The ship was destroyed.
    pub lost: bool,
}

impl Bout {
    /// Skips the system's own fight, and never banks: it ends with a death or with `last_round`.
    pub fn play(game: Game, mut pilot: Autopilot, last_round: u32) -> Result<Self, Faults> {
        let (mut game, mut bout) = (at_beacon(game)?, Self::default());
        for _ in 0..PATIENCE_TICKS {
            for choice in [HiveChoice::Wake, HiveChoice::Risk] {
                order(&mut game, Command::Hive(choice));
            }
            pilot.drive(&mut game);
            game.step();
            game.take_events().for_each(drop);
            let system = &game.state().system;
            let Some(hive) = &system.hive else { break };
            bout = Self {
                rounds: hive.cleared,
                kills: hive.kills,
                most_alive: bout.most_alive.max(system.fight.creatures.len()),
                seconds: hive.ticks as f64 / f64::from(TICKS_PER_SECOND),
                menu_seconds: pilot.quartermaster.menu_seconds.into(),
                lost: hive.stage == HiveStage::Lost,
            };
            if bout.lost || bout.rounds >= last_round {
                break;
            }
        }
        Ok(bout)
    }
}

fn at_beacon(game: Game) -> Result<Game, Faults> {
    let mut state = game.state().clone();
    let system = &mut state.system;
    let Some(hive) = system.hive.as_ref().filter(|hive| hive.stage == HiveStage::Dormant) else {
        return Ok(game);
    };
    let beacon = hive.arena.centre;
    system.fight.ships.hostile.clear();
    system.fight.creatures.clear();
    system.fight.shots.clear();
    system.cleared = true;
    state.player_mut().body.position = beacon;
    Game::from_state(game.content().clone(), state, "bout")
}
