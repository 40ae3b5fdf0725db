//! What campaigns meet: how often something is new, and how long the way is from fight to fight.

use suns_autopilot::SystemReport;
use suns_base::Level;

use super::campaign::{STRETCHES, levels};
use super::report::{Report, percent};
use super::sample::{Run, Sample, hours, median};

pub fn measure(sample: &Sample, bands: &mut Report) {
    novelty(sample, bands);
    travel(sample, bands);
}

/// A stretch of a campaign in which nothing is new.
struct Lull {
    minutes: f64,
    from: Level,
    to: Level,
}

/// The longest first. The last one ends with the campaign.
fn lulls(run: &Run) -> Vec<Lull> {
    let mut moments = Vec::new();
    for (index, report) in run.iter().enumerate() {
        let arrival = 60.0 * hours(&run[..index]);
        moments.extend(report.met.iter().map(|met| (arrival + met.at / 60.0, report.level)));
    }
    moments.extend(run.last().map(|report| (60.0 * hours(run), report.level)));
    let between = |pair: &[(f64, Level)]| Lull {
        minutes: pair[1].0 - pair[0].0,
        from: pair[0].1,
        to: pair[1].1,
    };
    let mut lulls: Vec<Lull> = moments.windows(2).map(between).collect();
    lulls.sort_by(|a, b| b.minutes.total_cmp(&a.minutes));
    lulls
}

fn novelty(sample: &Sample, bands: &mut Report) {
    let longest = |lulls: &Vec<Lull>| lulls.first().map_or(0.0, |lull| lull.minutes);
    let mut runs: Vec<_> = sample.typical.iter().map(lulls).collect();
    runs.sort_by(|a, b| longest(a).total_cmp(&longest(b)));
    let show = |Lull { minutes, from, to }: &Lull| format!("levels {from}-{to} {minutes:.0} min");
    let middle: Vec<String> = runs[runs.len() / 2].iter().take(4).map(show).collect();
    let measured = median(runs.iter().map(longest)).map(|minutes| (minutes, middle.join(", ")));
    bands.add_explained("Longest stretch with no first meeting", 0.0..=15.0, " min", measured);
}

fn travel(sample: &Sample, bands: &mut Report) {
    let alone = |reports: Vec<&SystemReport>| {
        let sum = |part: fn(&SystemReport) -> f64| reports.iter().copied().map(part).sum::<f64>();
        (!reports.is_empty()).then(|| 100.0 * sum(|it| it.alone) / sum(|it| it.before_clear))
    };
    let by_stretch = STRETCHES.into_iter().filter_map(|stretch| {
        Some(format!("{} {}", levels(&stretch), percent(alone(sample.visits(stretch))?)))
    });
    let detail = by_stretch.collect::<Vec<_>>().join(", ");
    let measured = median(sample.typical.iter().filter_map(|run| alone(run.iter().collect())));
    let measure = "Time before the clear with no enemy within 900";
    bands.add_explained(measure, 0.0..=24.9, "%", measured.map(|share| (share, detail)));
}
