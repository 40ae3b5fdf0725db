//! The core loop: the clear, the dock, the wormhole, death, and the road to the last system.

use glam::Vec2;
use suns_game::command::Route;
use suns_game::game::Objective;
use suns_game::{Command, Event, Refusal};
use suns_systems::layout::FindState;

use crate::scene::*;

fn kill_all_but_one(scene: &mut Scene) {
    scene.harm_creatures();
    while let Some(enemy) = scene.space().fight.ships.hostile.get(1) {
        scene.kill(enemy.id);
    }
}

fn retreat(scene: &mut Scene) {
    for _ in 0..3 {
        assert_eq!(scene.check(Command::Retreat), Err(Refusal::NoRetreat));
        scene.die_and_retry();
    }
    scene.order(Command::Retreat);
}

#[test]
fn the_loop_runs_from_the_clear_through_the_dock_to_the_wormhole() {
    let (mut scene, jump) = (Scene::system(1, 1), Command::Jump(Route::STEP));
    let layout = scene.space().layout.clone();
    scene.place(layout.station);
    assert_eq!(
        (scene.objective(), scene.check(Command::Dock)),
        (Objective::Clear, Err(Refusal::NotCleared))
    );
    scene.place(layout.wormhole.centre);
    assert_eq!(scene.clear().times(Event::SystemCleared), 1);
    assert_eq!(
        [Command::Dock, jump].map(|command| scene.check(command)),
        [Err(Refusal::TooFar), Err(Refusal::WormholeShut)]
    );
    scene.harm(PLAYER, scene.shield().current + 10.0);

    scene.place(layout.station);
    assert_eq!(scene.order(Command::Dock).times(Event::WormholeOpened), 1);
    assert_eq!((scene.credits(), scene.state().pilot.level(&CONTENT)), (25, 2));
    scene.order(Command::Undock);
    assert_eq!((scene.objective(), scene.check(jump)), (Objective::Jump, Err(Refusal::TooFar)));

    scene.place(layout.wormhole.centre);
    assert_eq!(scene.order(jump).times(Event::SystemEntered { level: 2 }), 1);
    assert!(scene.hull().is_full() && scene.shield().is_full());
    assert_eq!((scene.credits(), scene.position()), (25, scene.space().layout.start));
}

#[test]
fn the_natives_planet_is_safe_only_after_the_clear() {
    let mut scene = Scene::system(1, 1);
    scene.place(scene.space().layout.station);
    assert_eq!(scene.harm(PLAYER, 5.0).damage_to(PLAYER), 5.0);
    scene.clear();
    assert_eq!(scene.harm(PLAYER, FATAL).damage_to(PLAYER), 0.0);
}

#[test]
fn a_ship_cruises_only_in_a_cleared_system() {
    let mut scene = Scene::arena();
    scene.place(ahead(5000.0));
    scene.thrust(Vec2::X);
    scene.clear();
    scene.run(5.0);
    assert_near!(
        scene.player().body.velocity.x,
        scene.loadout().speed * CONTENT.ship.flight.cruise
    );
}

#[test]
fn a_death_stops_time_and_the_retry_loses_nothing() {
    let mut scene = Scene::system(2, 20);
    let (enemies, whole) = (scene.space().enemies().count(), scene.player().clone());
    kill_all_but_one(&mut scene);
    assert_eq!(scene.kill(PLAYER).times(Event::PlayerDied { culprit: None }), 1);
    let (before, pay, items) =
        (scene.state().clone(), scene.loose_pay(), scene.space().loose_items());
    scene.run(1.0);
    assert!(*scene.state() == before);

    scene.order(Command::Retry);
    let after = scene.state();
    assert_eq!(
        (&after.inventory, &after.pilot, &after.progress),
        (&before.inventory, &before.pilot, &before.progress)
    );
    assert_eq!(
        (scene.level(), scene.space().enemies().count(), scene.player()),
        (20, enemies, &whole)
    );
    assert_eq!((scene.loose_pay(), scene.space().loose_items()), (pay, items));
}

#[test]
fn a_pilot_who_falls_with_the_last_enemy_has_won() {
    let mut scene = Scene::system(1, 1);
    scene.harm(PLAYER, FATAL);
    assert_eq!(scene.clear().times(Event::SystemCleared), 1);
    assert_eq!((scene.player().destroyed, scene.hull().current), (false, 1.0));
}

#[test]
fn a_clear_is_for_good() {
    let mut scene = Scene::system(1, 25);
    scene.clear();
    scene.die_and_retry();
    assert!(
        scene.space().cleared
            && scene.space().fight.ships.hostile.is_empty()
            && scene.convoy().is_some()
    );
}

#[test]
fn a_convoy_skips_a_twentieth_and_stops_at_landmarks() {
    let destinations = [19, 20, 28, 29, 49, 200, 245, 740, 990, 1000]
        .map(|level| CONTENT.campaign.convoy_destination(level));
    let expected =
        [0, 22, 30, 0, 0, 210, 250, 750, 1000, 1050].map(|level| (level > 0).then_some(level));
    assert_eq!(destinations, expected);
}

