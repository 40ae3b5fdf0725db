use glam::Vec2;
use serde_json::json;
use suns_combat::content::{Rank, Stat};
use suns_combat::ship::Ship;
use suns_game::narrative::LineKind;
use suns_game::{Command, Event};
use suns_loot::items::Slot;
use suns_story::format::Season;

use super::{A_MOMENT, harbour, harbour_with};
use crate::scene::{CONTENT, FATAL, PLAYER, Scene, ahead, item};

#[test]
fn standing_moves_the_shops_prices_both_ways() {
    let price_after = |choice: &str| {
        let mut scene = Scene::telling(&harbour());
        scene.choose(choice);
        let shop = &scene.space().shop;
        let item = shop.stock[0].as_ref().unwrap();
        shop.offer(&CONTENT, scene.price_unit(), item.serial).unwrap().1 as f32
            / CONTENT.economy.buying_price(scene.price_unit(), item) as f32
    };
    assert_near!(price_after("accept"), 0.95, 0.02);
    assert_near!(price_after("decline"), 1.08, 0.02);
}

#[test]
fn a_gift_is_the_first_that_exists_and_what_does_not_fit_waits_at_the_planet() {
    let give =
        |item, count: u32| json!({ "give": { "item": item, "count": count, "who": "tiko" } });
    let gifts = [
        give(json!(["weapons/harpoon", "missile"]), 2),
        give(json!("weapons/harpoon"), 1),
        give(json!("Whistle"), 2),
    ];
    let mut scene = Scene::telling(&harbour_with(json!([{ "id": "give", "do": gifts }])));
    scene.stow(item("hull"), 19);
    let missiles = |scene: &Scene| {
        scene.state().inventory.items().filter(|(_, item)| item.kind.id() == "missile").count()
    };
    let loot_dice = scene.state().dice.clone();
    scene.choose("give");
    assert_eq!((missiles(&scene), &scene.state().dice), (1, &loot_dice));
    let [keepsake] = &scene.tale().keepsakes[..] else { panic!("one keepsake") };
    assert_eq!((keepsake.count, keepsake.keeper.as_deref()), (2, Some("Tiko")));

    let mut scene = scene.docked();
    assert_eq!(missiles(&scene), 1);
    scene.order(Command::Sell(Slot::Cargo(0)));
    assert_eq!((missiles(&scene), scene.tale().waiting_gifts().count()), (2, 0));
}

#[test]
fn the_stars_phase_follows_the_place_and_a_painted_cell() {
    let mut scene = Scene::telling(&harbour()).cleared();
    assert_eq!(
        (scene.season(), scene.loadout().bonus(Stat::PickupRangePct)),
        (Some(Season::Autumn), 20.0)
    );
    scene.place(scene.tale().stage.arenas[0].middle_of([0, 3]));
    scene.run(A_MOMENT);
    assert_eq!(
        (scene.season(), scene.loadout().bonus(Stat::PickupRangePct)),
        (Some(Season::Winter), 0.0)
    );
}

#[test]
fn a_hazard_zone_weakens_the_ship_on_time_unless_a_screen_is_fitted() {
    let mut scene = Scene::telling(&harbour()).cleared();
    let (speed, mut screened) =
        (scene.loadout().speed, scene.clone().with(item("shield_overcharger")));
    scene.visit("haze");
    scene.run(4.7);
    assert_eq!(scene.loadout().speed, speed);
    scene.run(0.4);
    assert_near!(scene.loadout().speed, speed * 0.8);
    assert_eq!(scene.loadout().bonus(Stat::FireRatePct), -5.0);
    assert_near!(scene.docked().loadout().speed, speed);

    screened.visit("haze");
    screened.run(6.0);
    assert!(screened.lines(LineKind::Exposed).is_empty());
}

fn in_the_still_field() -> Scene {
    let mut scene = Scene::telling(&harbour_with(
        json!([{ "id": "thaw", "do": [{ "set": "thawed", "value": true }] }]),
    ))
    .cleared();
    scene.visit("still");
    assert_eq!(scene.kill(PLAYER).times(Event::Disabled), 1);
    scene
}

