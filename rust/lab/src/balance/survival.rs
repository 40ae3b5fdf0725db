//! Survival: how far each skill, manner of drafting, kit and ship gets.

use std::sync::Arc;

use anyhow::Result;
use suns_autopilot::{Autopilot, Bout, Drafting, Skill};
use suns_base::content::Key;
use suns_game::content::{Kit, ShipDef};
use suns_game::state::Mode;
use suns_game::{Content, Game, Start};

use super::report::{Report, Table, highest, lowest, percent};
use super::sample::{mean, median, ship_in_turn};
use crate::cores::play_each;

/// A run that wins this round counts as one that never ends.
pub const LAST_ROUND: u32 = 100;
/// The share of the arena's limit that makes a crowd the great swarm.
const GREAT_SWARM: f64 = 0.9;
/// Each ship flies each kit on one seed for so many of the sample's.
const SEEDS_A_PAIRING: u64 = 10;

#[derive(Clone, Copy)]
struct Plan {
    seed: u64,
    ship: Key<ShipDef>,
    kit: Option<Key<Kit>>,
    skill: Skill,
    drafting: Drafting,
}

type Run = (Plan, Bout);

pub fn measure(content: &Arc<Content>, seeds: u64) -> Result<Report> {
    let kits: Vec<_> = content.survival_kits().collect();
    let in_turn = |skill, drafting| {
        let plan =
            |(seed, &kit)| Plan { seed, ship: ship_in_turn(content, seed), kit, skill, drafting };
        play(content, (1..=seeds).zip(kits.iter().cycle()).map(plan).collect())
    };
    let novice = in_turn(Skill::Novice, Drafting::Synergy)?;
    let typical = in_turn(Skill::Typical, Drafting::Synergy)?;
    let expert = in_turn(Skill::Expert, Drafting::Synergy)?;
    let random = in_turn(Skill::Typical, Drafting::Random)?;
    let pairings = content.ships.keys().flat_map(|ship| kits.iter().map(move |kit| (ship, *kit)));
    let repeated =
        pairings.flat_map(|pairing| (0..seeds.div_ceil(SEEDS_A_PAIRING)).map(move |_| pairing));
    let plans =
        repeated.zip(1..).map(|((ship, kit), seed)| Plan { seed, ship, kit, ..typical[0].0 });
    let pairings = play(content, plans.collect())?;

    let mut report = Report::default();
    let against = |more: &[Run], less: &[Run]| {
        let (more, less) = (median_of(more, last_round)?, median_of(less, last_round)?);
        Some((more / less, format!("{more} against {less}")))
    };
    let measure = "Last round: the expert against the novice";
    report.add_explained(measure, 1.5..=f64::INFINITY, " times", against(&expert, &novice));
    let measure = "Last round: drafting for synergy against at random";
    report.add_explained(measure, 1.05..=f64::INFINITY, " times", against(&typical, &random));
    report.add("A typical run, with its menus", 10.0..=20.0, " min", median_of(&typical, minutes));
    let crowd = GREAT_SWARM * content.survival.rounds.most_alive as f64;
    let swarmed =
        mean(typical.iter().map(|(_, bout)| 100.0 * f64::from(bout.most_alive as f64 >= crowd)));
    report.add("Typical runs that meet the great swarm", 75.0..=f64::INFINITY, "%", Some(swarmed));
    let all = [&novice, &typical, &expert, &random, &pairings].into_iter().flatten();
    let endless = all.filter(|(_, bout)| !bout.lost).count();
    report.add("Runs that do not end", 0.0..=0.0, "", Some(endless as f64));

    report.tables.push(pilots(&[
        ("novice", &novice),
        ("typical", &typical),
        ("expert", &expert),
        ("typical, at random", &random),
    ]));
    ships_and_kits(content, &pairings, &mut report);
    Ok(report)
}