#[test]
fn a_convoy_costs_credits_and_pays_part_of_the_skipped_exp() {
    let mut scene = Scene::system(1, 20).at_wormhole();
    let (credits, exp, economy) = (scene.credits(), scene.state().pilot.exp, &CONTENT.economy);
    scene.order(Command::Jump(Route::CONVOY));
    assert_eq!(scene.level(), 22);
    assert_near!(
        (credits - scene.credits()) as f32,
        CONTENT.income(20) as f32 * economy.convoy_price,
        0.5
    );
    let skipped = CONTENT.system_exp(21) as f32;
    assert_near!(
        (scene.state().pilot.exp - exp) as f32,
        skipped * CONTENT.campaign.convoy_exp,
        0.5
    );
}

#[test]
fn a_convoy_needs_a_clear_and_its_price_but_a_death_does_not_cost_it() {
    let mut scene = Scene::system(1, 20);
    let mut poor = scene.clone().at_wormhole();
    poor.edit(|state| state.progress.credits = 0);
    assert_eq!(poor.check(Command::Jump(Route::CONVOY)), Err(Refusal::TooDear));
    scene.die_and_retry();
    assert!(scene.convoy().is_none());
    assert_eq!(scene.at_wormhole().check(Command::Jump(Route::CONVOY)), Ok(()));
}

#[test]
fn each_death_spares_the_ship_more_damage_up_to_a_limit_and_until_the_clear() {
    let mut scene = Scene::system(1, 20);
    for taken in [1.0, 0.85, 0.7, 0.55, 0.4, 0.4] {
        assert_near!(scene.loadout().damage_taken, taken);
        scene.die_and_retry();
    }
    scene.order(Command::Assist(0.5));
    assert_near!(scene.loadout().damage_taken, 0.2);
    scene.clear();
    assert_eq!(scene.loadout().damage_taken, 0.5);
}

#[test]
fn three_deaths_offer_a_retreat_to_the_last_planet_with_the_loose_loot() {
    let mut scene = Scene::system(1, 20).jumped(Route::STEP);
    kill_all_but_one(&mut scene);
    let loot = (scene.loose_pay(), scene.space().loose_items());
    retreat(&mut scene);
    assert_eq!((scene.level(), scene.check(Command::Dock)), (20, Ok(())));
    assert_eq!((scene.loose_pay(), scene.space().loose_items()), loot);
}

#[test]
fn a_retreat_pays_no_kill_convoy_find_or_sale_twice() {
    let mut scene = Scene::system(1, 22).docked();
    scene.edit(|state| state.progress.credits = 1_000_000);
    let serial = scene.space().shop.stock[0].as_ref().unwrap().serial;
    scene.order(Command::Buy { serial, to: None });
    scene.order(Command::Undock);
    scene = scene.jumped(Route::CONVOY);
    scene.edit(|state| state.pilot.talents.clear());
    kill_all_but_one(&mut scene);
    let first = scene.loose_pay().1;
    scene.order(Command::Assist(0.0));
    scene.place(scene.space().finds.first().map_or(Vec2::ZERO, |find| find.position));
    scene.run(4.0);
    let finds: Vec<_> =
        scene.space().finds.iter().map(|find| find.state == FindState::Spent).collect();
    scene.order(Command::Assist(1.0));

    retreat(&mut scene);
    assert_eq!((scene.convoy().unwrap().exp, &scene.space().shop.stock[0]), (0, &None));
    scene = scene.jumped(Route::CONVOY);
    kill_all_but_one(&mut scene);
    assert_near!(scene.loose_pay().1 as f32, first as f32 / 4.0, 10.0);
    assert!(scene.space().finds.iter().map(|find| find.state == FindState::Spent).eq(finds));
}

#[test]
fn a_retreat_does_not_renew_a_systems_sure_drops() {
    let drops = |seed, retreats| {
        let mut scene = Scene::system(seed, 1).jumped(Route::STEP);
        let mut items = 0;
        for place in 0..scene.space().enemies().count() - 1 {
            scene.kill(scene.space().fight.ships.hostile[if retreats { place } else { 0 }].id);
            items += scene.space().loose_items();
            scene.edit(|state| state.system.pickups.clear());
            if retreats {
                retreat(&mut scene);
                scene = scene.jumped(Route::STEP);
            }
        }
        items
    };
    for seed in 0..10 {
        assert_eq!(drops(seed, true), drops(seed, false), "seed {seed}");
    }
}

#[test]
fn clearing_level_1000_ends_the_campaign_and_the_road_goes_on_at_its_numbers() {
    let mut scene = Scene::system(1, 1000);
    assert_eq!(scene.clear().times(Event::CampaignFinished), 1);
    scene = scene.jumped(Route::STEP);
    assert_eq!((scene.level(), scene.space().enemies_left()), (1001, 40));
    assert_eq!(scene.clear().times(Event::CampaignFinished), 0);
    assert!(scene.state().progress.finished);
    assert!(
        scene
            .space()
            .pickups
            .iter()
            .filter_map(|pickup| pickup.loot.item())
            .all(|item| item.level == 1000)
    );
}
