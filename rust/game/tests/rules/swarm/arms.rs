//! Every weapon, ability, perk and hazard against the Swarm.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::StatusDef;
use suns_combat::event::FightEvent;
use suns_combat::fight::{Hazard, Nest};
use suns_combat::ship::{Pool, Status};
use suns_game::{Command, Event};
use suns_loot::content::Function;
use suns_loot::items::Item;

use crate::scene::*;

const USE: Command = Command::Activate(0);
/// One average plasma bolt at level 1.
const BOLT: f32 = 15.0;

fn with_perk(id: &str) -> Scene {
    Scene::arena().with(item("plasma")).with_perk(id).veteran()
}

/// What one bolt at the first of these places takes from the creature at each.
fn toll<const N: usize>(mut scene: Scene, places: [Vec2; N]) -> [f32; N] {
    let ids = places.map(|place| scene.carrion(place));
    scene.shoot_once(places[0]);
    ids.map(|id| scene.lost_by(id))
}

#[test]
fn every_weapon_hurts_a_creature_and_no_egg() {
    for (key, weapon) in CONTENT.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0) {
        let (mut scene, place) =
            (Scene::arena().with(item(key.id())).veteran(), ahead(weapon.range.min(200.0)));
        let egg = scene.hatch_as("hulk", ahead(55.0), |egg| egg.hatch_in = 60.0);
        let target = scene.carrion(place);
        scene.fire_at(place);
        scene.run(3.0);
        assert!(scene.lost_by(target) > 0.0 && scene.lost_by(egg) == 0.0, "{key:?}");
    }
}

#[test]
fn a_plain_shot_hurts_only_the_first_creature_in_its_way() {
    for key in ["plasma", "laser", "missile", "gatling", "autocannon"]
        .map(|id| CONTENT.weapons.find(id).unwrap())
    {
        let weapon = &CONTENT.weapons[key];
        let mut scene = Scene::arena().with(item(key.id())).veteran();
        let egg = scene.hatch_as("hulk", ahead(100.0), |egg| egg.hatch_in = 60.0);
        let [first, behind] = [200.0, 380.0].map(|distance| scene.carrion(ahead(distance)));
        scene.shoot_once(ahead(200.0));
        assert_near!(scene.lost_by(first), 7.5 * weapon.hit * weapon.hull_factor, 0.01);
        assert_eq!([egg, behind].map(|id| scene.lost_by(id)), [0.0; 2], "{key:?}");
    }
}

#[test]
fn a_missile_homes_on_a_creature_and_blasts_those_beside_it() {
    let mut scene = Scene::arena().with(item("missile")).veteran();
    let [struck, beside] = [400.0, 470.0].map(|y| scene.carrion(Vec2::new(300.0, y)));
    scene.shoot_once(ahead(900.0));
    assert_near!(scene.lost_by(struck), 57.5, 0.01);
    assert_near!(scene.lost_by(beside), 57.5 / 2.0, 0.01);
}

#[test]
fn the_laser_ramps_up_on_a_creature() {
    let mut scene = Scene::arena().with(item("laser")).veteran();
    scene.carrion(ahead(500.0));
    scene.fire_at(ahead(500.0));
    scene.run(1.2);
    assert_eq!(scene.player().guns[0].heat, 1.0);
}

#[test]
fn every_ability_is_tried_below() {
    let active =
        CONTENT.modules.iter().filter(|(_, kind)| matches!(kind.function, Function::Active(_)));
    let ids: Vec<&str> = active.map(|(_, kind)| kind.id.as_str()).collect();
    assert_eq!(ids, ["afterburner", "emp_blast", "emergency_barrier", "repair_drone", "overclock"]);
}

