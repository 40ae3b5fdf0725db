use std::collections::BTreeSet;

use suns_combat::content::Rank;
use suns_game::expedition::{Chart, Setup};

use super::setup;
use crate::scene::{CONTENT, Scene};

#[test]
fn a_chart_has_three_sectors_of_three_factions_and_each_ends_in_its_boss() {
    let mut bosses = BTreeSet::new();
    for seed in 0..200 {
        let chart = Chart::plot(&CONTENT, seed);
        let factions: BTreeSet<_> = chart
            .sectors()
            .map(|columns| CONTENT.sectors[columns[0].sector].faction.id())
            .collect();
        assert_eq!((chart.sectors().count(), factions.len()), (3, 3), "seed {seed}");
        for columns in chart.sectors() {
            let (last, others) = columns.split_last().unwrap();
            assert!(others.iter().flat_map(|column| &column.stops).all(|stop| stop.boss.is_none()));
            assert_eq!(last.stops.len(), 1);
            bosses.insert(last.stops[0].boss.unwrap().index());
        }
    }
    assert_eq!(bosses.len(), 15, "every boss but the Eclipse");
}

#[test]
fn every_stop_can_be_reached_no_ways_cross_and_most_stops_offer_a_choice() {
    let (mut forks, mut stops) = (0, 0);
    for seed in 0..200 {
        let chart = Chart::plot(&CONTENT, seed);
        for (rows, column) in chart.within_reach(0, 0).iter().zip(&chart.columns) {
            assert_eq!(rows.len(), column.stops.len(), "seed {seed}");
            assert!(column.stops.iter().flat_map(|stop| &stop.onward).is_sorted(), "seed {seed}");
        }
        for pair in chart.columns.windows(2).filter(|pair| pair[1].stops.len() > 1) {
            forks += pair[0].stops.iter().filter(|stop| stop.onward.len() > 1).count();
            stops += pair[0].stops.len();
        }
    }
    assert!(2 * forks > stops, "{forks} of {stops}");
}

#[test]
fn the_battles_of_a_column_differ_in_goal_and_in_reward() {
    for column in (0..50).flat_map(|seed| Chart::plot(&CONTENT, seed).columns) {
        let battles: Vec<_> =
            column.stops.iter().filter(|stop| stop.kind.id() == "battle").collect();
        let routes: BTreeSet<_> =
            battles.iter().map(|stop| stop.plan.route.map(|key| key.index())).collect();
        let goals =
            battles.iter().filter_map(|stop| stop.plan.goal).filter(|goal| goal.id() != "sweep");
        let goals: Vec<_> = goals.map(|goal| goal.index()).collect();
        assert_eq!((routes.len(), BTreeSet::from_iter(&goals).len()), (battles.len(), goals.len()));
    }
}

#[test]
fn each_stop_holds_what_the_chart_promises_at_any_heat() {
    for (seed, heat) in [(1, 0), (2, 0), (3, 20), (4, 20)] {
        let scene = Scene::embarked(Setup { heat, ..setup(seed) });
        let run = scene.voyage();
        for (index, column) in run.chart.columns.iter().enumerate() {
            for (row, stop) in (0..).zip(&column.stops) {
                let (layout, kind) =
                    (run.layout_of(&CONTENT, index, row), &CONTENT.stops[stop.kind]);
                let (sector, case) =
                    (&CONTENT.sectors[column.sector], format!("{seed} {index} {row}"));
                assert_eq!((layout.level, layout.region), (column.level, sector.region));
                assert_eq!(
                    (layout.enemy_count() == 0, layout.hive.is_some()),
                    (kind.is_peaceful(), kind.hive),
                    "{case}"
                );
                assert!(layout.enemy_count() <= 40);
                let boss = layout.enemies.iter().find(|spawn| spawn.rank == Rank::Boss);
                assert_eq!(boss.map(|spawn| spawn.kind), stop.boss, "{case}");
                let has_guests = stop.plan.goal.is_some_and(|goal| {
                    CONTENT.goals[goal].rivals || CONTENT.goals[goal].quarry.is_some()
                });
                let mut factions =
                    layout.enemies.iter().filter_map(|spawn| CONTENT.enemies[spawn.kind].faction);
                assert!(has_guests || factions.all(|own| own == sector.faction), "{case}");
            }
        }
    }
}

#[test]
fn every_hive_stop_has_its_hive() {
    for seed in 0..150 {
        let scene = Scene::embarked(setup(seed));
        for (index, column) in scene.voyage().chart.columns.iter().enumerate() {
            for (row, _) in
                (0..).zip(&column.stops).filter(|(_, stop)| CONTENT.stops[stop.kind].hive)
            {
                assert!(
                    scene.voyage().layout_of(&CONTENT, index, row).hive.is_some(),
                    "{seed} {index}"
                );
            }
        }
    }
}
