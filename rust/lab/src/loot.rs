//! `lab loot`

use anyhow::Result;
use serde::Serialize;
use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::{Rank, Stat};
use suns_game::Content;
use suns_loot::content::Category;
use suns_loot::items::{Item, Legend, Rarity};
use suns_loot::roller::LootRoller;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = crate::parse_level)]
    level: Level,
    /// The rank of the enemy that drops them: normal, elite or boss
    #[arg(long, default_value = "normal", value_parser = parse_rank)]
    rank: Rank,
    #[arg(long, default_value_t = 10)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_rank(text: &str) -> Result<Rank, &'static str> {
    text.parse().map_err(|_| "a rank is normal, elite or boss")
}

/// An item as the lab prints it.
#[derive(Serialize)]
pub struct Row<'a> {
    category: Category,
    kind: &'a str,
    level: Level,
    rarity: Rarity,
    main: f32,
    addons: Vec<AddonValue>,
    perk: Option<&'a str>,
    /// A Legendary item's own, in English.
    name: Option<String>,
}

#[derive(Serialize)]
struct AddonValue {
    stat: Stat,
    value: f32,
}

pub fn run(args: &Args, content: &Content, output: Output) -> Result<()> {
    let mut dice = Dice::new(args.seed, Stream::Loot, 0);
    let mut roller = LootRoller::new(content, &mut dice, args.level);
    output.note(&format!(
        "{:<10} {:<19} {:<10} {:>9}  addons",
        "category", "kind", "rarity", "main"
    ))?;
    for _ in 0..args.count {
        let item = roller.roll(args.rank);
        let row = Row::of(content, &item);
        output.row(&row, || row.for_people())?;
    }
    Ok(())
}

/// An item as a row of the table.
pub fn describe(content: &Content, item: &Item) -> String {
    Row::of(content, item).for_people()
}

impl<'a> Row<'a> {
    pub fn of(content: &Content, item: &'a Item) -> Self {
        let addons = item
            .addons
            .iter()
            .map(|addon| AddonValue { stat: addon.stat, value: addon.value(content, item.level) });
        Self {
            category: item.kind.category(content),
            kind: item.kind.id(),
            level: item.level,
            rarity: item.rarity(),
            main: item.main(content),
            addons: addons.collect(),
            perk: item.perk.as_ref().map(|perk| perk.id()),
            name: Legend::of(content, item).map(|legend| legend.to_string()),
        }
    }

    pub fn for_people(&self) -> String {
        let addons =
            self.addons.iter().map(|addon| format!("{} +{:.1}", addon.stat.id(), addon.value));
        let extras: Vec<String> = addons
            .chain(self.perk.map(|perk| format!("perk {perk}")))
            .chain(self.name.iter().map(|name| format!("\"{name}\"")))
            .collect();
        format!(
            "{:<10} {:<19} {:<10} {:>9.1}  {}",
            self.category,
            self.kind,
            self.rarity,
            self.main,
            extras.join(", ")
        )
    }
}
