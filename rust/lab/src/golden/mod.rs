//! `lab golden`: writes the files that tell the tests when a change has altered how games go.

mod catalogue;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use suns_autopilot::{Autopilot, Skill};
use suns_base::dice::{Dice, Stream};
use suns_base::{Level, TICKS_PER_SECOND};
use suns_combat::content::Rank;
use suns_combat::ship::Ship;
use suns_game::command::Passage;
use suns_game::{Content, Game, Start};
use suns_loot::items::Slot;
use suns_storage::replay::{Reach, Recorded, Replay};

use crate::output::Output;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../autopilot/tests/golden");
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// How long the bot may take to reach the start or the end of a scene.
const PATIENCE: u32 = 30 * MINUTE;
const SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// Write them here instead of rust/autopilot/tests/golden
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let folder = args.out.clone().unwrap_or_else(|| FOLDER.into());
    let files = [
        ("early.json", early(content)?.to_bytes()),
        ("boss.json", boss(content)?.to_bytes()),
        ("late.json", late(content)?.to_bytes()),
        ("seeds.txt", catalogue::write(content)?.into_bytes()),
    ];
    std::fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    for (name, bytes) in files {
        std::fs::write(folder.join(name), &bytes).with_context(|| folder.display().to_string())?;
        let row = serde_json::json!({ "file": name, "bytes": bytes.len() });
        output.row(&row, || format!("{name}: {} bytes", bytes.len()))?;
    }
    Ok(())
}

/// The whole first system, with its trade and the jump.
fn early(content: &Arc<Content>) -> Result<Replay> {
    Shoot::new(start(content, 1)).record_until(|game, _| game.level() > 1)
}

/// From the waking of a boss to its end.
fn boss(content: &Arc<Content>) -> Result<Replay> {
    let bosses = |game: &Game, wanted: fn(&Ship) -> bool| {
        game.state().system.enemies().any(|enemy| enemy.rank() == Rank::Boss && wanted(enemy))
    };
    let mut shoot = Shoot::new(start(content, 100));
    shoot.play_until(|game, _| bosses(game, |boss| boss.awake))?;
    shoot.record_until(|game, ticks| ticks == MINUTE || !bosses(game, |_| true))
}

/// Half a minute of a late fight, with a different perk on each fitted item.
fn late(content: &Arc<Content>) -> Result<Replay> {
    let mut state = start(content, 900).state().clone();
    let mut dice = Dice::new(SEED, Stream::Kit, 0);
    for (slot, perk) in Slot::fitted().zip(dice.several(usize::MAX, content.perks.keys())) {
        if let Some(mut item) = state.inventory.take(slot) {
            item.perk = Some(perk);
            state.inventory.fit(content, item, slot)?;
        }
    }
    let mut shoot = Shoot::new(Game::from_state(content.clone(), state, "the late game")?);
    shoot.play_until(|game, _| !game.state().system.fight.shots.is_empty())?;
    shoot.record_until(|_, ticks| ticks == MINUTE / 2)
}

fn start(content: &Arc<Content>, level: Level) -> Game {
    Game::new(content.clone(), Start::new(SEED).at_level(level))
}

/// A game that the bot plays from one moment of interest to the next.
pub struct Shoot {
    pub game: Game,
    bot: Autopilot,
}

impl Shoot {
    pub fn new(game: Game) -> Self {
        Self { bot: Autopilot::new(Skill::Expert, game.state().seed).by(Passage::Step), game }
    }

    /// `done` is given the game and the ticks played in this call.
    pub fn play_until(&mut self, done: impl Fn(&Game, u32) -> bool) -> Result<()> {
        for ticks in 0..PATIENCE {
            if done(&self.game, ticks) {
                return Ok(());
            }
            self.bot.drive(&mut self.game);
            self.game.step();
            self.game.take_events().for_each(drop);
        }
        anyhow::bail!("the autopilot is stuck at level {}", self.game.level())
    }

    pub fn record_until(&mut self, done: impl Fn(&Game, u32) -> bool) -> Result<Replay> {
        self.game.record(Reach::Run);
        self.play_until(done)?;
        self.game.replay().context("the game did not record")
    }
}
