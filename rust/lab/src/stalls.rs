//! `lab stalls`

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::Serialize;
use suns_autopilot::Ordeal;
use suns_game::Content;

use crate::cores::play_each;
use crate::output::{Output, id_or_dash};

#[derive(clap::Args)]
pub struct Args {
    /// The first seed. Each picks a level, a route, a ship and what befalls it
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many systems to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    count: u64,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    ordeal: &'a Ordeal,
    seconds: Option<f64>,
    stall: Option<&'a String>,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let seeds = (0..args.count).map(|step| args.seed.wrapping_add(step)).collect();
    let played = play_each(seeds, "systems", |seed| {
        let ordeal = Ordeal::new(content, *seed);
        (ordeal.run(content), ordeal)
    });
    output.note("  seed  level  route  goal        outcome")?;
    for (outcome, ordeal) in &played {
        let row =
            Row { ordeal, seconds: outcome.as_ref().ok().copied(), stall: outcome.as_ref().err() };
        output.row(&row, || {
            let Ordeal { seed, level, wormhole, goal, .. } = ordeal;
            let outcome =
                outcome.clone().map_or_else(|stall| stall, |seconds| format!("{seconds:.0} s"));
            format!("{seed:>6} {level:>6} {:>6}  {:<11} {outcome}", wormhole + 1, id_or_dash(goal))
        })?;
    }
    let stalled = played.iter().filter(|(outcome, _)| outcome.is_err()).count();
    ensure!(stalled == 0, "{stalled} of {} systems were not finished", args.count);
    output.note(&format!("Systems finished: {}.", args.count))
}
