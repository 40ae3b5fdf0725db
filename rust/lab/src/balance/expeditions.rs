//! How expeditions go for each family, ship, skill and Heat.

use std::collections::BTreeMap;
use std::sync::Arc;

use suns_autopilot::{Drafting, RunReport, Skill};
use suns_game::Content;
use suns_game::expedition::Setup;

use super::report::{Report, Table, highest, lowest, percent};
use super::sample::{mean, median, ship_in_turn};
use crate::cores::play_each;
use crate::expedition::fly;

/// A way to play, and how many times the usual count of seeds it flies.
struct Way {
    name: String,
    skill: Skill,
    heat: u8,
    drafting: Drafting,
    times: u64,
}

type Runs<'a> = Vec<&'a RunReport>;

pub fn measure(content: &Arc<Content>, seeds: u64) -> Report {
    let way = |name: &str, skill, heat, drafting, times| Way {
        name: name.into(),
        skill,
        heat,
        drafting,
        times,
    };
    let (top, synergy) = (content.most_heat(), Drafting::Synergy);
    let mut ways = vec![
        way("typical", Skill::Typical, 0, synergy, 3),
        way("typical, random picks", Skill::Typical, 0, Drafting::Random, 3),
        way("novice", Skill::Novice, 0, synergy, 2),
        way("expert", Skill::Expert, 0, synergy, 2),
        way("expert, half Heat", Skill::Expert, top / 2, synergy, 1),
        way("expert, top Heat", Skill::Expert, top, synergy, 3),
    ];
    ways.extend(
        content
            .families
            .keys()
            .map(|key| way(key.id(), Skill::Typical, 0, Drafting::Favouring(key), 1)),
    );
    // The ships go round, and each run has a seed of its own.
    let turns = ways.iter().flat_map(|way| (0..seeds * way.times).map(move |_| way));
    let play = |&(seed, way): &(u64, &Way)| {
        let setup = Setup { heat: way.heat, ..Setup::new(seed, ship_in_turn(content, seed)) };
        fly(content, setup, way.skill, way.drafting, seed).0
    };
    let all = play_each((1..).zip(turns).collect(), "expeditions", play);

    let mut rest = all.iter();
    let by_way = ways
        .iter()
        .map(|way| (way.name.clone(), rest.by_ref().take((seeds * way.times) as usize).collect()));
    let by_way: Vec<(String, Runs)> = by_way.collect();
    let ([typical, random, novice, expert, _, hottest], families) =
        by_way.split_first_chunk().expect("six ways come first");
    let usual: Runs = families.iter().chain([typical]).flat_map(|(_, runs)| runs.clone()).collect();
    let by_ship = group(&usual, |run| vec![run.ship.id().to_owned()]);

    let mut report = Report::default();
    for (what, groups) in [("family", families), ("ship", &by_ship)] {
        let rates: Vec<_> = groups.iter().map(|(name, runs)| (name.as_str(), wins(runs))).collect();
        report.add_explained(
            format!("Typical bot's wins, the worst {what}"),
            25.0..=75.0,
            "%",
            lowest(rates.clone(), percent),
        );
        report.add_explained(
            format!("Typical bot's wins, the best {what}"),
            25.0..=75.0,
            "%",
            highest(rates, percent),
        );
    }
    let (planned, unplanned) = (wins(&typical.1), wins(&random.1));
    let ratio = (
        planned / unplanned.max(1.0),
        format!("{} against {}", percent(planned), percent(unplanned)),
    );
    report.add_explained(
        "Wins with synergy over wins with random picks",
        2.0..=f64::INFINITY,
        "",
        Some(ratio),
    );
    report.add("Novice's wins at Heat 0", 0.0..=24.9, "%", Some(wins(&novice.1)));
    report.add("Expert's wins at Heat 0", 70.1..=100.0, "%", Some(wins(&expert.1)));
    report.add(format!("Expert's wins at Heat {top}"), 1.0..=15.0, "%", Some(wins(&hottest.1)));
    let won = usual.iter().filter(|run| run.won);
    report.add(
        "Length of a won run",
        25.0..=40.0,
        " min",
        median(won.clone().map(|run| run.seconds / 60.0)),
    );
    report.add(
        "Fewest picks in a won run",
        30.0..=f64::INFINITY,
        "",
        won.map(|run| run.picks as f64).reduce(f64::min),
    );
    let stuck: Vec<_> =
        all.iter().filter(|run| run.stuck).map(|run| format!("seed {}", run.seed)).collect();
    report.add_explained(
        "Runs stuck, or with a non-finite number",
        0.0..=0.0,
        "",
        Some((stuck.len() as f64, stuck.join(", "))),
    );
    report.tables = vec![fares("Ways to play", &by_way), fares("Ships", &by_ship), sectors(&usual)];
    report
}

fn group<'a>(
    runs: &Runs<'a>,
    names: impl Fn(&RunReport) -> Vec<String>,
) -> Vec<(String, Runs<'a>)> {
    let mut groups = BTreeMap::<_, Runs>::new();
    for run in runs {
        names(run).into_iter().for_each(|name| groups.entry(name).or_default().push(run));
    }
    groups.into_iter().collect()
}

fn wins(runs: &Runs) -> f64 {
    100.0 * mean(runs.iter().map(|run| run.won.into()))
}

fn fares(title: &str, groups: &[(String, Runs)]) -> Table {
    let mut table = Table::new(title, ["", "Runs", "Won", "Mean stops"]);
    for (name, runs) in groups {
        let stops = mean(runs.iter().map(|run| run.stops as f64));
        table.rows.push(vec![
            name.clone(),
            runs.len().to_string(),
            percent(wins(runs)),
            format!("{stops:.1}"),
        ]);
    }
    table
}

fn sectors(runs: &Runs) -> Table {
    let mut table = Table::new(
        "Where the typical bot is destroyed",
        ["Sector", "Runs that enter it", "Before its boss", "At its boss"],
    );
    let name = |depth: usize, id: &str| format!("{} {id}", depth + 1);
    let entered = |run: &RunReport| -> Vec<_> {
        run.sectors.iter().enumerate().map(|(depth, key)| name(depth, key.id())).collect()
    };
    for (sector, runs) in group(runs, entered) {
        let fell = |at_boss: bool| {
            let fell_here = |run: &&RunReport| {
                !run.won && entered(run).last() == Some(&sector) && run.boss.is_some() == at_boss
            };
            percent(100.0 * mean(runs.iter().map(|run| fell_here(run).into())))
        };
        table.rows.push(vec![sector.clone(), runs.len().to_string(), fell(false), fell(true)]);
    }
    table
}
