//! What campaigns meet: how often something is new, and how long the way is from fight to fight,
//! and how each goal, faction, route and boss fares.

use suns_autopilot::SystemReport;
use suns_base::Level;
use suns_base::content::{self, Definition, Key};
use suns_game::Content;
use suns_systems::content::{GoalDef, Task};

use super::campaign::{STRETCHES, levels};
use super::report::{Report, Table, percent};
use super::sample::{Run, Sample, death_rate, hours, mean, median};

pub fn measure(content: &Content, sample: &Sample, bands: &mut Report) {
    novelty(sample, bands);
    travel(sample, bands);
    sweeps(content, sample, bands);
    let visits = sample.visits(1..=Level::MAX);
    bands.tables.extend([
        fares("Goals", &content.goals, &visits, |report| report.goal),
        fares("Factions", &content.factions, &visits, |report| report.faction),
        fares("Routes", &content.routes, &visits, |report| report.route),
        bosses(content, &visits),
    ]);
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

/// The percentage of the time before the clears of `reports` in which no enemy was near.
fn alone(reports: &[&SystemReport]) -> Option<f64> {
    let sum = |part: fn(&SystemReport) -> f64| reports.iter().copied().map(part).sum::<f64>();
    (!reports.is_empty()).then(|| 100.0 * sum(|it| it.alone) / sum(|it| it.before_clear))
}

fn travel(sample: &Sample, bands: &mut Report) {
    let by_stretch = STRETCHES.into_iter().filter_map(|stretch| {
        Some(format!("{} {}", levels(&stretch), percent(alone(&sample.visits(stretch))?)))
    });
    let detail = by_stretch.collect::<Vec<_>>().join(", ");
    let measured = median(sample.typical.iter().filter_map(|run| alone(&Vec::from_iter(run))));
    let measure = "Time before the clear with no enemy within 900";
    bands.add_explained(measure, 0.0..=24.9, "%", measured.map(|share| (share, detail)));
}

/// It asks only for the clear, and changes nothing about it.
fn is_sweep(goal: &GoalDef) -> bool {
    goal.task == Task::Clear && goal.limit.is_none() && goal.waves.is_none() && !goal.rivals
}

fn sweeps(content: &Content, sample: &Sample, bands: &mut Report) {
    let share = |run: &Run| {
        let is_plain =
            |report: &SystemReport| report.goal.is_none_or(|goal| is_sweep(&content.goals[goal]));
        share_of(&run.iter().collect::<Vec<_>>(), is_plain)
    };
    let measured = median(sample.typical.iter().map(share));
    bands.add("Systems that are plain sweeps", 0.0..=50.0, "%", measured);
}

/// The percentage of `things` of which something `holds`.
fn share_of<T>(things: &[&T], holds: impl Fn(&T) -> bool) -> f64 {
    mean(things.iter().map(|thing| if holds(thing) { 100.0 } else { 0.0 }))
}

fn seconds(figure: Option<f64>) -> String {
    figure.map_or(String::new(), |seconds| format!("{seconds:.1}"))
}

/// A row for each of `entries` that some system has had.
fn fares<T: Definition>(
    title: &str,
    entries: &content::Table<T>,
    visits: &[&SystemReport],
    entry_of: impl Fn(&SystemReport) -> Option<Key<T>>,
) -> Table {
    let head = [
        "",
        "Systems",
        "Share",
        "Goal won",
        "To the clear, s",
        "No enemy near",
        "First-try deaths",
    ];
    let mut table = Table::new(title, head);
    for key in entries.keys() {
        let has_it =
            |report: &SystemReport| entry_of(report).is_some_and(|own| own.id() == key.id());
        let own: Vec<_> = visits.iter().copied().filter(|report| has_it(report)).collect();
        let Some(deaths) = death_rate(own.iter().copied()) else { continue };
        let unbroken = own.iter().filter(|report| report.deaths == 0);
        table.rows.push(vec![
            key.id().to_owned(),
            own.len().to_string(),
            percent(share_of(visits, has_it)),
            percent(share_of(&own, |report| report.won)),
            seconds(median(unbroken.map(|report| report.before_clear))),
            alone(&own).map_or(String::new(), percent),
            percent(deaths),
        ]);
    }
    table
}

fn bosses(content: &Content, visits: &[&SystemReport]) -> Table {
    let head = ["", "Fights", "Time to kill, s", "Whole fight, s", "Damage taken", "Deaths to it"];
    let mut table = Table::new("Bosses", head);
    for kind in content.enemies.keys() {
        let fights = visits.iter().flat_map(|report| &report.boss_fights);
        let fights: Vec<_> = fights.filter(|fight| fight.kind == kind).collect();
        if fights.is_empty() {
            continue;
        }
        let kills = visits.iter().flat_map(|report| &report.kills).filter(|kill| kill.kind == kind);
        let won = fights.iter().filter(|fight| fight.won);
        table.rows.push(vec![
            kind.id().to_owned(),
            fights.len().to_string(),
            seconds(median(kills.map(|kill| kill.seconds.into()))),
            seconds(median(won.map(|fight| fight.seconds.into()))),
            percent(mean(fights.iter().map(|fight| fight.damage))),
            percent(share_of(&fights, |fight| fight.fatal)),
        ]);
    }
    table
}
