//! The filter that scraps junk as it is picked up.

use suns_combat::content::Stat;
use suns_game::state::Loot;
use suns_game::{Command, Event};
use suns_loot::items::{Addon, Item, Rarity, Slot};
use suns_storage::replay::Ledger;

use crate::scene::*;

/// A laser of level 1, which the ship of [`armed`] far outclasses.
fn poor(addons: usize) -> Item {
    let stats = [Stat::HullPct, Stat::ExpPct, Stat::SpeedPct, Stat::ShieldPct, Stat::CreditsPct];
    let addons = stats[..addons].iter().map(|&stat| Addon { stat, roll: 0.0 }).collect();
    Item { addons, ..item("laser") }
}

fn armed(rarest: Option<Rarity>) -> Scene {
    let good = Item { level: 50, ..poor(4) };
    let mut scene = Scene::arena_at(50).with(good.clone()).with(good);
    scene.order(Command::FilterJunk(rarest));
    scene
}

fn is_scrapped(mut scene: Scene, item: Item) -> bool {
    scene.scatter(Loot::Item(item), ahead(50.0));
    scene.run(2.0);
    assert_eq!(scene.space().loose_items(), 0);
    assert_eq!(scene.credits() > 0, scene.item(Slot::Cargo(0)).is_err());
    scene.credits() > 0
}

#[test]
fn it_is_off_at_first_and_scraps_up_to_the_chosen_rarity() {
    assert_eq!(Scene::system(1, 1).state().junk_filter, None);
    for (rarest, scrapped) in [
        (None, [false; 4]),
        (Some(Rarity::Common), [true, false, false, false]),
        (Some(Rarity::Rare), [true, true, false, false]),
        (Some(Rarity::Legendary), [true, true, true, false]),
    ] {
        assert_eq!([2, 3, 4, 5].map(|addons| is_scrapped(armed(rarest), poor(addons))), scrapped);
    }
}

#[test]
fn it_spares_upgrades_perks_locked_items_and_an_unarmed_ships_loot() {
    let scene = armed(Some(Rarity::Epic));
    let perk = CONTENT.perks.keys().next();
    for item in [item_at("laser", 500), Item { perk, ..poor(1) }, Item { locked: true, ..poor(1) }]
    {
        assert!(!is_scrapped(scene.clone(), item));
    }
    let mut unarmed = Scene::arena_at(50).with(item_at("hull", 50));
    unarmed.order(Command::FilterJunk(Some(Rarity::Epic)));
    assert!(!is_scrapped(unarmed, item("hull")));
}

#[test]
fn with_a_full_cargo_junk_is_scrapped_for_its_price_and_the_rest_waits() {
    let mut scene = armed(Some(Rarity::Common));
    scene.stow(item("hull"), 20);
    for item in [item_at("laser", 500), poor(1), poor(3)] {
        scene.scatter(Loot::Item(item), ahead(100.0));
    }
    let mut ledger = Ledger::open(&scene).unwrap();
    let credits = CONTENT.economy.scrap_price(&CONTENT, &poor(1));
    let scrapped = Event::ItemScrapped { kind: poor(1).kind, rarity: Rarity::Common, credits };
    assert!(scene.run(3.0).0.contains(&scrapped));
    assert_eq!((scene.credits(), scene.space().loose_items()), (credits, 2));
    assert!(scene.space().pickups.iter().all(|pickup| pickup.position == ahead(100.0)));
    ledger.note(&scene, None).unwrap();

    scene.order(Command::FilterJunk(Some(Rarity::Rare)));
    scene.run(3.0);
    assert_eq!(scene.space().loose_items(), 1);
}
