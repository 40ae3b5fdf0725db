//! The bands of whole campaigns. A band that the sample does not reach is left out.

use std::ops::RangeInclusive;

use suns_autopilot::SystemReport;
use suns_base::Level;
use suns_combat::content::Rank;
use suns_game::Content;

use super::burst::burst_seconds;
use super::encounters;
use super::report::{Report, Table, highest, lowest};
use super::sample::{
    MOTIONLESS_LIMIT, Run, Sample, death_rate, hours, hours_to, kill_time, median, ship_in_turn,
};

/// A band that should hold at every level is measured over each of these.
pub const STRETCHES: [RangeInclusive<Level>; 4] = [1..=14, 15..=99, 100..=399, 400..=1000];

pub fn measure(content: &Content, sample: &Sample) -> Report {
    let mut bands = Report::default();
    fights(content, sample, &mut bands);
    weapons(content, sample, &mut bands);
    deaths(content, sample, &mut bands);
    pace(content, sample, &mut bands);
    picks(sample, &mut bands);
    encounters::measure(content, sample, &mut bands);
    failures(content, sample, &mut bands);
    bands
}

pub fn levels(range: &RangeInclusive<Level>) -> String {
    format!("levels {}-{}", range.start(), range.end())
}

fn fights(content: &Content, sample: &Sample, bands: &mut Report) {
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

/// Each weapon's share of the slots, from the level at which it can drop.
fn weapons(content: &Content, sample: &Sample, bands: &mut Report) {
    let drops = content.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0);
    let shares = drops.filter_map(|(key, weapon)| {
        // Before the first guardian the slots mostly hold what the ship began with.
        let visits = sample.visits(weapon.from_level.max(*STRETCHES[1].start())..=Level::MAX);
        let slots: Vec<_> = visits.into_iter().flat_map(|report| &report.weapons).collect();
        let held = slots.iter().filter(|fitted| ***fitted == key).count();
        (!slots.is_empty()).then(|| (weapon.id.as_str(), 100.0 * held as f64 / slots.len() as f64))
    });
    let (shares, show): (Vec<_>, _) = (shares.collect(), |share| format!("{share:.1}%"));
    // A short campaign meets fewer weapons, so a fair share is larger.
    let most = if sample.last_level >= 1000 { 20.0 } else { 40.0 };
    bands.add_explained(
        "Slots with the most chosen weapon",
        0.0..=most,
        "%",
        highest(shares.clone(), show),
    );
    let least = lowest(shares.clone(), show).filter(|_| sample.last_level >= 1000);
    bands.add_explained("Slots with the least chosen weapon", 1.0..=f64::INFINITY, "%", least);
    let mut table = Table::new("Chosen weapons", ["", "Slots, from its first level"]);
    table.rows.extend(shares.into_iter().map(|(id, share)| vec![id.to_owned(), show(share)]));
    bands.tables.push(table);
}

fn picks(sample: &Sample, bands: &mut Report) {
    let minutes = |run: &Run| -> Vec<f64> {
        let in_system = |(index, report): (usize, &SystemReport)| {
            let arrival = 60.0 * hours(&run[..index]);
            report.picked_at.clone().into_iter().map(move |seconds| arrival + seconds / 60.0)
        };
        run.iter().enumerate().flat_map(in_system).collect()
    };
    let first = |run| minutes(run).first().copied().unwrap_or(f64::INFINITY);
    bands.add(
        "Time to the first pick",
        0.0..=2.0,
        " min",
        median(sample.typical.iter().map(first)),
    );
    let long_enough = sample.typical.iter().filter(|run| hours(run) >= 0.5);
    let early = |run| minutes(run).iter().filter(|minute| **minute <= 30.0).count() as f64;
    bands.add(
        "Picks in the first half hour",
        12.0..=f64::INFINITY,
        "",
        median(long_enough.map(early)),
    );
}

fn deaths(content: &Content, sample: &Sample, bands: &mut Report) {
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

fn pace(content: &Content, sample: &Sample, bands: &mut Report) {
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
        0.0..=30.0,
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

fn failures(content: &Content, sample: &Sample, bands: &mut Report) {
    let runs = [("typical", &sample.typical), ("novice", &sample.novice)];
    let failed = runs.into_iter().flat_map(|(skill, runs)| {
        (1..).zip(runs).filter_map(move |(seed, run)| {
            let last = run.last().filter(|report| report.stuck || report.non_finite)?;
            let (ship, level) = (ship_in_turn(content, seed), last.level);
            Some(format!("--seed {seed} --ship {} --skill {skill} --to {level}", ship.id()))
        })
    });
    let failed: Vec<String> = failed.collect();
    let measured = Some((failed.len() as f64, failed.join("; ")));
    bands.add_explained("Campaigns stuck, or with a non-finite number", 0.0..=0.0, "", measured);
}
