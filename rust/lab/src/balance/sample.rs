//! The games that the bands are measured on, played on every core.

use std::ops::RangeInclusive;
use std::sync::Arc;

use suns_autopilot::{Autopilot, Flight, Skill, SystemReport};
use suns_base::Level;
use suns_base::content::Key;
use suns_combat::content::Rank;
use suns_game::content::ShipDef;
use suns_game::{Content, Game, Start};

use crate::cores::play_each;

/// A ship that stands still should have died by here.
pub const MOTIONLESS_LIMIT: Level = 15;

pub type Run = Vec<SystemReport>;

pub struct Sample {
    pub last_level: Level,
    pub typical: Vec<Run>,
    pub novice: Vec<Run>,
    /// The level of each motionless ship's first death; twice the limit if it lasted that long.
    pub motionless: Vec<Level>,
}

impl Sample {
    pub fn play(content: &Arc<Content>, seeds: u64, last_level: Level) -> Self {
        let fly = |skill, seed, last| {
            Flight::new(
                Game::new(
                    content.clone(),
                    Start::new(seed).flying(Some(ship_in_turn(content, seed))),
                ),
                Autopilot::new(skill, seed),
                last,
            )
        };
        let campaigns = |skill, count, label| {
            each_seed(count, label, |seed| fly(skill, seed, last_level).collect())
        };
        let first_death = |seed| {
            let mut flight = fly(Skill::Motionless, seed, 2 * MOTIONLESS_LIMIT);
            flight
                .find(|report| report.deaths > 0)
                .map_or(2 * MOTIONLESS_LIMIT, |report| report.level)
        };
        Self {
            last_level,
            typical: campaigns(Skill::Typical, seeds, "typical campaigns"),
            novice: campaigns(Skill::Novice, seeds.div_ceil(6), "novice campaigns"),
            motionless: each_seed(seeds, "motionless ships", first_death),
        }
    }

    /// The typical autopilot's first visits to systems of these levels, over all seeds.
    pub fn visits(&self, levels: RangeInclusive<Level>) -> Vec<&SystemReport> {
        let firsts = self.typical.iter().flat_map(|run| {
            let mut seen = std::collections::BTreeSet::new();
            run.iter().filter(move |report| seen.insert(report.level))
        });
        firsts.filter(|report| levels.contains(&report.level)).collect()
    }
}

fn each_seed<T: Send>(count: u64, label: &'static str, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    play_each((1..=count).collect(), label, |seed| play(*seed))
}

/// The content's first ship for seed 1, its second for seed 2, and so on round.
pub fn ship_in_turn(content: &Content, seed: u64) -> Key<ShipDef> {
    content.ships.keys().cycle().nth(seed as usize - 1).expect("the content has a ship")
}

/// Hours of flight and menus before a run arrives at `level`; infinite if it never does.
pub fn hours_to(run: &Run, level: Level) -> f64 {
    let Some(arrival) = run.iter().position(|report| report.level >= level) else {
        return f64::INFINITY;
    };
    hours(&run[..arrival])
}

pub fn hours(reports: &[SystemReport]) -> f64 {
    reports.iter().map(|report| report.seconds + report.menu_seconds).sum::<f64>() / 3600.0
}

pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, total) =
        values.into_iter().fold((0.0, 0.0), |(count, total), value| (count + 1.0, total + value));
    total / count
}

/// The percentage of `reports` with a death.
pub fn death_rate<'a>(reports: impl IntoIterator<Item = &'a SystemReport>) -> Option<f64> {
    let (tries, deaths) = reports
        .into_iter()
        .fold((0, 0), |(tries, deaths), report| (tries + 1, deaths + u32::from(report.deaths > 0)));
    (tries > 0).then(|| 100.0 * f64::from(deaths) / f64::from(tries))
}

/// The median seconds to kill an enemy of `rank` in `reports`.
pub fn kill_time(reports: &[&SystemReport], rank: Rank) -> Option<f64> {
    let kills = reports.iter().flat_map(|report| &report.kills).filter(|kill| kill.rank == rank);
    median(kills.map(|kill| kill.seconds.into()))
}
