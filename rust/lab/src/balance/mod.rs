//! `lab balance`: plays whole campaigns, and holds what it measures against the bands.

mod bands;
mod charts;
mod sample;
mod trials;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_base::Level;
use suns_game::Content;

use self::bands::Band;
use self::sample::Sample;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Write the charts, and the table as Markdown, to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Campaigns of the typical autopilot, on seeds 1 to N; the novice plays a sixth as many
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// End each campaign here, and leave out the bands beyond
    #[arg(long, default_value_t = 1000, value_parser = crate::parse_level)]
    to: Level,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let sample = Sample::play(content, args.seeds, args.to)?;
    let bands = bands::measure(content, &sample);
    output.note(&format!("{:<52} {:>14} {:>10}", "measure", "band", "measured"))?;
    for band in &bands {
        output.row(band, || {
            let verdict = if band.holds { "" } else { "  OUTSIDE" };
            let row = format!(
                "{:<52} {:>14} {:>10}{verdict}  {}",
                band.measure,
                band.limits(),
                band.reading(),
                band.detail
            );
            row.trim_end().to_owned()
        })?;
    }
    if let Some(folder) = &args.out {
        charts::draw(&sample, folder)?;
        std::fs::write(folder.join("bands.md"), markdown(&bands))?;
    }
    let outside = bands.iter().filter(|band| !band.holds).count();
    ensure!(outside == 0, "{outside} of {} measures are outside their bands", bands.len());
    Ok(())
}

fn markdown(bands: &[Band]) -> String {
    let row = |band: &Band| {
        let holds = if band.holds { "yes" } else { "**no**" };
        let detail =
            if band.detail.is_empty() { String::new() } else { format!(" ({})", band.detail) };
        format!("| {} | {} | {}{detail} | {holds} |\n", band.measure, band.limits(), band.reading())
    };
    let head = "# Balance bands\n\nWritten by `cargo lab balance`. The method is in [the balance page](../balance.md).\n\n\
                | Measure | Band | Measured | Holds |\n|---|---|---|---|\n";
    head.to_owned() + &bands.iter().map(row).collect::<String>()
}
