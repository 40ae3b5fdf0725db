//! A new game's lessons: when each is shown, what passes it, and that none changes the game.

use glam::Vec2;
use suns_combat::content::Rank;
use suns_combat::ship::Controls;
use suns_game::Command;
use suns_game::command::Route;
use suns_game::tracker::{Lesson, Tracker, Venue};
use suns_loot::appraisal::advise;
use suns_loot::items::{CARGO_SLOTS, Slot};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::scene::*;

const FIT: Command = Command::Move { from: Slot::Cargo(0), to: Slot::Module(1) };

fn shown(scene: &Scene) -> Option<Lesson> {
    scene.lesson(Venue::Flight)
}

fn passed(scene: &Scene, lesson: Lesson) -> bool {
    scene.tracker().tutorial.has_passed(lesson)
}

fn fly(scene: &mut Scene) {
    scene.thrust(Vec2::Y * 0.01);
    scene.run(CONTENT.lessons.thrust_seconds + 0.1);
    scene.thrust(Vec2::ZERO);
}

fn hold(scene: &mut Scene, fire: [bool; 2], seconds: f32) {
    scene.order(Command::Steer(Controls { fire, ..Controls::default() }));
    scene.run(seconds);
}

fn pick(scene: &mut Scene) {
    scene.order(Command::Learn(CONTENT.talents[scene.talent_offer()[0]].id));
}

/// An arena whose pilot has flown, picked a talent and made a kill, so that no lesson is due.
fn graduate(mut scene: Scene) -> Scene {
    fly(&mut scene);
    pick(&mut scene);
    let enemy = scene.spawn("strafer", Rank::Normal, ahead(5000.0));
    scene.kill(enemy);
    scene.edit(|state| state.system.pickups.clear());
    assert_eq!(shown(&scene), None);
    scene
}

#[test]
fn the_first_system_is_taught_one_step_at_a_time() {
    let mut scene = Scene::system(1, 1);
    assert_eq!(
        (shown(&scene), scene.lesson(Venue::Refit)),
        (Some(Lesson::Fly), Some(Lesson::Talent))
    );
    fly(&mut scene);
    hold(&mut scene, [true, false], 0.1);
    assert_eq!(shown(&scene), Some(Lesson::Shoot));
    assert_eq!(scene.lesson_progress(Lesson::Shoot), Some(0.5));
    hold(&mut scene, [false, true], 0.1);
    hold(&mut scene, [false; 2], 0.1);
    assert_eq!(shown(&scene), Some(Lesson::Hunt));

    scene.kill(scene.space().fight.ships.hostile[0].id);
    assert_eq!(shown(&scene), Some(Lesson::Manoeuvre));
    scene.order(Command::Manoeuvre);
    assert_eq!(shown(&scene), Some(Lesson::Collect));
    scene.clear();
    scene.run_until(10.0, |scene, _| scene.space().loose_items() == 0);
    assert_eq!([shown(&scene), scene.lesson(Venue::Refit)], [Some(Lesson::Fit); 2]);
    let (from, to) = scene.first_fitting().unwrap();
    scene.order(Command::Move { from, to });
    assert_eq!(shown(&scene), Some(Lesson::Talent));
    pick(&mut scene);
    assert_eq!(shown(&scene), Some(Lesson::Dock));

    scene = scene.docked();
    assert_eq!(scene.lesson(Venue::Refit), Some(Lesson::Trade));
    scene.order(Command::Sell(to));
    scene.order(Command::Undock);
    assert_eq!(shown(&scene), Some(Lesson::Jump));
    scene = scene.jumped(Route::STEP);
    assert!(Lesson::TOUR.into_iter().all(|lesson| passed(&scene, lesson)));
    assert_eq!(shown(&scene), None);
}

#[test]
fn a_thing_done_before_its_turn_is_never_taught() {
    let mut scene = Scene::arena().with(item("plasma")).with(item("laser"));
    scene.stow(item("hull"), 2);
    hold(&mut scene, [true; 2], 0.1);
    scene.order(FIT);
    assert_eq!(shown(&scene), Some(Lesson::Fly));
    hold(&mut scene, [false; 2], 0.1);
    fly(&mut scene);
    assert_eq!(shown(&scene), Some(Lesson::Hunt));
}

#[test]
fn the_tour_ends_with_the_first_jump_whatever_was_skipped() {
    let scene = Scene::system(1, 1).jumped(Route::STEP);
    assert!(!passed(&scene, Lesson::Fly) && !passed(&scene, Lesson::Trade));
    assert_eq!(shown(&scene), Some(Lesson::Talent));
}

#[test]
fn energy_is_taught_once_from_when_it_runs_low_until_it_is_back() {
    let mut scene = graduate(Scene::arena().with(item("plasma")).with(item("laser")));
    for expected in [Some(Lesson::Energy), None] {
        scene.fire_at(ahead(300.0));
        scene.run_until(20.0, |scene, _| scene.energy().share() < CONTENT.lessons.low_share);
        hold(&mut scene, [false; 2], 1.0);
        assert_eq!(shown(&scene), expected);
        scene.run_until(20.0, |scene, _| scene.energy().is_full());
        assert!(passed(&scene, Lesson::Energy));
    }
}

