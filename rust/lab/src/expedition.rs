//! `lab expedition`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_autopilot::{Autopilot, Drafting, RunReport, Skill};
use suns_game::expedition::Setup;
use suns_game::{Content, Game};
use suns_storage::expedition::daily;
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::autoplay::{SkillName, drafting};
use crate::cores::play_each;
use crate::output::Output;
use crate::setup::find;

#[derive(clap::Args)]
pub struct Args {
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many runs to fly
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    count: u64,
    #[arg(long, value_enum, default_value_t = SkillName::Typical)]
    skill: SkillName,
    #[arg(long, default_value_t = 0)]
    heat: u8,
    /// The ship's id, or `all` for each in turn
    #[arg(long, value_name = "ID")]
    ship: Option<String>,
    /// Fly the daily of this date, written as 2027-01-31; the seeds are then only the bot's
    #[arg(long, value_name = "DATE", conflicts_with_all = ["heat", "ship"])]
    daily: Option<String>,
    /// How the bot picks talents: `synergy`, `random`, or a family to favour
    #[arg(long, default_value = "synergy")]
    draft: String,
    /// Save the last run, as it ends, to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let (drafting, most) = (drafting(content, &args.draft)?, content.most_heat());
    ensure!(args.heat <= most, "--heat is a whole number from 0 to {most}");
    let ships: Vec<_> = match args.ship.as_deref() {
        None => vec![content.usual_ship()],
        Some("all") => content.ships.keys().collect(),
        Some(id) => vec![find(&content.ships, "ship", id)?],
    };
    let of_day = args.daily.as_deref().map(|date| daily(content, date));
    let of_day = of_day.transpose().context("--daily")?;
    let plan = |(step, ship)| {
        let seed = args.seed.wrapping_add(step);
        (seed, of_day.clone().unwrap_or(Setup { heat: args.heat, ..Setup::new(seed, ship) }))
    };
    let plans: Vec<_> = (0..args.count).zip(ships.into_iter().cycle()).map(plan).collect();
    let last_seed = args.seed.wrapping_add(args.count - 1);
    let play = |(seed, setup): &(u64, Setup)| {
        let (report, game) = fly(content, setup.clone(), args.skill.into(), drafting, *seed);
        (report, (*seed == last_seed).then_some(game))
    };
    let runs = play_each(plans, "expeditions", play);
    output.note("      seed  ship        minutes  stops  picks  end")?;
    for (report, _) in &runs {
        output.row(report, || describe(report))?;
    }
    if let (Some(path), Some((_, Some(game)))) = (&args.save, runs.last()) {
        Save::of(game, crate::now()?)
            .write(path)
            .with_context(|| format!("--save {}", path.display()))?;
    }
    let count =
        |test: fn(&RunReport) -> bool| runs.iter().filter(|(report, _)| test(report)).count();
    output.note(&format!("{} of {} won", count(|run| run.won), runs.len()))?;
    let stuck = count(|run| run.stuck);
    ensure!(stuck == 0, "the autopilot gave up in {stuck} of {} runs", runs.len());
    Ok(())
}

/// `seed` is that of the bot's own dice.
pub fn fly(
    content: &Arc<Content>,
    setup: Setup,
    skill: Skill,
    drafting: Drafting,
    seed: u64,
) -> (RunReport, Game) {
    let pilot = Autopilot::new(skill, seed).drafting(drafting);
    RunReport::play(Game::embark(content.clone(), setup), pilot).expect("the game is an expedition")
}

fn describe(report: &RunReport) -> String {
    let RunReport { seed, stops, picks, .. } = report;
    let (ship, minutes) = (report.ship.id(), report.seconds / 60.0);
    let place = report.route.last().zip(report.sectors.last());
    let place = place
        .map(|(stop, sector)| format!("at {} in {}", stop.id(), sector.id()))
        .unwrap_or_default();
    let end = match (report.won, report.stuck) {
        (true, _) => "won".to_owned(),
        (_, true) => format!("stuck {place}"),
        _ => format!("destroyed {place}"),
    };
    format!("{seed:>10}  {ship:<11} {minutes:>7.1} {stops:>6} {picks:>6}  {end}")
}
