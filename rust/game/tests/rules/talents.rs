//! Each talent that changes play, and how talents are learnt and unlearnt.

use suns_combat::content::Rank;
use suns_game::content::Branch;
use suns_game::state::Loot;
use suns_game::{Command, Refusal};

use crate::perks::{HIT, bonus, break_shield, empty_energy, kill_one_at, one_shot};
use crate::scene::*;

#[test]
fn overpenetration_pierces_too() {
    let mut scene = Scene::arena().with(item("plasma")).with_talent("overpenetration");
    assert_eq!(one_shot(&mut scene, [200.0, 260.0].map(ahead)), [HIT; 2]);
}

#[test]
fn opening_salvo_pays_only_while_the_shield_is_full() {
    let mut scene = Scene::arena().with(item("plasma")).with_talent("opening_salvo");
    let target = scene.dummy(ahead(200.0));
    assert_near!(
        scene.shoot_once(ahead(200.0)).damage_to(target),
        HIT * (1.0 + bonus(&scene) / 100.0)
    );
    scene.harm(PLAYER, 1.0);
    assert_eq!(scene.shoot_once(ahead(200.0)).damage_to(target), HIT);
}

#[test]
fn weak_points_makes_some_hits_critical() {
    let mut scene = (0..10).fold(Scene::arena().veteran().with(item("plasma")), |scene, _| {
        scene.with_talent("weak_points")
    });
    let target = scene.dummy(ahead(200.0));
    scene.fire_at(ahead(200.0));
    let hits = scene.run(300.0).hits_on(target);
    let critical = hits.iter().filter(|hit| **hit == HIT * CONTENT.hits.crit_factor).count();
    assert_near!(100.0 * critical as f32 / hits.len() as f32, bonus(&scene), 3.0);
}

#[test]
fn reflex_screen_raises_a_barrier_all_round_when_the_shield_breaks() {
    let mut scene = Scene::arena().with_talent("reflex_screen");
    break_shield(&mut scene);
    assert_eq!(scene.player().statuses.barrier().unwrap().arc_degrees, 360.0);
}

#[test]
fn second_wind_saves_the_ship_once() {
    let mut scene = Scene::arena().with_talent("second_wind");
    scene.kill(PLAYER);
    assert!(!scene.player().destroyed && scene.hull().share() > 0.1);
    scene.kill(PLAYER);
    assert!(scene.player().destroyed);
}

#[test]
fn feedback_loop_restores_shield_when_an_ability_is_used() {
    let mut scene = Scene::arena().with(item("afterburner")).with_talent("feedback_loop");
    break_shield(&mut scene);
    scene.order(Command::Activate(0));
    assert!(scene.shield().share() >= 0.05);
}

#[test]
fn flow_takes_time_off_cooldowns_with_each_kill() {
    let mut scene = Scene::arena().with(item("overclock")).with_talent("flow");
    scene.order(Command::Activate(0));
    kill_one_at(&mut scene, ahead(1000.0));
    assert!(scene.player().abilities.left(scene.loadout().abilities[0].unwrap().id) < 24.5);
}

#[test]
fn field_salvage_restores_energy_with_each_pickup() {
    let energy_after = |mut scene: Scene| {
        empty_energy(&mut scene);
        scene.scatter(Loot::Credits(1), ahead(30.0));
        scene.run(1.0);
        scene.energy().share()
    };
    assert!(
        energy_after(Scene::arena().with_talent("field_salvage"))
            > energy_after(Scene::arena()) + 0.01
    );
}

#[test]
fn keen_eye_gives_drops_more_addons() {
    let addons = |scene: Scene| -> usize {
        let drop = |seed| {
            let mut scene = scene.clone();
            scene.edit(|state| state.dice = Scene::system(seed, 1).state().dice.clone());
            let boss = scene.spawn("warden", Rank::Boss, ahead(2000.0));
            scene.kill(boss);
            scene.space().pickups.iter().find_map(|pickup| pickup.loot.item()).unwrap().addons.len()
        };
        (0..100).map(drop).sum()
    };
    assert!(addons(Scene::arena().with_talent("keen_eye")) > addons(Scene::arena()) + 20);
}

#[test]
fn a_talent_needs_a_point_an_open_branch_and_a_free_rank() {
    let offence = || {
        CONTENT
            .talents
            .iter()
            .map(|(_, talent)| talent)
            .filter(|talent| talent.branch == Branch::Offence)
    };
    let (first, deep) =
        (offence().find(|talent| talent.needs == 0).unwrap(), offence().last().unwrap());
    let mut novice = Scene::arena();
    novice.order(Command::Learn(first.id));
    assert_eq!(novice.check(Command::Learn(first.id)), Err(Refusal::NoPoints));

    let mut veteran = Scene::arena().veteran();
    assert_eq!(veteran.check(Command::Learn(deep.id)), Err(Refusal::TalentLocked));
    for _ in 0..first.ranks {
        veteran.order(Command::Learn(first.id));
    }
    assert_eq!(veteran.check(Command::Learn(first.id)), Err(Refusal::TalentMastered));
    assert_near!(bonus(&veteran), bonus(&novice) * f32::from(first.ranks));
}

#[test]
fn a_respec_costs_credits_and_returns_every_point() {
    assert_eq!(Scene::system(1, 40).check(Command::Respec), Err(Refusal::NotDocked));
    let mut scene = Scene::system(1, 40).docked();
    let (credits, damage) = (scene.credits(), scene.loadout().guns[0].unwrap().damage);
    scene.order(Command::Respec);
    let pilot = &scene.state().pilot;
    assert_eq!(pilot.free_points(&CONTENT), pilot.level(&CONTENT) as usize);
    assert_eq!(scene.credits(), credits - scene.respec_cost());
    assert!(scene.respec_cost() > 0 && scene.loadout().guns[0].unwrap().damage < damage);
}
