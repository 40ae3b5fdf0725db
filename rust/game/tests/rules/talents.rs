//! Talents that show a part of the language of grants at work, and some that combine.

use glam::Vec2;
use serde_json::json;
use suns_base::TICK;
use suns_combat::content::{Rank, Stat};
use suns_game::Command;
use suns_game::state::Loot;

use crate::perks::{HIT, break_shield, empty_energy, kill_one_at, one_shot};
use crate::scene::*;

fn gunship(talents: &[&str]) -> Scene {
    talents
        .iter()
        .fold(Scene::arena().veteran().with(item("plasma")), |scene, id| scene.with_talent(id))
}

#[test]
fn overpenetration_pierces_too() {
    let mut scene = Scene::arena().with(item("plasma")).with_talent("overpenetration");
    assert_eq!(one_shot(&mut scene, [200.0, 260.0].map(ahead)), [HIT; 2]);
}

#[test]
fn opening_salvo_pays_only_against_a_whole_hull_and_says_so() {
    let mut scene = gunship(&["opening_salvo"]);
    let target = scene.dummy(ahead(200.0));
    let log = scene.shoot_once(ahead(200.0));
    assert!(log.damage_to(target) > 1.1 * HIT && log.acts_of("opening_salvo") == 1);
    scene.harm(target, 20_000.0);
    let log = scene.shoot_once(ahead(200.0));
    assert_eq!((log.damage_to(target), log.acts_of("opening_salvo")), (HIT, 0));
}

#[test]
fn weak_points_makes_critical_hits_likelier_and_harder() {
    let mut scene = gunship(&["weak_points"; 3]);
    let target = scene.dummy(ahead(200.0));
    scene.fire_at(ahead(200.0));
    let hits = scene.run(300.0).hits_on(target);
    let critical: Vec<_> = hits.iter().filter(|hit| **hit > HIT).collect();
    assert_near!(*critical[0], HIT * (CONTENT.hits.crit_factor + 0.36));
    assert_near!(critical.len() as f32 / hits.len() as f32, 0.09, 0.025);
}

#[test]
fn giant_slayer_serves_only_against_elites_and_bosses() {
    let against = |rank| {
        let mut scene = gunship(&["giant_slayer"]);
        let target = scene.dummy(ahead(200.0));
        scene.edit_role(target, |role| role.spawn.rank = rank);
        scene.shoot_once(ahead(200.0)).damage_to(target)
    };
    assert!(against(Rank::Normal) == HIT && against(Rank::Elite) > HIT);
}

#[test]
fn acid_stacks_up_to_its_limit_and_wears_off() {
    let mut scene = gunship(&["acid_rounds"]);
    let target = scene.dummy(ahead(200.0));
    scene.fire_at(ahead(200.0));
    let hits = scene.run(5.0).hits_on(target);
    assert!(hits[..11].is_sorted_by(|a, b| a < b) && hits[0] == HIT);
    assert_near!(hits[14], HIT * 1.13);
    assert_eq!(scene.enemy(target).statuses.stacks("corroded"), 10);
    scene.fire_at(ahead(-200.0));
    scene.run(5.0);
    assert_eq!(scene.enemy(target).statuses.stacks("corroded"), 0);
}

#[test]
fn meltdown_waits_for_full_stacks_and_uses_them_up() {
    let mut scene = gunship(&["acid_rounds", "meltdown"]);
    let target = scene.dummy(ahead(200.0));
    scene.fire_at(ahead(200.0));
    let log = scene.run_until(5.0, |_, log| log.acts_of("meltdown") > 0);
    assert_eq!(
        (log.hits_on(target).len(), scene.enemy(target).statuses.stacks("corroded")),
        (11, 0)
    );
}

#[test]
fn a_reaction_that_goes_by_rank_grows_with_it() {
    let blast = |ranks| {
        let mut scene = gunship(&vec!["chain_reaction"; ranks]);
        let (bystander, victim) = (scene.dummy(ahead(600.0)), scene.dummy(ahead(500.0)));
        scene.kill(victim).damage_to(bystander)
    };
    assert!(blast(1) > 0.0);
    assert_near!(blast(3), 3.0 * blast(1));
}

