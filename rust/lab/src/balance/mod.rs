//! `lab balance`: plays campaigns and staged fights, and holds what it measures against the bands.

mod builds;
mod burst;
mod campaign;
mod charts;
mod encounters;
mod expeditions;
mod report;
mod sample;
mod survival;
mod weapons;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use suns_base::Level;
use suns_game::Content;

use self::report::Report;
use self::sample::Sample;
use crate::output::Output;

pub use self::survival::LAST_ROUND;

#[derive(clap::Args)]
pub struct Args {
    /// Write the charts, and the tables as Markdown, to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play seeds 1 to N. The novice plays a sixth as many campaigns, and each family a third
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// End each campaign here, and leave out the bands beyond
    #[arg(long, default_value_t = 1000, value_parser = crate::parse_level)]
    to: Level,
    /// Measure only these parts
    #[arg(long, value_enum, value_name = "PARTS", value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Whole campaigns: times to kill, deaths and pace
    Campaign,
    /// Campaigns to level 100 for each family and ship, and their builds against bosses
    Builds,
    /// Each weapon alone in staged fights
    Weapons,
    /// Expeditions for each family, ship, skill and way of drafting
    Expeditions,
    /// Runs of Survival for each skill, kit and ship
    Survival,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let (mut measured, mut outside) = (0, 0);
    for part in Part::value_variants().iter().filter(|part| args.wants(**part)) {
        let (file, title, report) = match part {
            Part::Campaign => {
                let sample = Sample::play(content, args.seeds, args.to);
                if let Some(folder) = &args.out {
                    charts::draw(&sample, folder)?;
                }
                ("bands.md", "Campaign bands", campaign::measure(content, &sample))
            }
            Part::Builds => {
                let level = args.to.min(builds::LEVEL);
                ("builds.md", "Families and ships", builds::measure(content, args.seeds, level)?)
            }
            Part::Expeditions => {
                ("expeditions.md", "Expeditions", expeditions::measure(content, args.seeds))
            }
            Part::Survival => ("survival.md", "Survival", survival::measure(content, args.seeds)?),
            Part::Weapons => ("weapons.md", "Weapons", weapons::measure(content, args.seeds)?),
        };
        print(title, &report, output)?;
        if let Some(folder) = &args.out {
            std::fs::write(folder.join(file), report.markdown(title))?;
        }
        measured += report.bands.len();
        outside += report.bands.iter().filter(|band| !band.holds).count();
    }
    ensure!(outside == 0, "{outside} of {measured} measures are outside their bands");
    Ok(())
}

impl Args {
    fn wants(&self, part: Part) -> bool {
        if self.only.is_empty() {
            matches!(part, Part::Campaign | Part::Weapons) || self.to >= builds::LEVEL
        } else {
            self.only.contains(&part)
        }
    }
}

fn print(title: &str, report: &Report, output: Output) -> Result<()> {
    output.note(&format!("{title:<52} {:>14} {:>10}", "band", "measured"))?;
    for band in &report.bands {
        output.row(band, || {
            let verdict = if band.holds { "" } else { "  OUTSIDE" };
            let (limits, reading) = (band.limits(), band.reading());
            let row = format!(
                "{:<52} {limits:>14} {reading:>10}{verdict}  {}",
                band.measure, band.detail
            );
            row.trim_end().to_owned()
        })?;
    }
    output.note(&report.tables.iter().map(|table| table.markdown()).collect::<String>())
}
