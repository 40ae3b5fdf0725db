//! The balance bands, each beside its measurement. A band that the sample does not reach is left out.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use suns_base::Level;
use suns_combat::content::Rank;
use suns_game::Content;

use super::sample::{MOTIONLESS_LIMIT, Sample, death_rate, hours, hours_to, kill_time, median};
use super::trials::burst_seconds;

/// A band that should hold at every level is measured over each of these.
const STRETCHES: [RangeInclusive<Level>; 4] = [1..=14, 15..=99, 100..=399, 400..=1000];

#[derive(Serialize)]
pub struct Band {
    pub measure: String,
    pub low: f64,
    pub high: f64,
    pub unit: &'static str,
    pub measured: f64,
    pub holds: bool,
    /// The figures that the measure was worked out from, where they help.
    pub detail: String,
}

impl Band {
    pub fn limits(&self) -> String {
        match self.low {
            0.0 => format!("at most {}{}", self.high, self.unit),
            low => format!("{low}-{}{}", self.high, self.unit),
        }
    }

    pub fn reading(&self) -> String {
        format!("{:.*}{}", if self.measured < 10.0 { 2 } else { 1 }, self.measured, self.unit)
    }
}

#[derive(Default)]
struct Bands(Vec<Band>);

impl Bands {
    fn add(
        &mut self,
        measure: impl Into<String>,
        band: RangeInclusive<f64>,
        unit: &'static str,
        measured: Option<f64>,
    ) {
        if let Some(measured) = measured {
            let (low, high, holds) = (*band.start(), *band.end(), band.contains(&measured));
            self.0.push(Band {
                measure: measure.into(),
                low,
                high,
                unit,
                measured,
                holds,
                detail: String::new(),
            });
        }
    }

    /// Gives the band that was added last its detail.
    fn explain(&mut self, detail: String) {
        if let Some(band) = self.0.last_mut() {
            band.detail = detail;
        }
    }
}

pub fn measure(content: &Content, sample: &Sample) -> Vec<Band> {
    let mut bands = Bands::default();
    fights(content, sample, &mut bands);
    weapons(content, sample, &mut bands);
    deaths(content, sample, &mut bands);
    pace(content, sample, &mut bands);
    failures(sample, &mut bands);
    bands.0
}

fn levels(range: &RangeInclusive<Level>) -> String {
    format!("levels {}-{}", range.start(), range.end())
}

fn fights(content: &Content, sample: &Sample, bands: &mut Bands) {
    let kills = [
        (Rank::Normal, "a Normal", 1.0..=2.0),
        (Rank::Elite, "an Elite", 2.5..=5.0),
        (Rank::Boss, "a Boss", 15.0..=35.0),
    ];
    for (rank, name, band) in kills {
        for stretch in STRETCHES {
            bands.add(
                format!("Kill {name}, {}", levels(&stretch)),
                band.clone(),
                " s",
                kill_time(&sample.visits(stretch), rank),
            );
        }
    }
    for stretch in STRETCHES {
        let name = format!("Plasma and laser, full to empty, {}", levels(&stretch));
        bands.add(
            name,
            3.0..=8.0,
            " s",
            median(sample.visits(stretch).iter().map(|report| burst_seconds(content, report))),
        );
    }
}

fn weapons(content: &Content, sample: &Sample, bands: &mut Bands) {
    for level in sample.duels.iter().map(|duel| duel.level).collect::<BTreeSet<_>>() {
        let times = content.weapons.keys().filter_map(|weapon| {
            let duels =
                sample.duels.iter().filter(|duel| duel.level == level && duel.weapon == weapon);
            Some((weapon, median(duels.map(|duel| duel.seconds))?))
        });
        let times: Vec<_> = times.collect();
        let each: Vec<_> =
            times.iter().map(|(weapon, time)| format!("{} {time:.0} s", weapon.id())).collect();
        let (fastest, slowest) = times
            .iter()
            .fold((f64::MAX, 0.0), |(low, high), (_, time)| (time.min(low), time.max(high)));
        let measure = format!("Slowest over fastest weapon, boss at level {level}");
        bands.add(measure, 0.0..=1.35, "", Some(slowest / fastest));
        bands.explain(each.join(", "));
    }
    // Before the first guardian the slots mostly hold what the ship began with.
    let chosen: Vec<_> = sample
        .visits(*STRETCHES[1].start()..=Level::MAX)
        .into_iter()
        .flat_map(|report| &report.weapons)
        .collect();
    for (weapon, _) in
        content.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0 && !chosen.is_empty())
    {
        let share = 100.0 * chosen.iter().filter(|fitted| ***fitted == weapon).count() as f64
            / chosen.len() as f64;
        bands.add(
            format!("Chosen weapon slots with {}", weapon.id()),
            0.0..=40.0,
            "%",
            Some(share),
        );
    }
}

