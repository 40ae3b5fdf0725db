//! What sets one system apart: hazards, finds, modifiers, and the chosen difficulty.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::HazardDef;
use suns_combat::fight::Hazard;
use suns_combat::ship::{Culprit, Origin};
use suns_game::{Command, Event, Game, Refusal, Start};
use suns_systems::layout::{Find, FindState};

use crate::scene::*;

/// A hazard at the start of its cycle, with the ship well inside its reach.
fn in_hazard(id: &str) -> (Scene, &'static HazardDef) {
    let kind = CONTENT.hazards.find(id).unwrap();
    let mut scene = Scene::arena().veteran().embattled();
    let hazard = Hazard { kind, position: ahead(-40.0), heading: Vec2::X, clock: 0.0, core: 0.0 };
    scene.edit(|state| state.system.fight.hazards.push(hazard));
    (scene, &CONTENT.hazards[kind])
}

fn at_find(id: &str) -> Scene {
    let kind = CONTENT.finds.find(id).unwrap();
    let mut scene = Scene::arena().veteran();
    let find = Find { kind, position: Vec2::ZERO, state: FindState::Waiting { progress: 0.0 } };
    scene.edit(|state| state.system.finds.push(find));
    scene
}

#[test]
fn a_dust_cloud_slows_the_ship() {
    let (mut scene, cloud) = in_hazard("dust_cloud");
    scene.thrust(Vec2::NEG_X);
    scene.run(1.0);
    assert_near!(
        scene.player().body.velocity.length(),
        scene.loadout().speed * (1.0 - cloud.slow),
        2.0
    );
}

#[test]
fn a_minefield_hurts_is_laid_again_after_a_death_and_goes_with_the_clear() {
    let mut scene = Scene::system(1, 12);
    let (mines, mine) = (scene.space().fight.shots.len(), scene.space().fight.shots[0]);
    scene.place(mine.position);
    assert!(scene.run(TICK).damage_to(PLAYER) > 0.0);
    assert!(matches!(scene.culprit(), Some(Culprit::Hazard(kind)) if kind.id() == "minefield"));
    scene.die_and_retry();
    assert_eq!(scene.space().fight.shots.len(), mines);
    scene.clear();
    assert!(scene.space().fight.shots.iter().all(|shot| !shot.owner.team.is_enemy()));
}

#[test]
fn an_ion_storm_drains_a_full_shield_and_the_energy() {
    let (mut scene, storm) = in_hazard("ion_storm");
    scene.edit(|state| {
        state.player_mut().vitals.shield.quiet_for = 60.0;
        state.player_mut().vitals.energy.charge.current /= 2.0;
    });
    scene.run(2.0);
    assert_near!(scene.shield().share(), 1.0 - 2.0 * storm.drain, 0.01);
    assert_near!(
        scene.energy().share(),
        0.5 + 2.0 * (CONTENT.ship.energy_regen - storm.drain),
        0.01
    );
    assert!(scene.hull().is_full());
}

#[test]
fn a_gravity_well_pulls_but_thrust_escapes_it() {
    let (mut scene, well) = in_hazard("gravity_well");
    scene.run(0.25);
    assert!(scene.position().x < -10.0);
    scene.thrust(Vec2::Y);
    scene.run(5.0);
    assert!(scene.position().y > well.radius);
}

#[test]
fn a_hazard_that_hurts_warns_first_and_is_named_as_the_culprit() {
    for id in ["solar_flare", "meteor_fall", "pulsar_beam", "rift"] {
        let (mut scene, kind) = in_hazard(id);
        let cycle = kind.cycle.unwrap();
        assert_eq!(scene.run(cycle.idle + cycle.warning - 0.1).damage_to(PLAYER), 0.0);
        assert!(cycle.warning >= 1.0 && scene.space().fight.hazards[0].warning(&CONTENT) > 0.85);
        assert!(scene.run(0.2).damage_to(PLAYER) > 0.0, "{id}");
        assert_eq!(scene.culprit(), CONTENT.hazards.find(id).map(Culprit::Hazard));
    }
}