#[test]
fn the_last_rank_masters_a_talent_and_counts_for_several() {
    let crit = |ranks| gunship(&vec!["weak_points"; ranks]).loadout().bonus(Stat::CritPct);
    assert_eq!([crit(5), crit(6)], [5.0 * crit(1), 10.0 * crit(1)]);
}

#[test]
fn a_reaction_to_time_waits_for_a_fight_and_then_keeps_its_pace() {
    let mut scene = gunship(&["tesla_mast"]);
    assert_eq!(scene.run(3.0).acts_of("tesla_mast"), 0);
    let target = scene.dummy(ahead(200.0));
    assert_eq!(scene.run(4.5).hits_on(target).len(), 5);
}

#[test]
fn a_reaction_to_time_without_a_cooldown_is_refused() {
    let reaction = json!({ "on": "time", "effect": { "nova": { "radius": 100, "hit": 1 } } });
    let perk = json!({ "id": "hum", "grants": { "reactions": [reaction] } });
    let faults = content_plus(&json!({ "perks": [perk] })).err().unwrap().to_string();
    assert!(faults.contains("`time` needs a `cooldown`"), "{faults}");
}

#[test]
fn a_bonus_to_a_tag_serves_what_talents_launch() {
    let mine = |talents| {
        let mut scene = gunship(talents);
        let target = scene.dummy(ahead(250.0));
        scene.run(1.4).damage_to(target)
    };
    assert!(mine(&["trapper"]) > 0.0);
    assert_near!(mine(&["trapper", "shaped_charges"]), 1.11 * mine(&["trapper"]));
    assert_near!(mine(&["trapper", "saturation"]), 2.0 * 0.7 * mine(&["trapper"]));
}

#[test]
fn talents_launch_drones_up_to_their_bays_limit() {
    let out = |talents| {
        let mut scene = gunship(talents);
        let target = scene.dummy(ahead(300.0));
        assert!(scene.run(12.0).damage_to(target) > 0.0);
        scene.space().fight.ships.friendly.len() - 1
    };
    assert_eq!([out(&["escort_wing"]), out(&["escort_wing", "hangar"])], [2, 3]);
}

#[test]
fn a_wider_area_reaches_further() {
    let reaches = |talents: &[&str]| {
        let mut scene = gunship(talents);
        let (bystander, victim) = (scene.dummy(Vec2::new(500.0, 238.0)), scene.dummy(ahead(500.0)));
        scene.kill(victim).damage_to(bystander) > 0.0
    };
    assert!(!reaches(&["chain_reaction"]) && reaches(&["chain_reaction", "wide_yield"]));
}

#[test]
fn lightning_gains_a_conditional_bonus_once_and_not_again_through_the_hit_that_it_leaps_from() {
    let leap = |talents| one_shot(&mut gunship(talents), [ahead(200.0), Vec2::new(200.0, 150.0)]);
    let (plain, boosted) = (leap(&["live_wire"]), leap(&["live_wire", "opening_salvo"]));
    assert!(boosted[0] > plain[0]);
    assert_near!(boosted[1] / plain[1], boosted[0] / plain[0]);
}

#[test]
fn a_pool_sets_off_what_waits_for_a_hit() {
    let mut scene = gunship(&["ember_wake", "acid_rounds"]);
    let target = scene.dummy(ahead(-90.0));
    scene.order(Command::Manoeuvre);
    scene.run(TICK + 1.0);
    let statuses = &scene.enemy(target).statuses;
    assert!(statuses.has("burning") && statuses.stacks("corroded") == 3);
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
fn feedback_loop_restores_shield_with_a_manoeuvre() {
    let mut scene = Scene::arena().with_talent("feedback_loop");
    break_shield(&mut scene);
    scene.order(Command::Manoeuvre);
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
    assert!(addons(gunship(&["keen_eye"; 3])) > addons(Scene::arena()) + 20);
}
