//! The codex and the statistics of a run.

use strum::IntoEnumIterator;
use suns_sim::Command;
use suns_sim::enemies::{ByRank, Rank};
use suns_sim::game::Route;
use suns_sim::items::{ItemKind, Slot};
use suns_sim::journal::{Acquaintance, Chapter};
use suns_sim::system::Loot;

use crate::scene::*;

fn page(scene: &Scene, chapter: Chapter, id: &str) -> Option<Acquaintance> {
    let subject = chapter.subjects(&CONTENT).into_iter().find(|subject| subject.as_str() == id);
    scene.journal().codex.get(chapter, subject.expect(id))
}

#[test]
fn every_enemy_and_item_kind_has_one_page() {
    let pages = |chapters: &[Chapter]| -> usize {
        chapters.iter().map(|chapter| chapter.subjects(&CONTENT).len()).sum()
    };
    assert_eq!(pages(&[Chapter::Enemies, Chapter::Bosses]), CONTENT.enemies.keys().count());
    assert_eq!(
        pages(&[Chapter::Weapons, Chapter::Modules, Chapter::Extensions]),
        ItemKind::all(&CONTENT).count()
    );
    assert!(Chapter::iter().all(|chapter| pages(&[chapter]) > 0));
}

#[test]
fn a_new_game_knows_its_kit_and_its_region_and_no_enemy() {
    let scene = Scene::system(1, 1);
    assert_eq!(page(&scene, Chapter::Enemies, scene.space().enemies[0].spawn.kind.id()), None);
    assert!(page(&scene, Chapter::Regions, "azure_reach").is_some());
    assert!(page(&scene, Chapter::Modules, "generator").is_some());
}

#[test]
fn an_enemy_and_its_trait_are_met_when_it_wakes_and_their_kills_are_counted() {
    let mut scene = Scene::arena();
    let sniper = scene.spawn_with("sniper", Rank::Elite, ahead(2000.0), &["swift"]);
    scene.spawn("strafer", Rank::Normal, ahead(-30_000.0));
    scene.spawn("strafer", Rank::Normal, ahead(-31_000.0));
    scene.run(0.5);
    assert_eq!(page(&scene, Chapter::Enemies, "sniper"), None);
    let order = scene.journal().codex.count();
    scene.place(ahead(1500.0));
    scene.run(0.5);
    assert_eq!(page(&scene, Chapter::Enemies, "sniper"), Some(Acquaintance { order, kills: 0 }));
    scene.kill(sniper);
    assert_eq!(page(&scene, Chapter::Enemies, "sniper"), Some(Acquaintance { order, kills: 1 }));
    assert_eq!(page(&scene, Chapter::Traits, "swift").unwrap().kills, 1);
}

#[test]
fn items_are_met_on_board_and_in_the_shop_but_not_in_space() {
    let mut scene = Scene::arena().with_perk("sunfire");
    scene.scatter(Loot::Item(item("gatling")), ahead(2000.0));
    scene.run(0.5);
    assert!(page(&scene, Chapter::Perks, "sunfire").is_some());
    assert_eq!(page(&scene, Chapter::Weapons, "gatling"), None);

    let scene = scene.docked();
    for item in scene.space().shop.stock.iter().flatten() {
        let met = |chapter: Chapter| {
            let mut subjects = chapter.subjects(&CONTENT).into_iter();
            let id = subjects.find(|id| id.as_str() == item.kind.id())?;
            scene.journal().codex.get(chapter, id)
        };
        assert!(Chapter::iter().find_map(met).is_some(), "{}", item.kind.id());
    }
}

#[test]
fn a_hazard_is_met_from_nearby_and_a_region_on_arrival() {
    let mut scene = Scene::system(1, 10);
    scene.place(scene.space().hazards[0].position);
    scene.run(0.5);
    assert!(page(&scene, Chapter::Hazards, "dust_cloud").is_some());
    assert_eq!(page(&scene, Chapter::Regions, "rust_belt"), None);
    assert!(page(&scene.jumped(Route::Step), Chapter::Regions, "rust_belt").is_some());
}

#[test]
fn damage_is_tallied_as_what_ships_lost_with_fire_and_without_overkill() {
    let mut scene = Scene::arena().with(item("plasma"));
    let dummy = scene.dummy(ahead(300.0));
    scene.edit_enemy(dummy, |enemy| enemy.ailments.fire = 500.0);
    let hit = scene.shoot_once(ahead(300.0)).damage_to(dummy);
    scene.harm(PLAYER, 12.0);
    let (tally, hull) = (&scene.journal().tally, scene.enemy(dummy).hull);
    assert!(tally.damage_dealt as f32 > hit + 100.0);
    assert_near!(tally.damage_dealt as f32, hull.capacity - hull.current);
    assert_near!(tally.damage_taken as f32, 12.0);
    scene.kill(dummy);
    assert_near!(scene.journal().tally.damage_dealt as f32, hull.capacity);
    assert_near!(scene.journal().tally.hardest_hit, hull.current);
}

#[test]
fn kills_items_and_earnings_are_tallied_and_agree_with_the_record() {
    let mut scene = Scene::system(1, 100);
    scene.clear();
    scene.run(10.0);
    scene.order(Command::Scrap(Slot::Cargo(0)));
    let (tally, record) = (&scene.journal().tally, scene.state().progress.record);
    assert_eq!((tally.kills, record.kills), (ByRank { normal: 16, elite: 6, boss: 1 }, 23));
    assert_eq!(tally.items.iter().sum::<u32>(), record.items);
    assert!(tally.items[1..].iter().any(|count| *count > 0), "a boss drops Rare or better");
    assert_eq!(tally.credits_earned, scene.credits());
}

#[test]
fn a_death_ends_the_streak_and_the_best_one_stays() {
    let mut scene = Scene::system(1, 2).jumped(Route::Step).jumped(Route::Step);
    scene.die_and_retry();
    scene.clear();
    assert_eq!((scene.journal().tally.streak, scene.journal().tally.best_streak), (1, 2));
}

#[test]
fn the_distance_flown_is_tallied() {
    let mut scene = Scene::arena();
    scene.thrust(ahead(1.0));
    scene.run(3.0);
    assert_near!(scene.journal().tally.distance as f32, scene.position().x);
}