#[test]
fn a_stasis_field_disables_a_ship_that_would_be_destroyed_and_marks_it() {
    let mut scene = in_the_still_field();
    let (position, rules) = (scene.position(), &CONTENT.narrative);
    scene.thrust(Vec2::X);
    scene.fire_at(ahead(100.0));
    scene.harm(PLAYER, FATAL);
    assert_eq!(scene.run(rules.disabled_seconds - A_MOMENT).shots_by(PLAYER), 0);
    assert_eq!(
        (scene.position(), scene.tale().progress.sheets["player"].tracks["debt"]),
        (position, 1)
    );
    assert!(
        scene.run(2.0 * A_MOMENT).shots_by(PLAYER) > 0
            && scene.hull().share() >= rules.revived_hull
    );
}

#[test]
fn the_release_destroys_a_ship_that_is_disabled_and_spares_one_that_has_risen() {
    let mut scene = in_the_still_field();
    let mut risen = scene.clone();
    scene.choose("thaw");
    assert!(scene.player().destroyed);
    risen.run(5.0);
    risen.choose("thaw");
    assert!(!risen.player().destroyed && risen.lines(LineKind::Survived).len() == 1);
    risen.kill(PLAYER);
    assert!(risen.player().destroyed);
}

fn with_tiko() -> Scene {
    let mut scene = Scene::telling(&harbour());
    scene.choose("accept");
    assert_eq!(scene.tale().wingmen.len(), 1, "the cook is a passenger");
    scene
}

fn wingman(scene: &Scene) -> &Ship {
    scene.ship_of(&scene.tale().wingmen[0]).expect("the wingman is here")
}

#[test]
fn a_wingman_keeps_up_and_destroys_what_attacks_the_player() {
    let mut scene = with_tiko().veteran().cleared();
    scene.thrust(-scene.position().normalize());
    scene.run(2.0);
    scene.thrust(Vec2::ZERO);
    assert!(wingman(&scene).body.position.distance(scene.position()) < 300.0);
    scene.edit(|state| state.system.layout.rocks = Vec::new().into());
    let raider = scene.spawn("strafer", Rank::Normal, scene.position() + ahead(300.0));
    scene.run_until(30.0, |scene, _| scene.space().enemy(raider).is_none());
}

#[test]
fn a_wingman_that_loses_its_hull_withdraws_and_comes_back() {
    let mut scene = with_tiko();
    let at = wingman(&scene).body.position;
    let raider = scene.spawn("turret", Rank::Normal, at + (at - scene.position()) * 1.5);
    scene.edit_role(raider, |role| role.power = 1e4);
    scene.order(Command::Assist(0.0));
    scene.run_until(20.0, |_, log| log.shots_by(raider) > 0);
    let at = wingman(&scene).body.position;
    scene.edit(|state| {
        let shot = state.system.fight.shots.iter_mut().find(|shot| shot.is_hostile());
        shot.into_iter().for_each(|shot| shot.position = at);
    });
    scene.run_until(20.0, |scene, _| scene.tale().wingmen[0].is_away());
    scene.clear();
    assert_eq!(scene.lines(LineKind::Withdrew), ["Tiko"]);
    scene.run(CONTENT.narrative.wingman.away_seconds + A_MOMENT);
    assert_eq!(wingman(&scene).vitals.hull.share(), 1.0);
}

#[test]
fn a_wingmans_hits_set_off_none_of_the_players_perks() {
    let scene = with_tiko().veteran().cleared();
    let mut scene = scene.with_perk("leech_field").with_perk("sunfire").with_perk("deep_cold");
    scene.edit(|state| state.system.layout.rocks = Vec::new().into());
    let target = scene.dummy(scene.position() + ahead(300.0));
    scene.harm(PLAYER, scene.shield().current / 2.0);
    let shield = scene.shield().current;
    scene.run_until(2.5, |_, log| log.damage_to(target) > 0.0);
    assert_eq!(scene.enemy(target).statuses.iter().count(), 1, "only the dummy's stun");
    assert_eq!(scene.shield().current, shield);
}