#[test]
fn the_afterburner_ploughs_through_creatures_unbitten() {
    let bites = |dashes: bool| {
        let mut scene = Scene::arena().with(item("afterburner")).veteran();
        for (kind, distance) in [("mite", 60.0), ("hulk", 140.0), ("gnawer", 240.0)] {
            scene.hatch(kind, Vec2::new(distance, 8.0));
        }
        scene.thrust(Vec2::X);
        dashes.then(|| scene.order(USE));
        (scene.run(0.4).bites(), scene.position().x > 380.0)
    };
    assert_eq!(bites(true), (0, true));
    assert!(bites(false).0 > 0);
}

#[test]
fn the_emp_stuns_the_creatures_in_reach_for_its_time() {
    let mut scene = Scene::arena().with(Item { roll: 0.0, ..item("emp_blast") }).veteran();
    scene.hatch("mite", ahead(32.0));
    let [near, far] = [290.0, 2000.0].map(|distance| scene.hatch("gnawer", ahead(distance)));
    scene.order(USE);
    assert_eq!(scene.run(1.9).bites(), 0);
    assert_eq!(scene.creature(near).body.position, ahead(290.0));
    assert!(scene.creature(far).body.position.x < 1800.0);
    assert_eq!(scene.run(0.2).bites(), 1);
}

#[test]
fn the_barrier_holds_off_what_is_ahead_but_not_what_is_behind() {
    let bites_from = |place: Vec2| {
        let mut scene = Scene::arena().with(item("emergency_barrier")).veteran();
        scene.hatch("gnawer", place);
        scene.order(USE);
        [2.9, 1.5].map(|seconds| scene.run(seconds).bites() > 0)
    };
    assert_eq!(bites_from(ahead(120.0)), [false, true]);
    assert_eq!(bites_from(ahead(-120.0)), [true, true]);
}

#[test]
fn the_repair_drone_mends_what_was_bitten() {
    let mut scene = Scene::arena().with(Item { roll: 0.0, ..item("repair_drone") });
    scene.hatch("hulk", ahead(60.0));
    scene.run_until(20.0, |scene, _| scene.hull().share() < 0.7);
    let before = scene.hull().share();
    scene.order(USE);
    assert_near!(scene.hull().share(), before + 0.25);
}

#[test]
fn overclock_kills_creatures_sooner() {
    let [plain, overclocked] = [false, true].map(|overclocks| {
        let mut scene = Scene::arena().with(item("plasma")).with(item("overclock")).veteran();
        let id = scene.carrion(ahead(150.0));
        overclocks.then(|| scene.order(USE));
        scene.fire_at(ahead(150.0));
        scene.run(4.0);
        scene.lost_by(id)
    });
    assert_near!(overclocked / plain, 1.5, 0.1);
}

#[test]
fn perks_carry_a_hit_on_to_other_creatures() {
    let (rules, line) = (&CONTENT.hits, [160.0, 215.0, 270.0, 325.0].map(ahead));
    let aside = [ahead(160.0), Vec2::new(160.0, 200.0)];
    let rounded = |losses: &[f32]| {
        losses.iter().map(|loss| (loss / BOLT * 100.0).round()).collect::<Vec<_>>()
    };
    let mut centred = with_perk("lance_tip");
    centred.place(Vec2::Y * 8.0);
    assert_eq!(rounded(&toll(centred, line)), [100.0, 100.0, 100.0, 0.0]);
    assert_eq!(rounded(&toll(with_perk("storm_coil"), aside)), [100.0, rules.chain_share * 100.0]);
    assert_eq!(
        rounded(&toll(with_perk("mirror_rounds"), aside)),
        [100.0, rules.ricochet_share * 100.0]
    );
    assert!(toll(with_perk("shatter_rounds"), [line[0], line[1]])[1] > 0.0);
    assert!(toll(with_perk("trident"), [ahead(70.0)])[0] > BOLT);
}