#[test]
fn the_shield_is_taught_when_it_fails_and_interrupts_the_tour() {
    let mut scene = Scene::arena();
    scene.harm(PLAYER, scene.shield().capacity);
    scene.run(1.0);
    assert_eq!(shown(&scene), Some(Lesson::Shield));
    scene.run_until(20.0, |scene, _| scene.shield().is_full());
    assert_eq!((shown(&scene), passed(&scene, Lesson::Shield)), (Some(Lesson::Fly), true));
}

#[test]
fn a_fight_brings_up_an_abilitys_key_and_the_manoeuvres_and_holds_back_the_inventory() {
    let mut scene = graduate(Scene::arena().with(item("emp_blast")));
    scene.stow(item("hull"), 1);
    assert_eq!(shown(&scene), Some(Lesson::Fit));
    scene.dummy(ahead(300.0));
    scene.run(0.1);
    assert_eq!((shown(&scene), scene.ready_ability()), (Some(Lesson::Ability), Some(0)));
    scene.order(Command::Activate(0));
    assert!(passed(&scene, Lesson::Ability));
    assert_eq!(shown(&scene), Some(Lesson::Manoeuvre));
    scene.order(Command::Manoeuvre);
    assert!(passed(&scene, Lesson::Manoeuvre));
    assert_eq!((shown(&scene), scene.lesson(Venue::Refit)), (None, Some(Lesson::Fit)));
}

#[test]
fn a_full_cargo_is_taught_until_room_is_made() {
    let mut scene = graduate(Scene::arena());
    scene.stow(item("hull"), CARGO_SLOTS);
    scene.run(0.1);
    assert_eq!(shown(&scene), Some(Lesson::Cargo));
    scene.order(Command::Scrap(Slot::Cargo(3)));
    assert!(passed(&scene, Lesson::Cargo));
}

#[test]
fn an_ignored_lesson_is_dropped_unless_the_game_needs_it() {
    let patience = CONTENT.lessons.patience_seconds;
    let mut scene = Scene::arena();
    scene.run(patience + 1.0);
    assert_eq!(shown(&scene), Some(Lesson::Fly));
    let mut scene = graduate(scene);
    scene.stow(item("hull"), 1);
    scene.run(patience - 1.0);
    assert_eq!(shown(&scene), Some(Lesson::Fit));
    scene.run(2.0);
    assert_eq!((shown(&scene), passed(&scene, Lesson::Fit)), (None, false));
}

#[test]
fn a_game_started_past_level_1_has_no_lessons() {
    let mut scene = Scene::system(1, 2);
    scene.harm(PLAYER, scene.shield().capacity);
    scene.run(1.0);
    assert_eq!(shown(&scene), None);
    assert_eq!(shown(&scene.jumped(Route::STEP)), None);
}

#[test]
fn a_save_keeps_the_lesson_and_how_far_it_has_got() {
    let mut scene = Scene::system(1, 1);
    scene.thrust(Vec2::Y);
    scene.run(CONTENT.lessons.thrust_seconds / 2.0);
    let bytes = Save::of(&scene, 0).to_bytes();
    let loaded = Save::parse("save", &bytes).unwrap().resume(CONTENT.clone(), "save").unwrap();
    assert_eq!(loaded.tracker(), scene.tracker());
    assert_near!(loaded.lesson_progress(Lesson::Fly).unwrap(), 0.5);
}

#[test]
fn a_save_from_before_the_manoeuvre_is_taught_it() {
    let mut scene = graduate(Scene::arena());
    let mut older = serde_json::to_value(scene.tracker()).unwrap();
    older["tutorial"]["lessons"].as_object_mut().unwrap().remove("manoeuvre").unwrap();
    scene.edit(|state| state.progress.tracker = serde_json::from_value(older).unwrap());
    scene.dummy(ahead(300.0));
    scene.run(0.1);
    assert_eq!(shown(&scene), Some(Lesson::Manoeuvre));
}

#[test]
fn a_game_plays_out_the_same_without_its_journal() {
    let forget =
        |scene: &mut Scene| scene.edit(|state| state.progress.tracker = Tracker::default());
    let [taught, untaught] = [false, true].map(|forgetful| {
        let mut scene = Scene::system(7, 1);
        if forgetful {
            forget(&mut scene);
        }
        scene.place(scene.space().fight.ships.hostile[0].body.position + ahead(300.0));
        scene.fire_at(ahead(-300.0));
        scene.run(5.0);
        let mut scene = scene.jumped(Route::STEP);
        forget(&mut scene);
        scene
    });
    assert!(taught.state() == untaught.state());
}

#[test]
fn the_first_kill_of_a_new_game_drops_an_item_worth_fitting_and_only_once() {
    for seed in 0..200 {
        let mut scene = Scene::system(seed, 1);
        let first = scene.space().fight.ships.hostile[seed as usize % 5].id;
        scene.kill(first);
        let item = scene.space().pickups.iter().find_map(|pickup| pickup.loot.item());
        let upgrade = advise(&scene.outfit(), item.expect("an item drops")).fit;
        assert!(upgrade.gain > 0.1 && scene.item(upgrade.slot).is_err(), "seed {seed}");
    }
    let second_drops = (0..40).filter(|seed| {
        let mut scene = Scene::system(*seed, 1);
        scene.kill(scene.space().fight.ships.hostile[0].id);
        scene.kill(scene.space().fight.ships.hostile[0].id);
        scene.space().loose_items() == 2
    });
    assert!(second_drops.count() < 15, "the second kill drops at the usual odds");
}
