//! The rating values a build by what it does, whatever has been asked of it before.

use std::sync::Arc;

use serde_json::{Value, json};
use suns_game::{Command, Content, Game, Start};
use suns_loot::appraisal::{Outlook, advise, duel_offence, gain, rating};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};

use crate::scene::*;

/// What a new perk with these `keys` does on the first gun of a new game.
fn outlook_of(mut keys: Value) -> Outlook {
    keys["id"] = json!("gift");
    let content = Arc::new(content_plus(&json!({ "perks": [keys] })).unwrap());
    let game = Game::new(content.clone(), Start::new(1));
    let mut inventory = game.state().inventory.clone();
    inventory.get_mut(Slot::Weapon(0)).unwrap().perk = content.perks.find("gift");
    Outlook::between(&game.outfit(), &game.outfit().holding(&inventory))
}

fn reacting(reaction: Value) -> Outlook {
    outlook_of(json!({ "grants": { "reactions": [reaction] } }))
}

#[test]
fn a_perk_that_it_has_never_seen_counts_for_what_it_does() {
    let nova = |hit| {
        reacting(json!({ "on": "kill", "effect": { "nova": { "radius": 250, "hit": hit } } }))
    };
    assert!(nova(1).offence > 0.01);
    assert_near!(nova(4).offence, 4.0 * nova(1).offence);
    assert_eq!(nova(4).defence, 0.0);

    let mending =
        reacting(json!({ "on": "kill", "effect": { "repair": { "share": [0.05, 0.05] } } }));
    assert!(mending.defence > 0.05 && mending.offence == 0.0, "{mending:?}");
    let rescue = json!({ "on": "lethal_hit", "cooldown": 99, "effect": { "repair": { "share": [0.5, 0.5] } } });
    assert!(reacting(rescue).defence > 0.15);
}

#[test]
fn a_chance_counts_for_its_share_and_a_perk_that_cannot_act_for_nothing() {
    let strike = json!({ "strike": { "kind": "arc", "hit": 1 } });
    let by_chance =
        |chance| reacting(json!({ "on": "hit", "chance": chance, "effect": strike })).offence;
    assert_near!(by_chance(0.1) / by_chance(1.0), 0.1, 0.03);
    let idle =
        reacting(json!({ "on": "hit", "if": { "target_has": "haunted" }, "effect": strike }));
    assert_eq!(idle, Outlook::default());
}

#[test]
fn a_plain_number_counts_exactly_and_worth_corrects_the_measurement() {
    let grants = json!({ "bonuses": { "damage_pct": 10 } });
    assert_near!(outlook_of(json!({ "grants": grants })).gain(), 0.1);
    assert_near!(outlook_of(json!({ "grants": grants, "worth": 1.5 })).gain(), 0.65);
}

#[test]
fn a_talent_is_worth_more_beside_what_it_feeds_on() {
    let haze = CONTENT.talents.find("heat_haze").unwrap();
    assert_eq!(Scene::system(1, 1).try_talent(haze), Outlook::default());
    let burning = Scene::system(1, 1).with_talent("kindling").try_talent(haze);
    // Its bonus is 4%, which the first hit on each target goes without.
    assert!((0.032..=0.04).contains(&burning.offence), "{burning:?}");
}

#[test]
fn a_duel_counts_what_hurts_a_lone_enemy_and_nothing_that_needs_a_crowd() {
    let duel = |talents: &[&str]| {
        let scene = talents.iter().fold(Scene::system(1, 1), |scene, id| scene.with_talent(id));
        duel_offence(&scene.outfit())
    };
    assert_near!(duel(&["gunnery"]) / duel(&[]), 1.1);
    assert!(duel(&["kindling"]) > 1.05 * duel(&[]));
    for id in ["chain_reaction", "live_wire"] {
        assert!(Scene::system(1, 1).try_talent(CONTENT.talents.find(id).unwrap()).offence > 0.01);
        assert_near!(duel(&[id]) / duel(&[]), 1.0);
    }
}

#[test]
fn a_talent_raises_the_rating_by_what_was_foretold() {
    let mut game = Game::new(CONTENT.clone(), Start::new(1));
    let (talent, before) = (game.talent_offer()[0], rating(&game.outfit()));
    let foretold = game.try_talent(talent).gain();
    game.apply(Command::Learn(CONTENT.talents[talent].id)).unwrap();
    assert!(foretold > 0.0);
    assert_near!(rating(&game.outfit()) / before - 1.0, foretold);
}

#[test]
fn advice_does_not_depend_on_what_was_asked_before() {
    let mut items: Vec<_> = ItemKind::all(&CONTENT).map(|kind| Item::plain(kind, 40)).collect();
    let ask = |items: &[Item]| {
        let game = Game::new(Arc::new(Content::clone(&CONTENT)), Start::new(7).at_level(40));
        items.iter().map(|item| advise(&game.outfit(), item)).collect::<Vec<_>>()
    };
    let (forwards, alone) = (ask(&items), ask(&items[3..4]));
    items.reverse();
    assert!(ask(&items).iter().rev().eq(&forwards));
    assert_eq!(alone[0], forwards[3]);
}

#[test]
fn neither_the_order_of_slots_nor_a_higher_level_of_any_item_lowers_the_rating() {
    for seed in 1..=4 {
        let mut game = Game::new(CONTENT.clone(), Start::new(seed).at_level(60));
        for (slot, own) in game.state().inventory.fitted() {
            let better =
                Item { level: own.level + 1, roll: (own.roll + 0.01).min(1.0), ..own.clone() };
            assert!(gain(&game.outfit(), &better, slot).unwrap() > 0.0, "{own:?}");
        }
        let before = rating(&game.outfit());
        game.apply(Command::Move { from: Slot::Weapon(0), to: Slot::Weapon(1) }).unwrap();
        game.apply(Command::Move { from: Slot::Module(0), to: Slot::Module(4) }).unwrap();
        assert_near!(rating(&game.outfit()), before);
    }
}
