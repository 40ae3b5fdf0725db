//! Rolls many items and counts what came.

use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::{Powers, Rank};
use suns_game::Content;
use suns_loot::content::{Category, ItemKind, MAX_ADDONS};
use suns_loot::items::Item;
use suns_loot::roller::LootRoller;

use super::{Bar, Chart, Preview};

/// How many items a preview rolls.
pub const ROLLS: usize = 10_000;
const BINS: usize = 8;

pub(super) fn of(content: &Content, seed: u64, rank: Rank, level: Level) -> Preview {
    let mut dice = Dice::new(seed, Stream::Loot, 0);
    let mut roller = LootRoller::new(content, &mut dice, level);
    let items: Vec<Item> = (0..ROLLS).map(|_| roller.roll(rank)).collect();
    let mean = |of: &dyn Fn(&Item) -> f32| items.iter().map(of).sum::<f32>() / ROLLS as f32;

    let mut preview = Preview::new(format!("{ROLLS} {rank} drops at level {level}"));
    let chance = content.loot.ranks.of(rank).drop_chance;
    preview.add_figure("drop_pct", "% of kills that drop", chance * 100.0);
    preview.add_figure("addons", "Mean addons", mean(&|item| item.addons.len() as f32));
    let price = mean(&|item| content.economy.selling_price(content, item) as f32);
    preview.add_figure("price", "Mean selling price", price);

    let bare = Powers::default();
    let guns = items.iter().filter_map(|item| item.gun(content, None, &bare));
    let holders = items.iter().filter(|item| {
        !matches!(item.kind.category(content), Category::Weapon | Category::Extension)
    });
    preview.charts = vec![
        Chart { title: "Category", bars: categories(content, &items) },
        Chart { title: "Addon count", bars: addon_counts(&items) },
        Chart { title: "Addons and their rolls", bars: addons(content, &items) },
        Chart {
            title: "Weapon damage a second",
            bars: bins(guns.map(|gun| gun.damage_a_second())),
        },
        Chart { title: "Module capacity", bars: bins(holders.map(|item| item.main(content))) },
        Chart { title: "Kind", bars: kinds(content, &items) },
    ];
    preview
}

fn bar(label: impl ToString, items: &[Item], counts: impl Fn(&Item) -> bool) -> Bar {
    Bar { label: label.to_string(), count: items.iter().filter(|item| counts(item)).count() }
}

fn categories(content: &Content, items: &[Item]) -> Vec<Bar> {
    let of = |wanted: &Category| bar(wanted, items, |item| item.kind.category(content) == *wanted);
    content.loot.categories.keys().map(of).collect()
}

fn kinds(content: &Content, items: &[Item]) -> Vec<Bar> {
    ItemKind::all(content).map(|kind| bar(kind.id(), items, |item| item.kind == kind)).collect()
}

fn addon_counts(items: &[Item]) -> Vec<Bar> {
    let of = |count: usize| {
        let example = items.iter().find(|item| item.addons.len() == count);
        let label = example.map_or(count.to_string(), |item| format!("{count}, {}", item.rarity()));
        bar(label, items, |item| item.addons.len() == count)
    };
    (1..=MAX_ADDONS).map(of).collect()
}

fn addons(content: &Content, items: &[Item]) -> Vec<Bar> {
    let of = |stat| {
        let rolls = items.iter().filter_map(|item| {
            Some(item.addons.iter().find(|addon| addon.stat == stat)?.value(content, item.level))
        });
        let rolls: Vec<f32> = rolls.collect();
        let rolled = ends(&rolls).map(|(low, high)| span(low, high)).unwrap_or_default();
        Bar { label: format!("{} {rolled}", stat.id()), count: rolls.len() }
    };
    content.loot.addons.keys().copied().map(of).collect()
}

/// Equal bins from the least value to the greatest.
fn bins(values: impl Iterator<Item = f32>) -> Vec<Bar> {
    let values: Vec<f32> = values.collect();
    let Some((low, high)) = ends(&values) else {
        return Vec::new();
    };
    let count = if high > low { BINS } else { 1 };
    let edge = |bin: usize| low + (high - low) * bin as f32 / count as f32;
    let empty = |bin| Bar { label: span(edge(bin), edge(bin + 1)), count: 0 };
    let mut bars: Vec<Bar> = (0..count).map(empty).collect();
    for value in values {
        let bin = ((value - low) / (high - low) * count as f32) as usize;
        bars[bin.min(count - 1)].count += 1;
    }
    bars
}

fn ends(values: &[f32]) -> Option<(f32, f32)> {
    values.iter().map(|value| (*value, *value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn span(low: f32, high: f32) -> String {
    let decimals = usize::from(high < 9.95);
    format!("{low:.decimals$}–{high:.decimals$}")
}
