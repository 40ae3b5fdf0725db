//! `lab hive`

use std::sync::Arc;

use anyhow::{Context, Result};
use serde::Serialize;
use suns_autopilot::{Autopilot, Bout};
use suns_base::Level;
use suns_game::content::Kit;
use suns_game::state::Mode;
use suns_game::{Content, Game, Start};

use crate::autoplay::{SkillName, drafting};
use crate::balance::LAST_ROUND;
use crate::output::Output;
use crate::parse_level;
use crate::setup::find;

/// How many seeds are searched for each one whose system has a Hive.
const SEARCH: usize = 100;
const HIVE_ROUNDS: u32 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A Hive of this level, with typical gear. Without it, Survival
    #[arg(long, value_parser = parse_level)]
    level: Option<Level>,
    /// The first seed. Those whose system has no Hive are passed over
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many to play
    #[arg(long, default_value_t = 5)]
    count: usize,
    /// Each ends after this round at the latest [default: 20, or 100 in Survival]
    #[arg(long)]
    rounds: Option<u32>,
    /// The id of a ship [default: the content's first]
    #[arg(long)]
    ship: Option<String>,
    /// The id of one of Survival's kits [default: standard]
    #[arg(long, conflicts_with = "level")]
    kit: Option<String>,
    /// How it picks talents: `synergy`, `random`, or the id of a family to favour
    #[arg(long, default_value = "synergy")]
    draft: String,
    #[arg(long, value_enum, default_value_t = SkillName::Typical)]
    skill: SkillName,
    /// Fly laps of the arena, and dodge nothing
    #[arg(long)]
    laps: bool,
}

#[derive(Serialize)]
struct Row {
    seed: u64,
    #[serde(flatten)]
    bout: Bout,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let ship = args.ship.as_ref().map(|id| find(&content.ships, "ship", id)).transpose()?;
    let kit = args.kit.as_ref().filter(|id| *id != Kit::STANDARD);
    let kit = kit.map(|id| find(&content.kits, "kit", id)).transpose()?;
    let manner = drafting(content, &args.draft)?;
    let last_round = args.rounds.unwrap_or(args.level.map_or(LAST_ROUND, |_| HIVE_ROUNDS));
    output.note("  seed  rounds won   kills  most alive  seconds  end")?;
    let mut seeds = (0..).map(|step| args.seed.wrapping_add(step));
    for _ in 0..args.count {
        let stage = |seed| {
            let start = Start::new(seed).flying(ship);
            let survival = start.in_mode(Mode::Survival).with_kit(kit);
            Game::new(
                content.clone(),
                args.level.map_or(survival, |level| start.at_level(level).seasoned()),
            )
        };
        let mut games = seeds.by_ref().take(SEARCH).map(stage);
        let game = games.find(|game| game.state().system.hive.is_some());
        let game = game.with_context(|| format!("none of {SEARCH} such systems has a Hive"))?;
        let seed = game.state().seed;
        let pilot = Autopilot::new(args.skill.into(), seed).drafting(manner);
        let bout =
            Bout::play(game, if args.laps { pilot.flying_laps() } else { pilot }, last_round)?;
        let Bout { rounds, kills, most_alive, seconds, lost, .. } = bout;
        output.row(&Row { seed, bout }, || {
            let end = if lost { "destroyed" } else { "alive" };
            format!("{seed:>6} {rounds:>11} {kills:>7} {most_alive:>11} {seconds:>8.0}  {end}")
        })?;
    }
    Ok(())
}
