use suns_game::command::Route;
use suns_game::{Command, Refusal};
use suns_loot::items::Slot;

use super::setup;
use crate::scene::{CONTENT, Scene, item};

impl Scene {
    fn leave_hull(&mut self, share: f32) {
        self.edit(|state| {
            let hull = &mut state.player_mut().vitals.hull;
            hull.current = hull.capacity * share;
        });
        self.run(0.05);
    }

    #[track_caller]
    fn expect_hull(&self, share: f32) {
        assert!((self.hull().share() - share).abs() < 0.002, "{} for {share}", self.hull().share());
    }
}

#[test]
fn the_hull_carries_to_the_next_stop_as_a_share() {
    let mut scene = Scene::embarked(setup(1));
    scene.clear();
    scene.edit(|state| state.system.pickups.retain(|pickup| pickup.loot.item().is_some()));
    scene.leave_hull(0.4);
    scene.order(Command::Jump(Route::STEP));
    scene.expect_hull(0.4);
}

#[test]
fn the_ships_own_mending_undoes_only_the_damage_of_its_fight() {
    let mut scene = Scene::embarked(setup(1));
    scene.leave_hull(0.7);
    scene.leave_hull(1.0);
    scene.expect_hull(0.7);
    let mut scene = scene.embattled();
    scene.leave_hull(0.3);
    scene.leave_hull(0.6);
    scene.expect_hull(0.6);
    scene.leave_hull(1.0);
    scene.expect_hull(0.7);
}

#[test]
fn a_change_of_modules_neither_mends_nor_hurts() {
    let mut scene = Scene::embarked(setup(1)).with(item("hull"));
    scene.leave_hull(0.5);
    let (from, to) = (Slot::Module(1), Slot::Cargo(0));
    for command in [Command::Move { from, to }, Command::Move { from: to, to: from }] {
        let before = scene.hull().capacity;
        scene.order(command);
        scene.run(0.05);
        assert_ne!(scene.hull().capacity, before);
        scene.expect_hull(0.5);
    }
}

#[test]
fn the_natives_sell_repairs_that_last() {
    let mut scene = Scene::at_stop("shop");
    assert_eq!(scene.check(Command::Repair), Err(Refusal::HullWhole));
    scene.leave_hull(0.2);
    let price = scene.repair_cost();
    scene.edit(|state| state.progress.credits = price);
    scene.order(Command::Repair);
    scene.run(0.05);
    scene.expect_hull(0.2 + CONTENT.expedition.repair_share);
    assert_eq!(scene.check(Command::Repair), Err(Refusal::TooDear));
    assert_eq!(Scene::arena().docked().check(Command::Repair), Err(Refusal::NotOnOffer));
}

#[test]
fn a_drydock_mends_even_a_ship_that_leaves_at_once() {
    let mut scene = Scene::at_stop("drydock");
    scene.leave_hull(0.2);
    scene.order(Command::Jump(Route::STEP));
    scene.expect_hull(0.2 + CONTENT.stops[CONTENT.stops.find("drydock").unwrap()].reward.repair);
}