#[test]
fn hazards_fall_quiet_once_the_system_is_clear() {
    for id in CONTENT.hazards.keys() {
        let (mut scene, _) = in_hazard(id.id());
        scene.clear();
        scene.edit(|state| state.player_mut().body.velocity = Vec2::ZERO);
        let position = scene.position();
        assert_eq!(scene.run(30.0).damage_to(PLAYER), 0.0);
        assert!(scene.position() == position && scene.shield().is_full());
    }
}

#[test]
fn a_cache_and_a_wreck_open_after_a_wait_and_only_once() {
    for id in ["cache", "wreck"] {
        let (mut scene, kind) = (at_find(id), &CONTENT.finds[CONTENT.finds.find(id).unwrap()]);
        let opened = Event::FindOpened { at: Vec2::ZERO };
        assert_eq!(
            [kind.seconds - 0.1, 5.0].map(|seconds| scene.run(seconds).times(opened)),
            [0, 1]
        );
        assert_near!(scene.credits() as f32, 25.0 * kind.credits, 0.5);
        assert_eq!(scene.state().inventory.items().count(), kind.items.len());
        scene.die_and_retry();
        scene.place(Vec2::ZERO);
        assert_eq!(scene.run(10.0).times(opened), 0);
    }
}

#[test]
fn a_distress_call_pays_once_its_unpaid_ambush_is_beaten() {
    let mut scene = at_find("distress_call");
    assert_eq!(scene.run(10.0).times(Event::Ambush), 1);
    assert_eq!((scene.space().enemies_left(), scene.space().pickups.len()), (1, 0));
    let ambush = scene.space().enemies().filter(|enemy| enemy.origin == Origin::Ambush(0));
    for ship in ambush.map(|enemy| enemy.id).collect::<Vec<_>>() {
        scene.kill(ship);
    }
    assert_eq!((scene.loose_pay().1, scene.space().loose_items()), (0, 1));
}

#[test]
fn each_modifier_turns_up_and_changes_the_ship_and_its_enemies_as_it_says() {
    for (key, modifier) in CONTENT.modifiers.iter() {
        let seed = (0..1000).find(|seed| CONTENT.modifiers_at(*seed, 80) == [key]).unwrap();
        let scene = Scene::system(seed, 80);
        let mut plain = scene.clone();
        plain.edit(|state| {
            state.system.layout.modifiers.clear();
            state.system.fight.factors = CONTENT.draft.enemies_at(80);
        });
        plain.die_and_retry();
        for (stat, value) in &modifier.grants.bonuses {
            assert_near!(scene.loadout().bonus(*stat) - plain.loadout().bonus(*stat), *value);
        }
        let (enemy, usual) =
            (&scene.space().fight.ships.hostile[0], &plain.space().fight.ships.hostile[0]);
        assert_near!(
            enemy.vitals.hull.capacity / usual.vitals.hull.capacity,
            modifier.enemies.health
        );
        assert_near!(role(enemy).power / role(usual).power, modifier.enemies.damage);
        assert_near!(role(enemy).speed / role(usual).speed, modifier.enemies.speed);
    }
}

#[test]
fn a_difficulty_scales_the_enemies_of_later_systems_too() {
    let second_system = |id| {
        let start = Start::new(1).on(CONTENT.difficulties.find(id));
        let scene =
            Scene(Game::new(CONTENT.clone(), start)).jumped(suns_game::command::Route::STEP);
        let enemy = &scene.space().fight.ships.hostile[0];
        (enemy.vitals.hull.capacity, role(enemy).power)
    };
    let [easy, usual, hard] = ["explorer", "pilot", "ace"].map(second_system);
    assert!(easy.0 < usual.0 && usual.0 < hard.0);
    assert!(easy.1 < usual.1 && usual.1 < hard.1);
}

#[test]
fn the_damage_assist_scales_what_the_player_takes() {
    let mut scene = Scene::arena();
    scene.order(Command::Assist(0.25));
    assert_eq!(scene.harm(PLAYER, 40.0).damage_to(PLAYER), 10.0);
    assert_eq!(
        [1.5, -0.1, f32::NAN].map(|share| scene.check(Command::Assist(share))),
        [Err(Refusal::OutOfRange); 3]
    );
}
