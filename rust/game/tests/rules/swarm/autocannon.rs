//! The autocannon and its magazine.

use suns_base::TICK;
use suns_combat::event::FightEvent;
use suns_combat::ship::Controls;
use suns_game::{Command, Event, Refusal};
use suns_loot::items::Slot;
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::scene::*;

fn armed() -> Scene {
    Scene::arena().with(item("autocannon"))
}

fn rounds(scene: &Scene) -> u8 {
    scene.player().guns[0].rounds_left(&scene.loadout().guns[0].unwrap()).unwrap()
}

fn after_firing(shots: usize) -> Scene {
    let mut scene = armed();
    scene.fire_at(ahead(300.0));
    scene.run_until(5.0, |_, log| log.shots_by(PLAYER) == shots);
    scene.order(Command::Steer(Controls::default()));
    scene
}

#[test]
fn the_13th_shot_waits_for_a_reload_of_one_second() {
    let mut scene = armed();
    scene.fire_at(ahead(300.0));
    let log = scene.run_until(5.0, |_, log| log.shots_by(PLAYER) == 12);
    assert_eq!(
        (
            rounds(&scene),
            log.times(Event::Fight(FightEvent::ReloadBegan { ship: PLAYER, slot: 0 }))
        ),
        (0, 1)
    );
    assert_eq!(scene.run(1.0 - TICK).shots_by(PLAYER), 0);
    let log = scene.run(TICK);
    assert_eq!(
        (
            log.shots_by(PLAYER),
            log.times(Event::Fight(FightEvent::Reloaded { ship: PLAYER, slot: 0 }))
        ),
        (1, 1)
    );
    assert_eq!(rounds(&scene), 11);
}

#[test]
fn a_reload_by_hand_takes_one_second_in_which_it_cannot_fire() {
    let mut scene = after_firing(5);
    assert_eq!(
        scene.order(Command::Reload).0,
        [Event::Fight(FightEvent::ReloadBegan { ship: PLAYER, slot: 0 })]
    );
    scene.fire_at(ahead(300.0));
    assert_eq!((scene.run(1.0 - TICK).shots_by(PLAYER), rounds(&scene)), (0, 7));
    assert_eq!((scene.run(TICK).shots_by(PLAYER), rounds(&scene)), (1, 11));
}

#[test]
fn a_reload_is_refused_when_full_and_with_no_magazine() {
    assert_eq!(armed().check(Command::Reload), Err(Refusal::MagazineFull));
    assert_eq!(Scene::arena().with(item("laser")).check(Command::Reload), Err(Refusal::NoMagazine));
}

#[test]
fn reloading_twice_neither_restarts_nor_hastens_it() {
    let mut scene = after_firing(1);
    scene.order(Command::Reload);
    scene.run(0.5);
    assert_eq!(scene.0.apply(Command::Reload), Err(Refusal::Reloading));
    scene.run(0.5 - TICK);
    assert_eq!(rounds(&scene), 11);
    scene.run(TICK);
    assert_eq!(rounds(&scene), 12);
}

#[test]
fn a_reload_stands_still_in_the_inventory_and_in_a_save() {
    let mut scene = after_firing(3);
    scene.order(Command::Reload);
    scene.run(0.25);
    scene.order(Command::Sort);
    let bytes = Save::of(&scene, 0).to_bytes();
    let mut scene = Scene(Save::parse("s", &bytes).unwrap().resume(CONTENT.clone(), "s").unwrap());
    scene.run(0.75 - TICK);
    assert_eq!(rounds(&scene), 9);
    scene.run(TICK);
    assert_eq!(rounds(&scene), 12);
}

#[test]
fn taking_it_off_and_on_is_no_quicker_than_reloading() {
    let mut scene = after_firing(11);
    for (from, to) in [(Slot::Weapon(0), Slot::Cargo(0)), (Slot::Cargo(0), Slot::Weapon(0))] {
        scene.order(Command::Move { from, to });
    }
    scene.fire_at(ahead(300.0));
    assert_eq!(scene.run(1.0 - TICK).shots_by(PLAYER), 0);
}

#[test]
fn it_costs_no_energy_and_fires_through_a_lock_without_lifting_it() {
    let mut scene = armed();
    scene.fire_at(ahead(300.0));
    scene.watch(1.0, |scene| assert!(scene.energy().is_full()));
    scene.edit(|state| {
        let energy = &mut state.player_mut().vitals.energy;
        (energy.charge.current, energy.locked) = (0.0, true);
    });
    assert!(scene.run(0.5).shots_by(PLAYER) >= 2 && scene.player().vitals.energy.locked);
}

#[test]
fn its_stated_damage_a_second_counts_the_reloads() {
    let mut scene = armed();
    let spec = scene.loadout().guns[0].unwrap();
    scene.fire_at(ahead(300.0));
    let dealt = scene.run(64.0).shots_by(PLAYER) as f32 * spec.damage / 64.0;
    assert_near!(dealt / spec.damage_a_second(), 1.0, 0.02);
}
