//! Trade with the Natives.

use suns_combat::content::Stat;
use suns_game::state::Loot;
use suns_game::{Command, Refusal};
use suns_loot::content::MAX_AMOUNT;
use suns_loot::items::{Addon, Item, Slot};

use crate::scene::*;

const FIRST: Slot = Slot::Cargo(0);

fn customer(level: u32) -> Scene {
    let mut scene = Scene::system(1, level).docked();
    scene.edit(|state| state.progress.credits = 100_000_000);
    scene
}

fn stock(scene: &Scene) -> Vec<Item> {
    scene.space().shop.stock.iter().flatten().cloned().collect()
}

fn buy(item: &Item) -> Command {
    Command::Buy { serial: item.serial, to: None }
}

#[test]
fn six_items_are_bought_and_sold_at_prices_that_follow_their_addons() {
    let mut scene = customer(50);
    assert_eq!(stock(&scene).len(), 6);
    for item in stock(&scene) {
        let (factor, before) =
            (CONTENT.economy.price_factors[item.addons.len() - 1], scene.credits());
        scene.order(buy(&item));
        let paid = before - scene.credits();
        assert_near!(paid as f32, (15.0 + 3.0 * 3.0) * 100.0 * factor, 0.5);
        assert_eq!(scene.check(buy(&item)), Err(Refusal::NoItem));
        scene.order(Command::Sell(FIRST));
        assert_near!((scene.credits() + paid - before) as f32, 100.0 * factor, 0.5);
    }
}

#[test]
fn selling_and_buying_back_a_hundred_times_never_raises_credits() {
    for roll in [None, Some(1.0)] {
        let mut scene = customer(1000);
        let addons = roll.map(|roll| Addon { stat: Stat::CreditsPct, roll }).into_iter().collect();
        scene.edit(|state| state.inventory.take(Slot::Module(0)));
        scene = scene.with(Item { addons, ..item_at("hull", 1000) });
        let (item, before) = (stock(&scene).remove(0), scene.credits());
        scene.order(buy(&item));
        let after_buying = scene.credits();
        for _ in 0..100 {
            scene.order(Command::Sell(FIRST));
            assert!(scene.credits() < before);
            scene.order(buy(&item));
            assert_eq!((scene.credits(), scene.item(FIRST)), (after_buying, Ok(&item)));
        }
    }
}

#[test]
fn a_purchase_needs_the_dock_the_credits_and_room() {
    let mut scene = customer(5);
    let command = buy(&stock(&scene)[0]);
    scene.edit(|state| state.progress.credits = 0);
    assert_eq!(scene.check(command), Err(Refusal::TooDear));
    scene.stow(item("hull"), 20);
    assert_eq!(scene.check(command), Err(Refusal::CargoFull));
    scene.order(Command::Undock);
    assert_eq!(
        [command, Command::Sell(FIRST)].map(|command| scene.check(command)),
        [Err(Refusal::NotDocked); 2]
    );
}

#[test]
fn buying_into_a_fitted_slot_moves_the_old_item_to_the_cargo() {
    let mut scene = customer(5);
    let new = scene.edit(|state| state.progress.serials.register(item("missile")));
    scene.edit(|state| state.system.shop.stock[0] = Some(new.clone()));
    let slot = Slot::Weapon(0);
    let old = scene.item(slot).unwrap().clone();
    scene.order(Command::Buy { serial: new.serial, to: Some(slot) });
    assert_eq!([slot, FIRST].map(|slot| scene.item(slot)), [Ok(&new), Ok(&old)]);
}

#[test]
fn later_shops_ask_more_of_a_systems_income() {
    let scene = customer(1000);
    let item = &stock(&scene)[0];
    let plain = scene.income() as f32 * CONTENT.economy.price_factors[item.addons.len() - 1];
    let markup = scene.offer(item.serial).unwrap().1 as f32 / plain;
    assert_near!(markup, CONTENT.economy.markup.at(1000));
    assert!(markup > 1.0);
}

#[test]
fn selling_junk_spares_upgrades_perks_and_locked_items() {
    let mut scene = customer(50);
    let perk = CONTENT.perks.keys().next();
    for item in [
        item_at("plasma", 500),
        Item { perk, ..item("laser") },
        Item { locked: true, ..item("laser") },
        item("laser"),
    ] {
        scene.stow(item, 1);
    }
    assert_eq!(scene.junk(), [Slot::Cargo(3)]);
    let before = scene.credits();
    scene.order(Command::SellJunk);
    assert_eq!(
        (scene.credits() - before, scene.check(Command::SellJunk)),
        (5, Err(Refusal::NoJunk))
    );
}

#[test]
fn neither_a_locked_item_nor_the_last_weapon_can_be_parted_with() {
    let mut scene = customer(1);
    let parting = |scene: &Scene, slot| {
        [Command::Sell(slot), Command::Scrap(slot)].map(|command| scene.check(command))
    };
    scene.order(Command::Lock { slot: Slot::Module(0), locked: true });
    assert_eq!(parting(&scene, Slot::Module(0)), [Err(Refusal::Locked); 2]);
    scene.order(Command::Sell(Slot::Weapon(1)));
    scene.order(Command::Move { from: Slot::Weapon(0), to: FIRST });
    assert_eq!(parting(&scene, FIRST), [Err(Refusal::LastWeapon); 2]);
    assert_eq!(scene.junk(), []);
}

#[test]
fn credits_and_exp_are_exact_past_32_bits_and_held_at_their_cap() {
    for (held, expected) in [(1 << 32, (1 << 32) + 7), (MAX_AMOUNT - 3, MAX_AMOUNT)] {
        let mut scene = Scene::arena();
        scene.edit(|state| (state.progress.credits, state.pilot.exp) = (held, held));
        scene.scatter(Loot::Credits(7), ahead(10.0));
        scene.scatter(Loot::Exp(7), ahead(10.0));
        scene.run(1.0);
        assert_eq!([scene.credits(), scene.state().pilot.exp], [expected; 2]);
    }
}
