//! Rerolls, moving a perk, and restocking.

use serde_json::json;
use suns_combat::content::Stat;
use suns_game::command::{CrystalCommand, Route};
use suns_game::{Command, Game, Refusal};
use suns_loot::items::{Addon, AddonOffer, Item, Slot};
use suns_storage::file::Stored;
use suns_storage::replay::Ledger;
use suns_storage::saves::Save;

use crate::scene::*;

const FIRST: Slot = Slot::Cargo(0);
const SECOND: Slot = Slot::Cargo(1);
const OFFER: Command = Command::OfferAddon { slot: FIRST, addon: 1 };

fn customer(level: u32) -> Scene {
    let mut scene = Scene::system(1, level).docked();
    scene.edit(|state| state.progress.credits = 100_000_000);
    scene
}

fn with_rare_hull() -> Scene {
    let mut scene = customer(50);
    let addons =
        [Stat::HullPct, Stat::ExpPct, Stat::SpeedPct].map(|stat| Addon { stat, roll: 0.0 });
    scene.stow(Item { addons: addons.to_vec(), ..item_at("hull", 50) }, 1);
    scene
}

fn reloaded(scene: &Scene) -> Scene {
    let text = Save::of(scene, 0).to_bytes();
    Scene(Save::parse("save", &text).unwrap().open(CONTENT.clone(), "save").unwrap().game)
}

fn settle(take: bool) -> Command {
    Command::SettleAddon { slot: FIRST, take }
}

#[test]
fn a_reroll_changes_one_addon_and_costs_more_each_time() {
    let mut scene = with_rare_hull();
    let addons = scene.item(FIRST).unwrap().addons.clone();
    let mut price = 2400.0 * CONTENT.economy.reroll_price;
    for _ in 0..15 {
        let before = scene.credits();
        scene.order(Command::Reroll { slot: FIRST, addon: 1 });
        assert_near!((before - scene.credits()) as f32, price);
        price *= CONTENT.economy.reroll_growth;
        let now = &scene.item(FIRST).unwrap().addons;
        assert_eq!([now[0], now[2]], [addons[0], addons[2]]);
        assert!(now[1].roll > 0.0 && ![Stat::HullPct, Stat::SpeedPct].contains(&now[1].stat));
    }
    assert_eq!(scene.check(Command::Reroll { slot: FIRST, addon: 3 }), Err(Refusal::OutOfRange));
}

#[test]
fn an_offer_that_is_taken_is_a_reroll_and_one_that_is_declined_is_paid_for_all_the_same() {
    let before = with_rare_hull();
    let after = |commands: &[Command]| {
        let mut scene = before.clone();
        for command in commands {
            scene.order(*command);
            scene = reloaded(&scene);
        }
        (scene.item(FIRST).unwrap().clone(), scene.credits())
    };
    let (rerolled, left) = after(&[Command::Reroll { slot: FIRST, addon: 1 }]);
    assert_eq!(after(&[OFFER, settle(true)]), (rerolled.clone(), left));
    assert_eq!(after(&[OFFER, Command::Undock, settle(true)]), (rerolled, left));
    let kept = Item { rerolls: 1, ..before.item(FIRST).unwrap().clone() };
    assert_eq!(after(&[OFFER, settle(false)]), (kept, left));
}

#[test]
fn an_offer_is_settled_once_and_before_any_other_addon_is_rolled() {
    let mut scene = with_rare_hull();
    scene.edit(|state| state.progress.tuning.crystals = 9);
    scene.order(OFFER);
    let add = Command::Crystal(CrystalCommand::AddAddon(FIRST));
    for command in [OFFER, Command::Reroll { slot: FIRST, addon: 0 }, add] {
        assert_eq!(scene.check(command), Err(Refusal::RerollWaits));
    }
    scene.order(settle(false));
    assert_eq!(scene.check(settle(true)), Err(Refusal::NotOnOffer));
}

#[test]
fn a_save_whose_offer_could_not_be_taken_is_refused() {
    for (replaces, stat) in [(3, Stat::DamagePct), (1, Stat::HullPct)] {
        let mut state = with_rare_hull().state().clone();
        let addon = Addon { stat, roll: 1.0 };
        state.inventory.get_mut(FIRST).unwrap().addon_offer = Some(AddonOffer { replaces, addon });
        assert!(Game::from_state(CONTENT.clone(), state, "save").is_err());
    }
}

