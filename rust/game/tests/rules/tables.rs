//! The design's tables, at each of their anchor levels.

use std::collections::BTreeSet;

use suns_base::Level;
use suns_base::content::Span;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::{Rank, Stat};
use suns_game::state::Pilot;
use suns_loot::items::{Addon, Item, Rarity};
use suns_loot::roller::LootRoller;

use crate::scene::*;

const ANCHORS: [Level; 3] = [1, 50, 1000];
const PERCENT: [Span; 3] = [Span(1.0, 3.0), Span(5.0, 10.0), Span(25.0, 50.0)];
const FORTUNE: [Span; 3] = [Span(2.0, 5.0), Span(8.0, 15.0), Span(40.0, 75.0)];
const ADDONS: [(Stat, [Span; 3]); 8] = [
    (Stat::HullPct, PERCENT),
    (Stat::DamagePct, PERCENT),
    (Stat::ShieldPct, PERCENT),
    (Stat::SpeedPct, [Span(1.0, 2.0), Span(3.0, 6.0), Span(15.0, 25.0)]),
    (Stat::ExpPct, FORTUNE),
    (Stat::CreditsPct, FORTUNE),
    (Stat::ShieldRegen, [Span(0.5, 1.0), Span(10.0, 20.0), Span(200.0, 350.0)]),
    (Stat::EnergyRegen, [Span(0.2, 0.5), Span(5.0, 10.0), Span(100.0, 180.0)]),
];

fn drops(level: Level, rank: Rank, count: usize) -> Vec<Item> {
    let mut dice = Dice::new(7, Stream::Loot, level);
    let mut roller = LootRoller::new(&CONTENT, &mut dice, level);
    (0..count).map(|_| roller.roll(rank)).collect()
}

/// Asserts that `values` stay inside `span` and come close to both of its ends.
#[track_caller]
fn assert_fills(values: impl Iterator<Item = f32> + Clone, Span(low, high): Span) {
    let (least, most) = (values.clone().fold(f32::MAX, f32::min), values.fold(0.0, f32::max));
    let slack = (high - low) * 0.05;
    assert!((low * 0.9999..low + slack).contains(&least), "least {least} of {low} to {high}");
    assert!((high - slack..high * 1.0001).contains(&most), "most {most} of {low} to {high}");
}

#[test]
fn main_stats_fill_the_designs_ranges() {
    let table = [
        ("laser", [Span(6.0, 9.0), Span(120.0, 180.0), Span(2500.0, 3500.0)]),
        ("shield", [Span(20.0, 40.0), Span(500.0, 750.0), Span(10_000.0, 15_000.0)]),
        ("hull", [Span(15.0, 30.0), Span(400.0, 600.0), Span(8000.0, 12_000.0)]),
        ("generator", [Span(10.0, 25.0), Span(250.0, 400.0), Span(5000.0, 7500.0)]),
    ];
    for (column, level) in ANCHORS.into_iter().enumerate() {
        let items = drops(level, Rank::Normal, 4000);
        for (id, spans) in table {
            let of_kind = items.iter().filter(|item| item.kind.id() == id);
            assert_fills(of_kind.map(|item| item.main(&CONTENT)), spans[column]);
        }
    }
}

#[test]
fn addons_fill_the_designs_ranges() {
    for (column, level) in ANCHORS.into_iter().enumerate() {
        let addons: Vec<Addon> =
            drops(level, Rank::Boss, 1000).into_iter().flat_map(|item| item.addons).collect();
        for (stat, spans) in ADDONS {
            let of_stat = addons.iter().filter(|addon| addon.stat == stat);
            assert_fills(of_stat.map(|addon| addon.value(&CONTENT, level)), spans[column]);
        }
    }
}

#[test]
fn the_best_addon_grows_with_the_level_and_never_passes_its_cap() {
    for (stat, [.., Span(_, cap)]) in ADDONS {
        let best = |level| Addon { stat, roll: 1.0 }.value(&CONTENT, level);
        assert!((1..1000).all(|level| best(level) < best(level + 1)), "{stat:?}");
        assert_eq!([best(1000), best(1001), best(1_000_000)], [cap; 3]);
    }
}

#[test]
fn the_four_weapons_match_the_designs_table() {
    for (id, Span(low, high), rate, range, energy) in [
        ("plasma", Span(12.0, 18.0), 3.5, 350.0, 4.0),
        ("laser", Span(6.0, 9.0), 5.0, 800.0, 6.0),
        ("missile", Span(45.0, 70.0), 0.8, 1000.0, 25.0),
        ("gatling", Span(3.0, 5.0), 10.0, 550.0, 3.0),
    ] {
        let gun = |roll| Scene::arena().with(Item { roll, ..item(id) }).loadout().guns[0].unwrap();
        let (worst, best) = (gun(0.0), gun(1.0));
        assert!(low <= worst.damage && worst.damage <= low * 1.07, "{id}: {}", worst.damage);
        assert!(high * 0.95 <= best.damage && best.damage <= high, "{id}: {}", best.damage);
        assert_eq!((best.rate, best.range, best.energy), (rate, range, energy));
    }
}