fn deaths(content: &Content, sample: &Sample, bands: &mut Bands) {
    let has_guardian =
        |level| content.campaign.landmark(level).is_some_and(|landmark| landmark.boss.is_some());
    let (guarded, plain): (Vec<_>, Vec<_>) =
        sample.visits(1..=50).into_iter().partition(|report| has_guardian(report.level));
    bands.add("First-try deaths, levels 1-50", 0.0..=3.0, "%", death_rate(plain));
    bands.add("First-try deaths, guardians to level 50", 0.0..=30.0, "%", death_rate(guarded));
    for (stretch, band) in
        [(80..=120, 2.0..=15.0), (400..=600, 8.0..=25.0), (800..=1000, 10.0..=30.0)]
    {
        bands.add(
            format!("First-try deaths, {}", levels(&stretch)),
            band,
            "%",
            death_rate(sample.visits(stretch)),
        );
    }
    let first_deaths = sample.motionless.iter().map(|level| f64::from(*level));
    bands.add(
        "Level at which a motionless ship first dies",
        0.0..=MOTIONLESS_LIMIT.into(),
        "",
        median(first_deaths),
    );
}

fn pace(content: &Content, sample: &Sample, bands: &mut Bands) {
    for stretch in STRETCHES {
        let visits = sample.visits(stretch.clone());
        let upgrades: u32 = visits.iter().map(|report| report.upgrades).sum();
        let between = (!visits.is_empty()).then(|| visits.len() as f64 / f64::from(upgrades));
        bands.add(
            format!("Systems for each upgrade of 3%, {}", levels(&stretch)),
            0.0..=2.0,
            "",
            between,
        );
    }
    let time_to = |level: Level| {
        median(sample.typical.iter().map(|run| hours_to(run, level)))
            .filter(|_| level <= sample.last_level)
    };
    let first_boss =
        (1..=sample.last_level).find(|level| content.campaign.enemy_counts(*level).boss > 0);
    bands.add(
        "Time to the first boss",
        15.0..=30.0,
        " min",
        first_boss.and_then(time_to).map(|hours| hours * 60.0),
    );
    bands.add("Time to level 100", 1.3..=2.5, " h", time_to(100));
    bands.add("Time to level 1000", 5.0..=10.0, " h", time_to(1000));
    let finishes = sample
        .novice
        .iter()
        .map(|run| if run.iter().any(|report| report.stuck) { f64::INFINITY } else { hours(run) });
    bands.add(
        "Time for the novice to finish",
        0.0..=25.0,
        " h",
        median(finishes).filter(|_| sample.last_level >= 1000),
    );
}

fn failures(sample: &Sample, bands: &mut Bands) {
    let runs = [("typical", &sample.typical), ("novice", &sample.novice)];
    let failed = runs.into_iter().flat_map(|(skill, runs)| {
        (1..).zip(runs).filter_map(move |(seed, run)| {
            let last = run.last().filter(|report| report.stuck || report.non_finite)?;
            Some(format!("{skill}, seed {seed}, level {}", last.level))
        })
    });
    let failed: Vec<String> = failed.collect();
    bands.add(
        "Campaigns stuck, or with a non-finite number",
        0.0..=0.0,
        "",
        Some(failed.len() as f64),
    );
    bands.explain(failed.join("; "));
}