fn perked(scene: &Scene, kind: &str, perk: &str) -> Item {
    Item { perk: scene.content().perks.find(perk), ..item(kind) }
}

#[test]
fn moving_a_perk_exchanges_two_and_changes_nothing_else() {
    let mut scene = customer(1).with_perk("sunfire");
    scene.stow(perked(&scene, "laser", "rampage"), 1);
    let (fitted, before) = (Slot::Module(1), scene.clone());
    scene.order(Command::MovePerk { from: FIRST, to: fitted });
    let [loose, worn] = [FIRST, fitted].map(|slot| before.item(slot).unwrap().clone());
    assert_eq!(scene.item(FIRST), Ok(&Item { perk: worn.perk, ..loose.clone() }));
    assert_eq!(scene.item(fitted), Ok(&Item { perk: loose.perk, ..worn }));
    assert_ne!(scene.loadout().powers, before.loadout().powers);
    let price = before.income() as f32 * CONTENT.economy.perk_move_price;
    assert_near!((before.credits() - scene.credits()) as f32, price, 0.5);
}

#[test]
fn a_perk_moves_only_where_both_may_go() {
    let fork = json!({ "id": "tines", "weapon": "laser", "grants": { "bonuses": { "chain": 1 } } });
    let content = content_plus(&json!({ "perks": [fork] })).unwrap().into();
    let docked = Scene(Game::from_state(content, customer(1).state().clone(), "scene").unwrap());
    for (kind, perk, outcome) in [
        ("laser", "sunfire", Ok(())),
        ("plasma", "sunfire", Err(Refusal::PerkBound)),
        ("laser", "tines", Err(Refusal::SamePerk)),
        ("laser", "", Err(Refusal::NoPerk)),
    ] {
        let mut scene = docked.clone();
        scene.stow(perked(&docked, "laser", "tines"), 1);
        scene.stow(perked(&docked, kind, perk), 1);
        let moves =
            [(FIRST, SECOND), (SECOND, FIRST)].map(|(from, to)| Command::MovePerk { from, to });
        assert_eq!(moves.map(|command| scene.check(command)), [outcome; 2], "{kind} {perk}");
        scene.edit(|state| state.progress.credits = 0);
        assert_eq!(scene.check(moves[0]), outcome.and(Err(Refusal::TooDear)));
        scene.order(Command::Undock);
        assert_eq!(scene.check(moves[0]), Err(Refusal::NotDocked));
    }
}

#[test]
fn each_restocking_costs_more_follows_from_the_seed_and_spares_what_was_sold() {
    let mut scene = customer(50);
    scene.order(Command::Sell(Slot::Module(0)));
    let mut ledger = Ledger::open(&scene).unwrap();
    let (mut price, mut rolls) = (2400.0 * CONTENT.economy.restock_price, Vec::new());
    for _ in 0..5 {
        let (mut twin, before) = (reloaded(&scene), scene.credits());
        rolls.push(scene.space().shop.stock[0].as_ref().unwrap().roll);
        twin.order(Command::Reroll { slot: Slot::Weapon(0), addon: 0 });
        twin.order(Command::Restock);
        scene.order(Command::Restock);
        ledger.note(&scene, Some(Command::Restock)).unwrap();
        let shop = &scene.space().shop;
        assert_eq!(*shop, twin.space().shop);
        assert_eq!((shop.stock.iter().flatten().count(), shop.sold.len()), (6, 1));
        assert!(!rolls.contains(&shop.stock[0].as_ref().unwrap().roll));
        assert_near!((before - scene.credits()) as f32, price);
        price *= CONTENT.economy.restock_growth;
    }
    scene.edit(|state| state.progress.credits = 1);
    assert_eq!(scene.check(Command::Restock), Err(Refusal::TooDear));
    scene.order(Command::Undock);
    assert_eq!(scene.check(Command::Restock), Err(Refusal::NotDocked));
    assert_eq!(scene.jumped(Route::STEP).space().shop.restocks, 0);
}
