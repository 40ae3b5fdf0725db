//! `lab system`

use std::ops::RangeInclusive;

use anyhow::Result;
use serde::Serialize;
use suns_sim::content::Key;
use suns_sim::enemies::{Rank, Spawn};
use suns_sim::system::{Find, Layout, Modifier, Region, generate};
use suns_sim::{Content, Level};

use crate::output::Output;
use crate::parse_level;

#[derive(clap::Args)]
pub struct Args {
    /// One level, or A..B with both ends included
    #[arg(long, value_name = "L|A..B", value_parser = parse_levels)]
    level: RangeInclusive<Level>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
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
    modifiers: &'a [Key<Modifier>],
    radius: f32,
    start: [f32; 2],
    planet: [f32; 2],
    wormhole: [f32; 2],
    rocks: usize,
    enemies: &'a [Spawn],
    finds: &'a [Find],
}

pub fn run(args: &Args, content: &Content, output: Output) -> Result<()> {
    output.note(&format!(
        "{:>5}  {:<16} {:>6} {:>8} {:>7} {:>6} {:>6}  bosses and modifiers",
        "level", "region", "radius", "clusters", "normals", "elites", "bosses"
    ))?;
    for level in args.level.clone() {
        let layout = generate(content, args.seed, level);
        let row = Row {
            level,
            region: layout.region,
            modifiers: &layout.modifiers,
            radius: layout.radius,
            start: layout.start.into(),
            planet: layout.home.disc.centre.into(),
            wormhole: layout.wormhole.centre.into(),
            rocks: layout.rocks.all().len(),
            enemies: &layout.enemies,
            finds: &layout.finds,
        };
        output.row(&row, || for_people(&layout))?;
    }
    Ok(())
}

fn for_people(layout: &Layout) -> String {
    let of_rank = |rank| layout.enemies.iter().filter(move |spawn| spawn.rank == rank);
    let [normals, elites, bosses] = Rank::ALL.map(|rank| of_rank(rank).count());
    let clusters = layout.enemies.last().map_or(0, |spawn| spawn.cluster + 1);
    let names: Vec<&str> = of_rank(Rank::Boss)
        .map(|spawn| spawn.kind.id())
        .chain(layout.modifiers.iter().map(Key::id))
        .collect();
    let (level, region, radius) = (layout.level, layout.region.id(), layout.radius);
    format!(
        "{level:>5}  {region:<16} {radius:>6.0} {clusters:>8} {normals:>7} {elites:>6} {bosses:>6}  {}",
        names.join(", ")
    )
}
