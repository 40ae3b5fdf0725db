//! Which weapons and perks are rolled, for which ship.

use std::sync::{Arc, LazyLock};

use serde_json::json;
use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::Rank;
use suns_game::command::Route;
use suns_game::{Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};
use suns_loot::roller::{LootRoller, Supply};

use crate::scene::*;

/// With the weapon `pike`, which drops from level 40, and its perk `barbs`.
static PIKED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let pike = json!({
        "id": "pike", "look": "plasma", "drop_weight": 1, "from_level": 40, "hit": 1, "rate": 1,
        "range": 400, "delivery": { "bolt": { "speed": 500, "radius": 5 } }
    });
    let barbs =
        json!({ "id": "barbs", "weapon": "pike", "grants": { "bonuses": { "pierce": 1 } } });
    Arc::new(content_plus(&json!({ "weapons": [pike], "perks": [barbs] })).unwrap())
});

fn rolls(
    level: Level,
    fitted: Option<&str>,
    roll: impl Fn(&mut LootRoller<'_>) -> Vec<Item>,
) -> Vec<Item> {
    let mut dice = Dice::new(3, Stream::Loot, 0);
    let armament = [fitted.and_then(|id| ItemKind::find(&PIKED, id)), None];
    let mut roller = LootRoller::new(&PIKED, &mut dice, level)
        .with_supply(Supply { armament, ..Supply::default() });
    (0..20_000).flat_map(|_| roll(&mut roller)).collect()
}

fn boss_drop(roller: &mut LootRoller<'_>) -> Vec<Item> {
    vec![roller.roll(Rank::Boss)]
}

fn count(items: &[Item], kind: &str) -> f32 {
    items.iter().filter(|item| item.kind.id() == kind).count() as f32
}

fn is_barbed(item: &Item) -> bool {
    item.perk.is_some_and(|perk| perk.id() == "barbs")
}

#[test]
fn a_weapon_drops_from_its_first_level_or_once_it_is_fitted() {
    assert_eq!(count(&rolls(39, None, boss_drop), "pike"), 0.0);
    assert!(count(&rolls(40, None, boss_drop), "pike") > 0.0);
    assert!(count(&rolls(1, Some("pike"), boss_drop), "pike") > 0.0);
}

#[test]
fn a_fitted_kind_comes_more_often_and_weapons_as_a_whole_do_not() {
    let items = rolls(40, Some("pike"), boss_drop);
    assert_near!(
        count(&items, "pike") / count(&items, "laser"),
        PIKED.loot.fitted_weapon_odds,
        0.6
    );
    assert_near!(items.iter().filter(|item| item.is_weapon()).count() as f32, 6000.0, 200.0);
}

#[test]
fn a_weapons_perk_is_rolled_often_on_it_and_on_nothing_else() {
    let items = rolls(40, Some("pike"), boss_drop);
    let (pikes, others): (Vec<_>, Vec<_>) = items
        .into_iter()
        .filter(|item| item.perk.is_some())
        .partition(|item| item.kind.id() == "pike");
    let share = pikes.iter().filter(|item| is_barbed(item)).count() as f32 / pikes.len() as f32;
    assert_near!(share, PIKED.loot.own_perk_chance, 0.1);
    assert!(others.iter().all(|item| PIKED.perks[item.perk.unwrap()].suits(item.kind)));
}

#[test]
fn a_prize_offers_a_weapons_perk_on_that_weapon_and_only_once_that_can_drop() {
    let barbed = |level, fitted| {
        let items = rolls(level, fitted, |roller| roller.prize());
        assert!(
            items
                .chunks(3)
                .all(|prize| prize[0].perk != prize[1].perk && prize[1].perk != prize[2].perk)
        );
        let barbed: Vec<_> = items.into_iter().filter(is_barbed).collect();
        assert_eq!(count(&barbed, "pike"), barbed.len() as f32);
        barbed.len()
    };
    assert_eq!(barbed(39, None), 0);
    assert!((1..barbed(40, Some("pike")) / 2).contains(&barbed(40, None)));
}

#[test]
fn a_games_shops_and_drops_follow_what_its_ship_has_fitted() {
    let (mut stocked, mut dropped) = (0.0, 0.0);
    for seed in 0..10 {
        let state = Scene::system(seed, 5).state().clone();
        let mut scene = Scene(Game::from_state(PIKED.clone(), state, "scene").unwrap());
        scene.edit(|state| state.inventory.take(Slot::Weapon(0)));
        scene = scene.with_gun("pike");
        scene.clear();
        let loose = scene.space().pickups.iter().filter_map(|pickup| pickup.loot.item());
        dropped += count(&Vec::from_iter(loose.cloned()), "pike");
        let shop = scene.jumped(Route::STEP).space().shop.clone();
        stocked += count(&Vec::from_iter(shop.stock.into_iter().flatten()), "pike");
    }
    assert!(stocked > 0.0 && dropped > 0.0, "{stocked} stocked, {dropped} dropped");
}

#[test]
fn a_later_start_has_the_best_loot_of_the_way_there() {
    let perks_at = |level: Level| {
        let perks = (0..20).map(|seed| {
            let scene = Scene::system(seed, level);
            let gear: Vec<_> = scene.state().inventory.fitted().map(|(_, item)| item).collect();
            assert_eq!(gear.len(), CONTENT.ship.typical_kit.len());
            let levels: Level = gear.iter().map(|item| item.level).sum();
            assert!((level * 7 * 2 / 5..level * 7).contains(&levels), "{levels} at {level}");
            let perks = gear.iter().filter_map(|item| Some((item.perk?, item.kind)));
            assert!(perks.clone().all(|(perk, kind)| CONTENT.perks[perk].suits(kind)));
            assert_eq!(perks.count(), scene.perks().len(), "no perk comes twice");
            scene.perks().len()
        });
        perks.sum::<usize>() as f32 / 20.0
    };
    let [early, middle, late] = [10, 100, 1000].map(perks_at);
    assert!(early < 2.0 && (3.0..late).contains(&middle), "{early} {middle} {late}");
}
