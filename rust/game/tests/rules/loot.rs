//! What kills pay and drop, and how it reaches the ship.

use suns_combat::content::Rank;
use suns_game::state::Loot;
use suns_game::{Command, Refusal};
use suns_loot::items::{Rarity, Slot};

use crate::scene::*;

#[test]
fn a_kill_pays_by_level_and_rank() {
    for (level, rank, growth) in
        [(1, Rank::Normal, 1), (50, Rank::Elite, 20 * 3), (1000, Rank::Boss, 400 * 12)]
    {
        let mut scene = Scene::arena_at(level);
        let enemy = scene.spawn("strafer", rank, ahead(2000.0));
        scene.kill(enemy);
        assert_eq!(scene.loose_pay(), (5 * growth, 10 * growth));
    }
}

#[test]
fn every_system_drops_three_items_at_least_and_a_repair_for_each_cluster() {
    for seed in 0..60 {
        let mut scene = Scene::system(seed, 1 + seed as u32 % 12);
        let clusters = scene.space().layout.enemies.last().unwrap().cluster + 1;
        scene.clear();
        assert!(scene.space().loose_items() >= 3, "seed {seed}");
        let repairs =
            scene.space().pickups.iter().filter(|pickup| matches!(pickup.loot, Loot::Repair(_)));
        assert_eq!(repairs.count(), clusters);
    }
}

#[test]
fn loot_in_reach_is_pulled_in_and_all_of_it_once_the_system_is_clear() {
    let mut scene = Scene::arena();
    scene.scatter(Loot::Exp(7), ahead(CONTENT.ship.pickup_range - 5.0));
    scene.scatter(Loot::Item(item("hull")), ahead(4000.0));
    scene.run(3.0);
    assert_eq!((scene.state().pilot.exp, scene.space().loose_items()), (7, 1));
    scene.clear();
    scene.run(6.0);
    assert_eq!(scene.item(Slot::Cargo(0)).unwrap().kind.id(), "hull");
}

#[test]
fn of_two_drops_with_one_slot_free_one_waits_in_space_until_there_is_room() {
    let mut scene = Scene::arena();
    scene.stow(item("hull"), 19);
    scene.scatter(Loot::Item(item("laser")), ahead(50.0));
    scene.scatter(Loot::Item(item("laser")), ahead(50.0));
    scene.run(120.0);
    assert_eq!((scene.state().inventory.items().count(), scene.space().loose_items()), (20, 1));
    scene.order(Command::Scrap(Slot::Cargo(0)));
    scene.run(2.0);
    assert_eq!((scene.state().inventory.items().count(), scene.space().loose_items()), (20, 0));
}

#[test]
fn a_repair_waits_until_the_hull_needs_it() {
    let mut scene = Scene::arena();
    scene.scatter(Loot::Repair(0.15), ahead(50.0));
    scene.run(2.0);
    scene.edit(|state| state.player_mut().vitals.hull.current /= 2.0);
    scene.run(2.0);
    assert_near!(scene.hull().share(), 0.65);
}

#[test]
fn a_repeat_kill_pays_a_quarter_and_a_boss_drops_and_offers_nothing_again() {
    let mut scene = Scene::system(1, 15);
    scene.edit(|state| (state.pilot.talents, state.inventory) = Default::default());
    let mut kill_boss = || {
        scene.edit(|state| state.system.pickups.clear());
        scene.kill(
            scene
                .space()
                .fight
                .ships
                .hostile
                .iter()
                .find(|enemy| enemy.rank() == Rank::Boss)
                .unwrap()
                .id,
        );
        let outcome =
            (scene.loose_pay().1, scene.space().loose_items(), scene.state().progress.prizes.len());
        scene.die_and_retry();
        outcome
    };
    let (exp, items, prizes) = kill_boss();
    assert_eq!((items, prizes), (1, 1));
    for _ in 0..20 {
        assert_eq!(kill_boss(), ((exp + 2) / 4, 0, 1));
    }
}

#[test]
fn a_guardians_prize_is_one_of_three_legendaries_and_survives_a_full_cargo() {
    let mut scene = Scene::system(1, 15);
    scene.stow(item("hull"), 20);
    scene.clear();
    let prize = scene.state().progress.prizes[0].clone();
    assert_eq!(prize.iter().map(|item| item.rarity()).collect::<Vec<_>>(), [Rarity::Legendary; 3]);
    scene.order(Command::Choose(2));
    assert_eq!(scene.space().pickups.last().unwrap().loot.item(), Some(&prize[2]));
    assert_eq!(scene.check(Command::Choose(0)), Err(Refusal::NoItem));
}
