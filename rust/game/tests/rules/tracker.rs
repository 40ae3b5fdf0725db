//! The codex and the statistics of a run.

use strum::IntoEnumIterator;
use suns_combat::content::Purpose;
use suns_combat::content::{ByRank, Rank, StatusDef};
use suns_combat::ship::Status;
use suns_game::Command;
use suns_game::command::Route;
use suns_game::state::Loot;
use suns_game::tracker::{Chapter, CodexEntry};
use suns_loot::content::ItemKind;
use suns_loot::items::Slot;

use crate::scene::*;

fn page(scene: &Scene, chapter: Chapter, id: &str) -> Option<CodexEntry> {
    let subject = chapter.subjects(&CONTENT).into_iter().find(|subject| subject.as_str() == id);
    scene.tracker().codex.get(chapter, subject.expect(id))
}

#[test]
fn every_enemy_and_item_kind_has_one_page() {
    let pages = |chapters: &[Chapter]| -> usize {
        chapters.iter().map(|chapter| chapter.subjects(&CONTENT).len()).sum()
    };
    let kinds = |purpose| CONTENT.enemies.values().filter(|kind| kind.purpose == purpose).count();
    assert_eq!(pages(&[Chapter::Enemies, Chapter::Bosses]), kinds(Purpose::Fighter));
    assert_eq!(pages(&[Chapter::Props]), kinds(Purpose::Prop));
    assert_eq!(
        pages(&[Chapter::Weapons, Chapter::Modules, Chapter::Extensions]),
        ItemKind::all(&CONTENT).count()
    );
    assert!(Chapter::iter().all(|chapter| pages(&[chapter]) > 0));
}

#[test]
fn a_new_game_knows_its_kit_and_its_region_and_no_enemy() {
    let scene = Scene::system(1, 1);
    assert_eq!(
        page(&scene, Chapter::Enemies, scene.space().fight.ships.hostile[0].kind().unwrap().id()),
        None
    );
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
    let order = scene.tracker().codex.count();
    scene.place(ahead(1500.0));
    scene.run(0.5);
    assert_eq!(page(&scene, Chapter::Enemies, "sniper"), Some(CodexEntry { order, kills: 0 }));
    scene.kill(sniper);
    assert_eq!(page(&scene, Chapter::Enemies, "sniper"), Some(CodexEntry { order, kills: 1 }));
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
            scene.tracker().codex.get(chapter, id)
        };
        assert!(Chapter::iter().find_map(met).is_some(), "{}", item.kind.id());
    }
}

#[test]
fn a_hazard_is_met_from_nearby_and_a_region_on_arrival() {
    let mut scene = Scene::system(1, 10);
    scene.place(scene.space().fight.hazards[0].position);
    scene.run(0.5);
    assert!(page(&scene, Chapter::Hazards, "dust_cloud").is_some());
    assert_eq!(page(&scene, Chapter::Regions, "rust_belt"), None);
    assert!(page(&scene.jumped(Route::STEP), Chapter::Regions, "rust_belt").is_some());
}

#[test]
fn damage_is_tallied_as_what_ships_lost_with_fire_and_without_overkill() {
    let mut scene = Scene::arena().with(item("plasma"));
    let dummy = scene.dummy(ahead(300.0));
    scene.edit_enemy(dummy, |enemy| {
        enemy.statuses.add(Status {
            burn: 500.0,
            by: Some(PLAYER),
            ..Status::new(StatusDef::BURNING, 0.0, None)
        })
    });
    let hit = scene.shoot_once(ahead(300.0)).damage_to(dummy);
    scene.harm(PLAYER, 12.0);
    let (tally, hull) = (&scene.tracker().statistics, scene.enemy(dummy).vitals.hull);
    assert!(tally.damage_dealt as f32 > hit + 100.0);
    assert_near!(tally.damage_dealt as f32, hull.capacity - hull.current);
    assert_near!(tally.damage_taken as f32, 12.0);
    scene.kill(dummy);
    assert_near!(scene.tracker().statistics.damage_dealt as f32, hull.capacity);
    assert_near!(scene.tracker().statistics.hardest_hit, hull.current);
}

#[test]
fn kills_items_and_earnings_are_tallied_and_agree_with_the_record() {
    let mut scene = Scene::system(1, 100);
    scene.clear();
    scene.run(10.0);
    scene.order(Command::Scrap(Slot::Cargo(0)));
    let (tally, record) = (&scene.tracker().statistics, scene.state().progress.record);
    assert_eq!((tally.kills, record.kills), (ByRank { normal: 16, elite: 6, boss: 1 }, 23));
    assert_eq!(tally.items.iter().sum::<u32>(), record.items);
    assert!(tally.items[1..].iter().any(|count| *count > 0), "a boss drops Rare or better");
    assert_eq!(tally.credits_earned, scene.credits());
}

#[test]
fn a_death_ends_the_streak_and_the_best_one_stays() {
    let mut scene = Scene::system(1, 2).jumped(Route::STEP).jumped(Route::STEP);
    scene.die_and_retry();
    scene.clear();
    assert_eq!((scene.tracker().statistics.streak, scene.tracker().statistics.best_streak), (1, 2));
}

#[test]
fn the_distance_flown_is_tallied() {
    let mut scene = Scene::arena();
    scene.thrust(ahead(1.0));
    scene.run(3.0);
    assert_near!(scene.tracker().statistics.distance as f32, scene.position().x);
}