#[test]
fn perks_strengthen_a_hit_on_a_creature() {
    assert_near!(toll(with_perk("sunfire"), [ahead(200.0)])[0], BOLT * 1.15, 0.05);
    assert_near!(toll(with_perk("knife_fighter"), [ahead(200.0)])[0], BOLT * 1.2, 0.05);
    assert_near!(toll(with_perk("glass_heart"), [ahead(200.0)])[0], BOLT * 1.32, 0.05);

    let mut scene = with_perk("headsman");
    let id = scene.carrion(ahead(200.0));
    scene.harm(id, 9000.0);
    scene.shoot_once(ahead(200.0));
    assert_near!(scene.lost_by(id), 9000.0 + BOLT * 1.6, 0.05);

    let mut scene = with_perk("bloodhound");
    let id = scene.carrion(Vec2::new(300.0, 60.0));
    scene.shoot_once(ahead(300.0));
    assert!(scene.lost_by(id) > 0.0);
}

#[test]
fn a_chill_slows_a_creature() {
    let mut scene = with_perk("deep_cold");
    let id = scene.carrion(ahead(100.0));
    scene.fire_at(ahead(100.0));
    scene.run_until(1.0, |scene, _| scene.creature(id).statuses.has(StatusDef::CHILLED));
    let chill = *scene.creature(id).statuses.get(StatusDef::CHILLED).unwrap();
    let [warm, chilled] = [0.0, 10.0].map(|seconds_left| {
        let mut scene = with_perk("deep_cold");
        let id = scene.hatch_as("mite", ahead(3000.0), |one| {
            one.statuses.add(Status { seconds_left, ..chill })
        });
        scene.run(2.0);
        scene.creature(id).body.velocity.length()
    });
    assert_near!(chilled / warm, 0.6, 0.01);
}

#[test]
fn one_kills_blast_sets_off_the_next_in_the_same_tick() {
    let mut scene = with_perk("detonator");
    // Each of a brood counts as a kill, however small it is.
    let ids = [(0, 3000.0), (1, 2800.0), (2, 3200.0), (3, 2600.0)].map(|(place, distance)| {
        let nest = Nest { place, cluster: 1, position: ahead(distance) };
        scene.hatch_as("mite", nest.position, |mite| mite.nest = Some(nest))
    });
    let log = scene.kill(ids[0]);
    assert_eq!(
        log.count(|event| matches!(event, Event::Fight(FightEvent::CreatureKilled { .. }))),
        4
    );
}

#[test]
fn every_hazard_acts_on_a_creature_that_hunts() {
    for (kind, rules) in CONTENT.hazards.iter().filter(|(_, rules)| rules.mines.is_none()) {
        let [free, caught] = [false, true].map(|present| {
            let mut scene = Scene::arena().veteran();
            let clock = rules.cycle.map_or(0.0, |cycle| cycle.idle + cycle.warning - TICK / 2.0);
            let hazard =
                Hazard { kind, position: ahead(2000.0), heading: Vec2::X, clock, core: 50.0 };
            scene.edit(|state| state.system.fight.hazards.extend(present.then_some(hazard)));
            let id = scene.hatch_as("hulk", ahead(2040.0), |one| one.health = Pool::full(1e3));
            scene.run(0.3);
            (scene.creature(id).body.position, scene.lost_by(id))
        });
        assert_eq!(caught.0 != free.0, rules.slow > 0.0 || rules.pull != 0.0, "{kind:?}");
        assert_eq!(caught.1 > free.1, rules.damage > 0.0 || rules.drain > 0.0, "{kind:?}");
    }
}

#[test]
fn a_creature_sets_off_a_minefields_mine() {
    let mut scene = Scene::system(1, 12);
    let (mines, mine) = (scene.space().fight.shots.len(), scene.space().fight.shots[0]);
    let id = scene.carrion(mine.position);
    scene.run(TICK);
    assert_eq!(scene.space().fight.shots.len(), mines - 1);
    let fight = &scene.space().fight;
    let seconds = mine.damage / fight.normal_damage(&CONTENT) / CONTENT.tactics.mishap_seconds;
    assert_near!(scene.lost_by(id), seconds * fight.normal_health(&CONTENT));
}