fn play(content: &Arc<Content>, plans: Vec<Plan>) -> Result<Vec<Run>> {
    let runs = play_each(plans, "runs of Survival", |plan| {
        let start = Start::new(plan.seed).in_mode(Mode::Survival).flying(Some(plan.ship));
        let pilot = Autopilot::new(plan.skill, plan.seed).drafting(plan.drafting);
        let game = Game::new(content.clone(), start.with_kit(plan.kit));
        Ok((*plan, Bout::play(game, pilot, LAST_ROUND)?))
    });
    runs.into_iter().collect()
}

fn last_round(bout: &Bout) -> f64 {
    f64::from(bout.rounds + 1)
}

fn minutes(bout: &Bout) -> f64 {
    (bout.seconds + bout.menu_seconds) / 60.0
}

fn median_of(runs: &[Run], figure: impl Fn(&Bout) -> f64) -> Option<f64> {
    median(runs.iter().map(|(_, bout)| figure(bout)))
}

fn pilots(samples: &[(&str, &[Run])]) -> Table {
    let head =
        ["", "Last round: least", "Median", "Most", "Kills", "Minutes in flight", "With menus"];
    let mut table = Table::new("Pilots", head);
    for (name, runs) in samples {
        let rounds = || runs.iter().map(|(_, bout)| last_round(bout));
        let figures = [
            (rounds().reduce(f64::min), 0),
            (median(rounds()), 1),
            (rounds().reduce(f64::max), 0),
            (median_of(runs, |bout| bout.kills.into()), 0),
            (median_of(runs, |bout| bout.seconds / 60.0), 1),
            (median_of(runs, minutes), 1),
        ];
        let cells =
            figures.map(|(figure, places)| format!("{:.places$}", figure.unwrap_or_default()));
        table.rows.push([(*name).to_owned()].into_iter().chain(cells).collect());
    }
    table
}

fn ships_and_kits(content: &Content, runs: &[Run], report: &mut Report) {
    let reach = |keep: &dyn Fn(&Plan) -> bool| {
        mean(runs.iter().filter(|(plan, _)| keep(plan)).map(|(_, bout)| last_round(bout)))
    };
    let (kits, ships) =
        (Vec::from_iter(content.survival_kits()), Vec::from_iter(content.ships.keys()));
    let kit_names = || kits.iter().map(|kit| kit.as_ref().map_or(Kit::STANDARD, |kit| kit.id()));
    let by_kit: Vec<_> =
        kit_names().zip(kits.iter().map(|kit| reach(&|plan| plan.kit == *kit))).collect();
    let by_ship: Vec<_> =
        ships.iter().map(|ship| (ship.id(), reach(&|plan| plan.ship == *ship))).collect();
    let usual = reach(&|_| true);
    for (noun, figures) in [("kit", &by_kit), ("ship", &by_ship)] {
        let shares =
            || figures.iter().map(|(name, round)| (*name, 100.0 * round / usual)).collect();
        let measure = |which| format!("The {which} {noun}'s last round, of the mean");
        report.add_explained(
            measure("weakest"),
            75.0..=f64::INFINITY,
            "%",
            lowest(shares(), percent),
        );
        report.add_explained(measure("strongest"), 0.0..=125.0, "%", highest(shares(), percent));
    }

    let head = [""].into_iter().chain(kit_names()).chain(["All"]);
    let mut table = Table::new("The typical pilot's mean last round", head);
    let mut add_row = |name: &str, of_kits: Vec<f64>, of_all: f64| {
        let cells = of_kits.into_iter().chain([of_all]).map(|round| format!("{round:.1}"));
        table.rows.push([name.to_owned()].into_iter().chain(cells).collect());
    };
    for (ship, (name, of_all)) in ships.iter().zip(&by_ship) {
        let of_kits = kits.iter().map(|kit| reach(&|plan| plan.ship == *ship && plan.kit == *kit));
        add_row(name, of_kits.collect(), *of_all);
    }
    add_row("All", by_kit.iter().map(|(_, round)| *round).collect(), usual);
    report.tables.push(table);
}
