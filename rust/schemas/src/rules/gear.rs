//! The tables of ships, weapons, items and talents.

use suns_combat::content::{Delivery, Rank};
use suns_game::Content;
use suns_game::content::Tier;
use suns_loot::content::{Function, ItemKind};
use suns_words::Words;

use super::cells::{list, number, percent, span};
use super::table::{Table, table};

/// The levels at which an item's values are shown.
const LEVELS: [u32; 3] = [1, 50, 1000];

pub fn tables(content: &Content, words: &Words) -> Vec<Table> {
    let parts = [ships, weapons, items, extensions, talents];
    parts.iter().flat_map(|tables| tables(content, words)).collect()
}

fn ships(content: &Content, words: &Words) -> Vec<Table> {
    let flights = content.ships.values().map(|ship| {
        let flight = ship.flight.as_ref().unwrap_or(&content.ship.flight);
        let kit = ship.armed(&content.ship.starting_kit);
        let weapons = kit.iter().filter(|kind| matches!(kind, ItemKind::Weapon(_)));
        let weapons = list(weapons.map(|kind| words.name("item", kind.id())));
        let handling = [flight.speed, flight.grip, flight.drift_drag, flight.turn_degrees];
        let (name, handling) = (words.name("ship", ship.id), handling.map(number).join("|"));
        format!("{name}|{handling}|x{}|{weapons}", flight.cruise)
    });
    let powers = content.ships.iter().map(|(key, ship)| {
        let (name, rule) =
            (words.name("ship", ship.id), words.grant_text(content, &ship.grants, 1));
        format!("{name}|Manoeuvre: {}\nRule: {rule}", words.manoeuvre_text(content, key))
    });
    vec![
        table("How each ship flies", "Ship|Speed|Grip|Drag|Turning|Cruise|Weapons", flights),
        table("Each ship's manoeuvre and rule", "Ship|What the game says of it", powers),
    ]
}

fn weapons(content: &Content, words: &Words) -> Vec<Table> {
    let loot = content.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0);
    let numbers = loot.clone().map(|(key, gun)| {
        let first_hit = span(ItemKind::Weapon(key).main_range(content, 1));
        let (speed, stray) = match gun.delivery {
            Delivery::Bolt(bolt) => (number(bolt.speed), number(bolt.spread_degrees)),
            Delivery::Beam { .. } | Delivery::Arc { .. } => ("instant".into(), "-".into()),
            Delivery::Deploy(_) => ("-".into(), "-".into()),
        };
        let numbers = [gun.drop_weight, gun.hit, gun.rate, gun.range, gun.energy].map(number);
        let (name, numbers) = (words.name("item", gun.id), numbers.join("|"));
        format!("{name}|{}|{numbers}|{speed}|{stray}|{first_hit}", gun.from_level)
    });
    let texts = loot.map(|(key, gun)| {
        format!("{}|{}", words.name("item", gun.id), words.weapon_text(content, key))
    });
    let head = "Weapon|From|Odds|Hit|Rate|Range|Energy|Speed|Stray|One hit at level 1";
    vec![
        table("The weapons' numbers", head, numbers),
        table("What each weapon does", "Weapon|What the game says of it", texts),
    ]
}

fn items(content: &Content, words: &Words) -> Vec<Table> {
    let loot = &content.loot;
    let main = [
        ("A weapon's power", &loot.power),
        ("A Shield's shield", &loot.shield),
        ("A Hull's hull", &loot.hull),
        ("A Generator's energy", &loot.energy),
    ];
    let addons = loot.addons.iter().map(|(stat, curve)| {
        let key = format!("stat.{}", <&str>::from(stat));
        (format!("Addon: {}", words.fill(&key, &[("signed", "+N".into())])), curve)
    });
    let values = main.map(|(name, curve)| (name.to_owned(), curve)).into_iter().chain(addons);
    let values = values.map(|(name, curve)| {
        format!("{name}|{}", LEVELS.map(|level| span(curve.at(level))).join("|"))
    });
    let head = format!("Value|{}", LEVELS.map(|level| format!("Level {level}")).join("|"));
    let categories = loot.categories.iter().map(|(category, odds)| format!("{category:?}|{odds}"));
    let drops = Rank::ALL.map(|rank| {
        let drops = loot.ranks.of(rank);
        let odds = drops.addon_odds.map(number).join(" : ");
        format!("{rank:?}|{}|{odds}|{}", percent(drops.drop_chance), drops.rolls)
    });
    vec![
        table("The odds of each category of item", "Category|Odds", categories),
        table("The range of each value of an item", &head, values),
        table("What each rank drops", "Rank|Chance of an item|Odds of 1 to 5 addons|Rolls", drops),
    ]
}

fn extensions(content: &Content, words: &Words) -> Vec<Table> {
    let (mut passives, mut actives) = (Vec::new(), Vec::new());
    for module in content.modules.values() {
        let name = words.name("item", module.id);
        match &module.function {
            Function::Capacity(_) => {}
            Function::Passive(passive) => {
                let at = |level| words.bonus_text(content, passive.stat, passive.value.at(level));
                passives.push(format!("{name}|{:?}|{}|{}", passive.also, at(1), at(1000)));
            }
            Function::Active(ability) => {
                let [worst, best] =
                    [0.0, 1.0].map(|at| words.effect_text(content, ability.effect, at));
                let effect =
                    if worst == best { best } else { format!("{worst};\nat best, {best}") };
                let (energy, cooldown) = (span(ability.energy), span(ability.cooldown));
                actives.push(format!("{name}|{energy}|{cooldown}|{effect}"));
            }
        }
    }
    vec![
        table("Passive Extensions", "Extension|Also adds|At level 1|At level 1000", passives),
        table("Active Extensions", "Extension|Energy|Cooldown|When you use it", actives),
    ]
}

fn talents(content: &Content, words: &Words) -> Vec<Table> {
    let families = content.families.ids().map(|id| {
        format!("{}|{}", words.name("family", id), words.tr(&format!("family.{id}.text")))
    });
    let mut tiers: Vec<Tier> = content.talents.values().map(|talent| talent.tier).collect();
    tiers.sort();
    let tiers = tiers.chunk_by(PartialEq::eq).map(|same| {
        let odds = list(content.draft.odds.get(&same[0]).copied().map(number));
        format!("{:?}|{}|{odds}", same[0], same.len())
    });
    vec![
        table("The families of talents", "Family|What the game says of it", families),
        table("The tiers of talents", "Tier|Talents|Odds of each", tiers),
    ]
}
