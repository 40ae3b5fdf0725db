//! Charts of the sample, as SVG, over a logarithmic axis of levels.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;
use suns_autopilot::SystemReport;
use suns_base::Level;
use suns_combat::content::Rank;

use super::sample::{Run, Sample, death_rate, hours_to, kill_time, median};

/// A point sums up the levels from one of these to the next.
const EDGES: [Level; 17] =
    [1, 3, 6, 10, 15, 22, 32, 46, 64, 90, 130, 190, 280, 400, 560, 780, 1001];
const COLOURS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(230, 159, 0), RGBColor(213, 64, 0)];

type Series = (&'static str, Vec<(f64, f64)>);

pub fn draw(sample: &Sample, folder: &Path) -> Result<()> {
    let by_level = |name, measure: &dyn Fn(&[&SystemReport]) -> Option<f64>| -> Series {
        let point = |edges: &[Level]| {
            Some((
                f64::from(edges[0] * (edges[1] - 1)).sqrt(),
                measure(&sample.visits(edges[0]..=edges[1] - 1))?,
            ))
        };
        (name, EDGES.windows(2).filter_map(point).collect())
    };
    let kills = [("Normal", Rank::Normal), ("Elite", Rank::Elite), ("Boss", Rank::Boss)];
    let kills = kills.map(|(name, rank)| by_level(name, &|reports| kill_time(reports, rank)));
    chart(&folder.join("kill-times.svg"), "Median seconds to kill", &kills)?;

    let deaths = by_level("typical", &|reports| death_rate(reports.iter().copied()));
    chart(&folder.join("deaths.svg"), "Systems with a first-try death, %", &[deaths])?;

    let progress = |name, runs: &[Run]| -> Series {
        let levels = EDGES.map(|edge| edge.min(sample.last_level));
        let point =
            |level| Some((f64::from(level), median(runs.iter().map(|run| hours_to(run, level)))?));
        (
            name,
            levels.into_iter().filter_map(point).filter(|(_, hours)| hours.is_finite()).collect(),
        )
    };
    let runs = [progress("typical", &sample.typical), progress("novice", &sample.novice)];
    chart(&folder.join("time.svg"), "Median hours to reach a level", &runs)
}

fn chart(path: &Path, title: &str, series: &[Series]) -> Result<()> {
    let top = series.iter().flat_map(|(_, points)| points).map(|point| point.1).fold(1.0, f64::max);
    let area = SVGBackend::new(path, (720, 360)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 22))
        .margin(16)
        .x_label_area_size(40)
        .y_label_area_size(44)
        .build_cartesian_2d((1.0..1000.0).log_scale(), 0.0..top * 1.1)?;
    chart
        .configure_mesh()
        .x_desc("level")
        .x_label_formatter(&|level| format!("{level:.0}"))
        .label_style(("sans-serif", 15))
        .max_light_lines(0)
        .draw()?;
    for ((name, points), colour) in series.iter().zip(COLOURS) {
        let line = colour.stroke_width(2);
        chart
            .draw_series(LineSeries::new(points.iter().copied(), line).point_size(2))?
            .label(*name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], line));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
