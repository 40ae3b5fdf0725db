//! What is set on a game's `LootGenerator` bends its drops, shop and prizes.

use suns_base::content::Id;
use suns_game::command::Route;
use suns_game::{Command, Game, Refusal, Start};
use suns_loot::items::{Item, Rarity};
use suns_loot::roller::DropSettings;
use suns_storage::replay::{Playback, Reach, Recorded, Verdict};

use crate::scene::*;

fn begun_with(drops: DropSettings) -> Scene {
    Scene(Game::new(CONTENT.clone(), Start::new(1).at_level(15).with_drops(drops)))
}

/// The drops and the prize of a cleared system.
fn loot(mut scene: Scene) -> Vec<Item> {
    scene.clear();
    let loose = scene.space().pickups.iter().filter_map(|pickup| pickup.loot.item());
    loose.chain(scene.state().progress.prizes.iter().flatten()).cloned().collect()
}

#[test]
fn settings_at_the_start_bend_the_drops_the_prize_and_the_shop() {
    let only = Some(Id::new("laser"));
    let least_rank = suns_combat::content::Rank::Boss;
    let scene =
        begun_with(DropSettings { level_offset: 35, least_rank, drop_rate: 100.0, only, seed: 0 });
    let (enemies, mut items) = (scene.space().enemies_left(), loot(scene.clone()));
    assert_eq!(items.len(), enemies + usize::from(CONTENT.loot.prize_choices));
    items.extend(scene.space().shop.stock.iter().flatten().cloned());
    assert!(
        items
            .iter()
            .all(|item| (item.kind.id(), item.level) == ("laser", 50)
                && item.rarity() >= Rarity::Rare)
    );
}

#[test]
fn another_seed_gives_other_loot_in_the_same_system() {
    let [usual, other] =
        [0, 7].map(|seed| begun_with(DropSettings { seed, ..DropSettings::default() }));
    assert_eq!(usual.state(), Scene::system(1, 15).state());
    assert_eq!(usual.space().layout, other.space().layout);
    assert_ne!(usual.space().shop, other.space().shop);
    assert_ne!(loot(usual), loot(other));
}

#[test]
fn a_change_is_a_command_that_lasts_and_replays() {
    let mut scene = Scene::system(1, 15);
    scene.0.record(Reach::Run);
    let drops = DropSettings { only: Some(Id::new("shield")), seed: 3, ..DropSettings::default() };
    scene.order(Command::SetDrops(drops));
    assert!(loot(scene.clone()).iter().all(|item| item.kind.id() == "shield"));
    scene.clear();
    let (mut game, mut playback) =
        Playback::begin(scene.replay().unwrap(), CONTENT.clone(), "replay").unwrap();
    assert_eq!(playback.finish(&mut game), Verdict::Matched);
    assert_eq!(scene.jumped(Route::STEP).state().drops, drops);
}

#[test]
fn an_unknown_kind_or_an_impossible_rate_is_refused() {
    let (scene, usual) = (Scene::arena(), DropSettings::default());
    let refusal = |drops| scene.check(Command::SetDrops(drops)).unwrap_err();
    assert_eq!(refusal(DropSettings { only: Some(Id::new("teapot")), ..usual }), Refusal::NoItem);
    assert_eq!(refusal(DropSettings { drop_rate: f32::NAN, ..usual }), Refusal::OutOfRange);
}
