//! The Swarm: how creatures steer and bite, and how packs join a system.

mod arms;
mod autocannon;
mod hives;
mod survival;

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::EnemyFactors;
use suns_combat::fight::Creature;
use suns_combat::ship::Culprit;
use suns_game::Command;

use crate::scene::*;

/// From the smallest to the largest.
const SIZES: [&str; 3] = ["mite", "gnawer", "hulk"];

fn gap(one: &Creature, other: &Creature) -> f32 {
    one.body.circle().gap_to(other.body.position) - other.body.radius
}

/// Holds the ship still, so that no shove breaks the contact.
fn pinned(scene: &mut Scene, seconds: f32) -> Log {
    let ticks = (0..(seconds / TICK).round() as u32).flat_map(|_| {
        scene.edit(|state| state.player_mut().body.velocity = Vec2::ZERO);
        scene.run(TICK).0
    });
    Log(ticks.collect())
}

fn touching(kind: &str) -> Vec2 {
    ahead(CONTENT.ship.radius + creature_kind(kind).radius)
}

fn with_a_pack() -> Scene {
    let mut scenes = (1..100).map(|seed| Scene::system(seed, 8));
    scenes.find(|scene| !scene.space().fight.creatures.is_empty()).unwrap()
}

#[test]
fn seeking_is_a_force_that_closes_the_gap_to_the_wanted_velocity() {
    let (mut scene, kind) = (Scene::arena(), creature_kind("gnawer"));
    let drift = Vec2::Y * 100.0;
    let id = scene.hatch_as("gnawer", ahead(2000.0), |creature| creature.body.velocity = drift);
    scene.run(TICK);
    let expected = drift + (Vec2::NEG_X * kind.speed - drift) * kind.agility * TICK;
    assert_near!(scene.creature(id).body.velocity.distance(expected), 0.0, 0.02);
    scene.run(3.0);
    assert!(scene.creature(id).body.velocity.normalize().x < -0.99);
}

#[test]
fn separation_is_added_to_seeking() {
    let velocity_with = |neighbour: Option<Vec2>| {
        let mut scene = Scene::arena();
        let id = scene.hatch("mite", ahead(900.0));
        neighbour.map(|offset| scene.hatch("mite", ahead(900.0) + offset));
        scene.run(TICK);
        scene.creature(id).body.velocity
    };
    let reach = 2.0 * creature_kind("mite").radius + CONTENT.swarm.elbow_room;
    let (alone, crowded) = (velocity_with(None), velocity_with(Some(Vec2::Y * reach / 2.0)));
    assert_near!(crowded.x, alone.x);
    assert_near!(crowded.y, -CONTENT.swarm.separation / 2.0 * TICK);
    assert_eq!(velocity_with(Some(Vec2::Y * (reach + 1.0))), alone);
}

#[test]
fn creatures_on_one_point_still_separate() {
    for kinds in [&["mite", "mite"][..], &["hulk", "hulk"], &["mite", "hulk"], &["gnawer"; 5]] {
        let mut scene = Scene::arena();
        kinds.iter().for_each(|kind| _ = scene.hatch(kind, ahead(3000.0)));
        scene.run(1.5);
        let all = &scene.space().fight.creatures;
        for (index, one) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|other| gap(one, other) > 0.0), "{kinds:?}");
        }
    }
}

#[test]
fn a_crowd_round_the_ship_is_not_crushed_into_itself() {
    let mut scene = Scene::arena();
    scene.order(Command::Assist(0.0));
    scene.edit(|state| {
        for number in 0..300 {
            let at = Vec2::from_angle(number as f32 * 2.4) * (100.0 + number as f32);
            let kind = CONTENT.creatures.find("mite").unwrap();
            state
                .system
                .fight
                .add_creature(
                    &CONTENT,
                    kind,
                    at,
                    state.system.layout.start,
                    EnemyFactors::default(),
                )
                .hunted_for = 60.0;
        }
    });
    scene.run(4.0);
    let all = &scene.space().fight.creatures;
    let tightest =
        |(index, one)| all[..index].iter().map(|other| gap(one, other)).fold(0.0, f32::min);
    let overlap = -all.iter().enumerate().map(tightest).sum::<f32>() / all.len() as f32;
    assert!(overlap < 2.0, "they overlap by {overlap} px on average");
}

