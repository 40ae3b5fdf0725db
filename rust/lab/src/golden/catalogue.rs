//! The seed catalogue: what a few seeds make at a few levels, as text whose diff can be read.

use std::fmt::{self, Write};
use std::sync::Arc;

use suns_base::Level;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::Rank;
use suns_combat::ship::Spawn;
use suns_game::{Content, Game, Start};
use suns_loot::roller::LootRoller;
use suns_systems::layout::{Layout, Plan};

use crate::loot::describe;

const SEEDS: [u64; 3] = [1, 42, u64::MAX];
const LEVELS: [Level; 4] = [1, 15, 100, 1000];

pub fn write(content: &Arc<Content>) -> Result<String, fmt::Error> {
    let mut out = "What these seeds make. `cargo lab golden` writes this file.\n".to_owned();
    for seed in SEEDS {
        for level in LEVELS {
            let game = Game::new(content.clone(), Start::new(seed).at_level(level));
            let system = &game.state().system;
            writeln!(out, "\nSeed {seed}, level {level}")?;
            layout(&mut out, &system.layout)?;
            for item in system.shop.stock.iter().flatten() {
                writeln!(out, "  shop   {}", describe(content, item).trim_end())?;
            }
            let mut dice = Dice::new(seed, Stream::Loot, 0);
            let mut roller = LootRoller::new(content, &mut dice, level);
            for rank in Rank::ALL {
                writeln!(out, "  {rank:<6} {}", describe(content, &roller.roll(rank)).trim_end())?;
            }
        }
    }
    Ok(out)
}

fn layout(out: &mut String, layout: &Layout) -> fmt::Result {
    let (rocks, planets) = (layout.rocks.all().len(), layout.planets.len());
    let Layout { region, radius, start, station, wormhole, .. } = layout;
    writeln!(out, "  {}, radius {radius:.0}, rocks {rocks}, planets {planets}", region.id())?;
    writeln!(out, "  start {start:.0}, station {station:.0}, wormhole {:.0}", wormhole.centre)?;
    let Plan { goal, faction, rival, .. } = &layout.plan;
    list(out, "goal", goal.iter().map(Key::id))?;
    list(out, "factions", faction.iter().chain(rival).map(Key::id))?;
    list(out, "modifiers", layout.modifiers.iter().map(Key::id))?;
    list(out, "hazards", layout.hazards.iter().map(|hazard| hazard.kind.id()))?;
    list(out, "finds", layout.finds.iter().map(|find| find.kind.id()))?;
    for cluster in layout.enemies.chunk_by(|a, b| a.cluster == b.cluster) {
        list(out, &format!("at {:.0}", cluster[0].position), cluster.iter().map(enemy))?;
    }
    list(out, "creatures", layout.creatures.iter().map(|creature| creature.kind.id()))?;
    list(out, "hive", layout.hive.iter().map(|arena| format!("{:.0}", arena.centre)))
}

fn enemy(spawn: &Spawn) -> String {
    let rank = (spawn.rank != Rank::Normal).then(|| spawn.rank.to_string());
    let words = spawn.traits.iter().map(Key::id).chain(rank.as_deref()).chain([spawn.kind.id()]);
    words.collect::<Vec<_>>().join(" ")
}

fn list(out: &mut String, title: &str, names: impl Iterator<Item: Into<String>>) -> fmt::Result {
    let names: Vec<String> = names.map(Into::into).collect();
    if names.is_empty() { Ok(()) } else { writeln!(out, "  {title}: {}", names.join(", ")) }
}
