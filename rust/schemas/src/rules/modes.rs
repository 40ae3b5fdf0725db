//! The tables of the Swarm, Survival and expeditions.

use suns_game::Content;
use suns_game::content::Kit;
use suns_systems::content::{Reward, Rounds};
use suns_words::Words;

use super::cells::{given, list, number, reward};
use super::table::{Table, curves, table};

pub fn tables(content: &Content, words: &Words) -> Vec<Table> {
    [swarm, expeditions].iter().flat_map(|tables| tables(content, words)).collect()
}

fn swarm(content: &Content, words: &Words) -> Vec<Table> {
    let creatures = content.creatures.values().map(|kind| {
        let numbers = [kind.radius, kind.speed, kind.shove, kind.pack_weight, kind.hive_weight];
        let (name, numbers) = (words.name("creature", kind.id), numbers.map(number).join("|"));
        format!("{name}|{} H|{} D|{numbers}|{}", kind.health, kind.damage, kind.from_round)
    });
    let stakes = content.hive.prizes.iter().zip(1..).map(|(prize, round)| {
        let (credits, items) = (prize.credits, prize.item.into_iter().collect());
        let pay = reward(&Reward { credits, items, ..Reward::default() });
        format!("{round}|{} shards, {pay}", prize.shards)
    });
    let power_ups = content.power_ups.values().map(|kind| {
        let name = words.name("power_up", kind.id);
        format!("{name}|{}|{}", kind.weight, words.power_up_text(content, kind))
    });
    let kits = content.survival_kits().map(|key| {
        let items = key.map_or(&content.survival.kit, |key| &content.kits[key].items);
        let items = items.iter().map(|item| {
            let perk = item.perk.map(|perk| format!(" with {}", words.name("perk", perk.id())));
            words.name("item", item.kind.id()) + &perk.unwrap_or_default()
        });
        let id = key.as_ref().map_or(Kit::STANDARD, |key| key.id());
        format!("{}|{}", words.name("kit", id), list(items))
    });
    let head = "Creature|Health|Damage|Radius|Speed|Shove|Brood odds|Hive odds|From round";
    vec![
        table("The creatures", head, creatures),
        rounds("The rounds of a Hive", &content.hive.rounds),
        table("What each round adds to the stake", "Round|Adds", stakes),
        table("The power-ups", "Power-up|Odds|What the game says of it", power_ups),
        table("The kits of Survival", "Kit|Items", kits),
        rounds("The rounds of Survival", &content.survival.rounds),
    ]
}

fn rounds(caption: &'static str, rounds: &Rounds) -> Table {
    let Rounds { creatures, waves, health, damage, speed, .. } = rounds;
    let head = "Round|Creatures|Waves|Health|Damage|Speed";
    curves(caption, head, &[creatures, waves, health, damage, speed])
}

fn expeditions(content: &Content, words: &Words) -> Vec<Table> {
    let sectors = content.sectors.values().map(|sector| {
        let name = words.name("region", sector.region.id());
        let faction = words.name("faction", sector.faction.id());
        let bosses = list(sector.bosses.iter().map(|boss| words.name("enemy", boss.id())));
        let might = list([words.might_text(sector.enemies)]);
        format!("{}|{name}|{faction}|{bosses}|{might}", sector.depth)
    });
    let stops = content.stops.values().map(|stop| {
        let holds = list([
            given(stop.enemies, format!("x{} enemies", stop.enemies)),
            given(stop.elites.into(), format!("{} more of them Elites", stop.elites)),
            if stop.boss { "the sector's boss" } else { "" }.into(),
            given(stop.finds, format!("{} finds on average", stop.finds)),
            if stop.hive { "a Hive" } else { "" }.into(),
            if stop.shop { "a shop, and repairs for credits" } else { "" }.into(),
            stop.crystals.map(|count| format!("{count} crystals and a board")).unwrap_or_default(),
            if stop.event { "an event" } else { "" }.into(),
        ]);
        format!("{}|{}|{holds}", words.name("stop", stop.id), reward(&stop.reward))
    });
    let heat = content.heat.values().zip(1..).map(|(step, heat)| {
        format!("{heat}|{}|{}", words.name("heat", step.id), words.heat_text(content, step))
    });
    let factors = [&content.expedition.enemy_health, &content.expedition.enemy_damage];
    vec![
        table("The sectors", "Place|Region|Faction|Boss, one of|Enemies", sectors),
        table("The kinds of stop", "Stop|Reward|What it holds", stops),
        curves("An expedition's factors on enemies", "Level|Health|Damage", &factors),
        table("The rules of Heat", "Heat|Rule|What it changes", heat),
    ]
}
