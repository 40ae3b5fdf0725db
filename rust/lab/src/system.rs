//! `lab system`

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use serde::Serialize;
use suns_base::Level;
use suns_base::content::Key;
use suns_combat::content::{Faction, Rank, TraitDef};
use suns_game::Content;
use suns_systems::content::{GoalDef, Modifier, Region, RouteDef};
use suns_systems::generator::{generate_route, plans};
use suns_systems::layout::{Find, Layout, Plan};

use crate::output::{Output, id_or_dash};
use crate::parse_level;

#[derive(clap::Args)]
pub struct Args {
    /// One level, or A..B with both ends included
    #[arg(long, value_name = "L|A..B", value_parser = parse_levels)]
    level: RangeInclusive<Level>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Which of the wormholes to a level, counted from 1. A level that has fewer is left out
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    route: u8,
}

fn parse_levels(text: &str) -> Result<RangeInclusive<Level>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let levels = parse_level(first)?..=parse_level(last)?;
    if levels.is_empty() { Err("the first level is above the last".to_owned()) } else { Ok(levels) }
}

#[derive(Serialize)]
struct Row<'a> {
    level: Level,
    region: Key<Region>,
    goal: Option<Key<GoalDef>>,
    faction: Option<Key<Faction>>,
    rival: Option<Key<Faction>>,
    route: Option<Key<RouteDef>>,
    /// How many wormholes lead to the level.
    routes: usize,
    modifiers: &'a [Key<Modifier>],
    radius: f32,
    start: [f32; 2],
    planet: [f32; 2],
    wormhole: [f32; 2],
    rocks: usize,
    enemies: Vec<Unit<'a>>,
    finds: &'a [Find],
    hive: Option<[f32; 2]>,
}

/// A ship, or a creature in the place of a Normal.
#[derive(Serialize)]
struct Unit<'a> {
    kind: &'a str,
    rank: Rank,
    cluster: usize,
    position: [f32; 2],
    traits: &'a [Key<TraitDef>],
}

fn units(layout: &Layout) -> Vec<Unit<'_>> {
    let ships = layout.enemies.iter().map(|ship| Unit {
        kind: ship.kind.id(),
        rank: ship.rank,
        cluster: ship.cluster,
        position: ship.position.into(),
        traits: &ship.traits,
    });
    let creatures = layout.creatures.iter().map(|creature| Unit {
        kind: creature.kind.id(),
        rank: Rank::Normal,
        cluster: creature.cluster,
        position: creature.position.into(),
        traits: &[],
    });
    let mut units: Vec<Unit> = ships.chain(creatures).collect();
    units.sort_by_key(|unit| unit.cluster);
    units
}

pub fn run(args: &Args, content: &Content, output: Output) -> Result<()> {
    let layout_of = |level| generate_route(content, args.seed, level, args.route - 1);
    let mut layouts = args.level.clone().filter_map(layout_of).peekable();
    ensure!(
        layouts.peek().is_some(),
        "--route {}: no such level has that many wormholes",
        args.route
    );
    output.note(&format!(
        "{:>5}  {:<16} {:<11} {:<8} {:<10} {:>6} {:>8} {:>7} {:>6} {:>6}  bosses and modifiers",
        "level",
        "region",
        "goal",
        "faction",
        "route",
        "radius",
        "clusters",
        "normals",
        "elites",
        "bosses"
    ))?;
    for layout in layouts {
        let level = layout.level;
        let row = Row {
            level,
            region: layout.region,
            goal: layout.plan.goal,
            faction: layout.plan.faction,
            rival: layout.plan.rival,
            route: layout.plan.route,
            routes: plans(content, args.seed, level).len(),
            modifiers: &layout.modifiers,
            radius: layout.radius,
            start: layout.start.into(),
            planet: layout.home.disc.centre.into(),
            wormhole: layout.wormhole.centre.into(),
            rocks: layout.rocks.all().len(),
            enemies: units(&layout),
            finds: &layout.finds,
            hive: layout.hive.map(|arena| arena.centre.into()),
        };
        output.row(&row, || for_people(&layout))?;
    }
    Ok(())
}

fn for_people(layout: &Layout) -> String {
    let units = units(layout);
    let of_rank = |rank| units.iter().filter(move |spawn| spawn.rank == rank);
    let [normals, elites, bosses] = Rank::ALL.map(|rank| of_rank(rank).count());
    let clusters = units.last().map_or(0, |unit| unit.cluster + 1);
    let names: Vec<&str> = of_rank(Rank::Boss)
        .map(|spawn| spawn.kind)
        .chain(layout.modifiers.iter().map(Key::id))
        .chain(layout.hive.map(|_| "hive"))
        .collect();
    let (level, region, radius) = (layout.level, layout.region.id(), layout.radius);
    let Plan { goal, faction, route, .. } = &layout.plan;
    let (goal, faction, route) = (id_or_dash(goal), id_or_dash(faction), id_or_dash(route));
    format!(
        "{level:>5}  {region:<16} {goal:<11} {faction:<8} {route:<10} {radius:>6.0} {clusters:>8} {normals:>7} {elites:>6} {bosses:>6}  {}",
        names.join(", ")
    )
}