#[test]
fn addon_counts_follow_the_odds_of_each_rank() {
    for (rank, percents) in [
        (Rank::Normal, [50.0, 25.0, 14.0, 8.0, 3.0]),
        (Rank::Elite, [23.04, 30.25, 22.4, 14.56, 9.75]),
        (Rank::Boss, [0.0, 0.0, 48.0, 32.0, 20.0]),
    ] {
        let items = drops(100, rank, 20_000);
        for (count, percent) in (1..).zip(percents) {
            let found = items.iter().filter(|item| item.addons.len() == count).count();
            assert_near!(found as f32 / 200.0, percent, (percent * 0.15_f32).min(1.0));
        }
    }
}

#[test]
fn no_addon_comes_twice_and_their_count_sets_rarity_and_perk() {
    use Rarity::{Common, Epic, Legendary, Rare};
    for item in drops(50, Rank::Elite, 5000) {
        let stats: BTreeSet<Stat> = item.addons.iter().map(|addon| addon.stat).collect();
        assert_eq!(stats.len(), item.addons.len());
        assert_eq!(item.rarity(), [Common, Common, Rare, Epic, Legendary][stats.len() - 1]);
        assert_eq!(item.perk.is_some(), stats.len() == 5);
    }
}

#[test]
fn the_designs_kinds_drop_from_the_start_all_by_the_end_and_no_enemy_weapon_ever() {
    for (level, weapons) in [(1, 4), (1000, 16)] {
        let items = drops(level, Rank::Normal, 2000);
        let kinds: BTreeSet<&str> = items.iter().map(|item| item.kind.id()).collect();
        assert_eq!(kinds.len(), weapons + 3 + 10, "{kinds:?}");
    }
}

#[test]
fn passive_extensions_run_through_the_designs_ranges() {
    for (id, first, last) in [
        ("targeting_matrix", 5.0, 40.0),
        ("power_converter", -1.0, -20.0),
        ("amplifier_node", 10.0, 50.0),
        ("tractor_grid", 50.0, 200.0),
        ("shield_overcharger", -10.0, -50.0),
    ] {
        assert_eq!([1, 1000].map(|level| item_at(id, level).main(&CONTENT)), [first, last], "{id}");
    }
}

#[test]
fn active_extensions_cost_and_cool_as_designed() {
    for (id, worst, best) in [
        ("afterburner", (30.0, 10.0), (15.0, 6.0)),
        ("emp_blast", (60.0, 20.0), (40.0, 15.0)),
        ("emergency_barrier", (35.0, 18.0), (35.0, 18.0)),
        ("repair_drone", (80.0, 30.0), (50.0, 30.0)),
        ("overclock", (20.0, 25.0), (20.0, 25.0)),
    ] {
        let ability =
            |roll| Scene::arena().with(Item { roll, ..item(id) }).loadout().abilities[0].unwrap();
        let found = [0.0, 1.0].map(ability).map(|ability| (ability.energy, ability.cooldown));
        assert_eq!(found, [worst, best], "{id}");
    }
}

#[test]
fn enemy_counts_and_ranks_match_the_design() {
    for (level, counts) in [
        (1, [5, 0, 0]),
        (10, [10, 0, 0]),
        (50, [15, 3, 0]),
        (100, [16, 6, 1]),
        (250, [18, 9, 2]),
        (500, [16, 15, 3]),
        (1000, [12, 22, 6]),
        (5000, [12, 22, 6]),
    ] {
        let mut scene = Scene::system(3, level);
        scene.gather();
        let ranks = scene.space().enemies().map(|enemy| enemy.rank());
        let ranks = ranks.chain(scene.space().fight.creatures.iter().map(|_| Rank::Normal));
        let of_rank = |rank| ranks.clone().filter(|other| *other == rank).count();
        assert_eq!(Rank::ALL.map(of_rank), counts, "level {level}");
    }
}

#[test]
fn a_pilot_keeps_pace_with_the_systems_and_tops_out_at_a_hundred() {
    let pilot_level = |level| Pilot::arriving_at(&CONTENT, level).level(&CONTENT);
    assert_eq!([1, 2, 10, 20, 1000, 5000].map(pilot_level), [1, 2, 10, 20, 100, 100]);
}