#[test]
fn bigger_is_slower_tougher_and_hits_and_shoves_harder() {
    let measured = SIZES.map(|kind| {
        let mut scene = Scene::arena().veteran();
        let runner = scene.hatch(kind, ahead(5000.0));
        scene.run(2.0);
        scene.hatch(kind, touching(kind));
        let bite = scene.run(TICK).damage_to(PLAYER);
        let Creature { body, health, .. } = scene.creature(runner);
        let shove = -scene.player().body.velocity.x;
        assert_near!(shove, creature_kind(kind).shove);
        [body.radius, -body.velocity.length(), health.capacity, bite, shove]
    });
    for pair in measured.windows(2) {
        assert!(pair[0].iter().zip(pair[1]).all(|(less, more)| *less < more), "{measured:?}");
    }
}

#[test]
fn contact_deals_its_damage_a_second_and_nothing_short_of_it() {
    for kind in SIZES {
        let mut scene = Scene::arena().veteran();
        let id = scene.hatch(kind, touching(kind) + ahead(60.0));
        assert_eq!(scene.run(0.2).bites(), 0);
        scene.run_until(3.0, |_, log| log.bites() == 1);
        let a_second = CONTENT.threat.damage.at(1) * creature_kind(kind).damage;
        assert_near!(pinned(&mut scene, 2.0 + 2.0 * TICK).damage_to(PLAYER), 2.0 * a_second);
        assert_eq!(scene.culprit(), Some(Culprit::Creature(scene.creature(id).kind)));
    }
}

#[test]
fn hunger_lets_the_smallest_outrun_the_ship() {
    let mut scene = Scene::arena().veteran();
    scene.hatch("mite", ahead(-150.0));
    scene.thrust(Vec2::X);
    assert_eq!(scene.run(3.0).bites(), 0);
    scene.run_until(30.0, |_, log| log.bites() > 0);
}

#[test]
fn a_creature_finds_its_way_round_a_rock() {
    for kind in SIZES {
        let mut scene = Scene::arena().veteran().with_rock(ahead(200.0), 90.0);
        scene.hatch(kind, ahead(400.0));
        scene.run_until(10.0, |_, log| log.bites() > 0);
    }
}

#[test]
fn a_pack_sleeps_until_its_cluster_is_hit_and_wakes_it_in_turn() {
    let mut scene = with_a_pack();
    scene.run(5.0);
    let first = scene.space().fight.creatures[0].clone();
    let nest = first.nest.unwrap();
    assert!(!scene.space().is_fighting() && first.body.position.distance(nest.position) < 100.0);
    let mate = scene.space().enemies().find(|ship| role(ship).spawn.cluster == nest.cluster);
    let mate = mate.unwrap().id;
    for victim in [mate, first.id] {
        let mut scene = scene.clone();
        scene.harm(victim, 1.0);
        assert!(
            scene.enemy(mate).awake && scene.space().fight.creatures.iter().all(|one| one.awake)
        );
    }
}

#[test]
fn a_packs_creature_bars_the_clear_pays_as_a_normal_and_returns_after_a_death() {
    let mut scene = with_a_pack();
    let pack = scene.space().fight.creatures.len();
    scene.harm_creatures();
    scene.run(TICK);
    let pay = CONTENT.economy.credits_for(&CONTENT, 8, suns_combat::content::Rank::Normal) as f32;
    let bonus = suns_base::factor(scene.loadout().bonus(suns_combat::content::Stat::CreditsPct));
    assert_near!(scene.loose_pay().0 as f32, pack as f32 * (pay * bonus).round());

    scene.die_and_retry();
    for ship in scene.space().fight.ships.hostile.clone() {
        scene.kill(ship.id);
    }
    assert_eq!((scene.space().cleared, scene.space().enemies_left()), (false, pack));
    scene.clear();
    assert!(scene.space().cleared);
}
