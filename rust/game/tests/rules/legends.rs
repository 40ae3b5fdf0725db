//! The names of Legendary items.

use std::collections::BTreeSet;

use suns_base::dice::{Dice, Stream};
use suns_combat::content::Rank;
use suns_game::Event;
use suns_game::state::Loot;
use suns_loot::items::{Item, Legend, Rarity};
use suns_loot::roller::LootRoller;

use crate::scene::*;

const POLISH: &str = include_str!("../../../../godot/locale/legends.pl.po");

fn drops(count: usize) -> Vec<Item> {
    let mut dice = Dice::new(1, Stream::Loot, 0);
    let mut roller = LootRoller::new(&CONTENT, &mut dice, 50);
    (0..count).map(|_| roller.roll(Rank::Boss)).collect()
}

fn legendary() -> Item {
    drops(100).into_iter().find(|item| item.perk.is_some()).unwrap()
}

fn polish(word: &str) -> String {
    let entry = format!("msgctxt \"legend\"\nmsgid \"{word}\"\nmsgstr \"");
    POLISH.split_once(&entry).expect(word).1.split('"').next().unwrap().to_owned()
}

#[test]
fn only_legendary_items_have_names_and_they_are_many_in_both_languages() {
    let (mut english, mut translated) = (BTreeSet::new(), BTreeSet::new());
    for item in drops(50_000) {
        let legend = Legend::of(&CONTENT, &item);
        assert_eq!(legend.is_some(), item.rarity() == Rarity::Legendary);
        english.extend(legend.map(|legend| legend.to_string()));
        translated.extend(legend.map(|legend| legend.translated(polish)));
    }
    assert!(english.len() > 2500, "{}", english.len());
    assert_eq!(translated.len(), english.len());
}

#[test]
fn a_name_outlasts_new_addons_perks_and_levels_and_is_the_same_in_every_version() {
    let item = Item { serial: 77, roll: 0.25, kind: item("laser").kind, ..legendary() };
    let mut changed = Item { level: 900, perk: None, rerolls: 3, ..item.clone() };
    changed.addons.reverse();
    let legend = Legend::of(&CONTENT, &item).unwrap();
    assert_eq!(Legend::of(&CONTENT, &changed), Some(legend));
    assert_eq!(
        [legend.to_string(), legend.translated(polish)],
        ["Grudge of the Twins", "Uraza Bliźniąt"]
    );
}

#[test]
fn picking_one_up_announces_its_name() {
    let mut scene = Scene::arena();
    scene.scatter(Loot::Item(legendary()), ahead(50.0));
    let item = scene.space().pickups[0].loot.item().unwrap().clone();
    let (kind, legend) = (item.kind, Legend::of(&CONTENT, &item));
    assert!(legend.is_some());
    let collected = Event::ItemCollected { kind, rarity: Rarity::Legendary, legend };
    assert!(scene.run(2.0).0.contains(&collected));
}
