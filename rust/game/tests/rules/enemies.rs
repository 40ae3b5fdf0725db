//! How each role fights, and what all enemies have in common.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::Purpose;
use suns_combat::content::{Action, Rank, Steering, Telegraph};
use suns_combat::event::FightEvent;
use suns_combat::fight::Shot;
use suns_combat::ship::{AttackStep, Origin, ShipId, Status};
use suns_game::{Command, Event};

use crate::scene::*;

/// A ship that nothing of level 1 can sink, and one enemy within waking distance.
pub fn duel(kind: &str, distance: f32) -> (Scene, ShipId) {
    let mut scene = Scene::arena().veteran();
    let boss = CONTENT.enemies[CONTENT.enemies.find(kind).unwrap()].boss;
    let enemy = scene.spawn(kind, if boss { Rank::Boss } else { Rank::Normal }, ahead(distance));
    (scene, enemy)
}

fn first_shot(scene: &mut Scene) -> Shot {
    scene.run_until(10.0, |scene, _| !scene.space().fight.shots.is_empty());
    scene.space().fight.shots[0]
}

pub fn drones(scene: &Scene) -> Vec<ShipId> {
    let launched = scene
        .space()
        .enemies()
        .filter(|enemy| matches!(enemy.origin, Origin::LaunchedBy(_)) && enemy.mount().is_none());
    launched.map(|enemy| enemy.id).collect()
}

#[test]
fn health_follows_the_level_and_the_rank() {
    for (level, rank) in [(1, Rank::Normal), (100, Rank::Elite), (1000, Rank::Boss)] {
        let mut scene = Scene::arena_at(level);
        let id = scene.spawn("strafer", rank, ahead(2000.0));
        let kind = &CONTENT.enemies[role(scene.enemy(id)).spawn.kind];
        let health =
            CONTENT.threat.health.at(level) * CONTENT.threat.ranks.of(rank).health * kind.health;
        assert_near!(scene.harm(id, FATAL).damage_to(id), health);
    }
}

#[test]
fn every_kind_hurts_a_ship_that_stands_still() {
    for (kind, _) in CONTENT.enemies.iter().filter(|(_, kind)| kind.purpose == Purpose::Fighter) {
        let (mut scene, _) = duel(kind.id(), 550.0);
        assert!(scene.run(30.0).damage_to(PLAYER) > 0.0, "{kind:?}");
    }
}

#[test]
fn an_enemy_wakes_at_600_px() {
    let (mut scene, near) = duel("turret", 595.0);
    let far = scene.spawn("turret", Rank::Normal, ahead(-605.0));
    scene.run(5.0);
    assert_eq!([near, far].map(|id| scene.enemy(id).awake), [true, false]);
}

#[test]
fn a_hit_wakes_the_whole_cluster_and_no_other() {
    let mut scene = Scene::system(4, 50);
    let (victim, cluster) = (
        scene.space().fight.ships.hostile[0].id,
        role(&scene.space().fight.ships.hostile[0]).spawn.cluster,
    );
    scene.harm(victim, 1.0);
    assert!(
        scene.space().enemies().all(|enemy| enemy.awake == (role(enemy).spawn.cluster == cluster))
    );
}

#[test]
fn the_last_enemy_finds_the_player_from_anywhere() {
    for seed in 0..40 {
        let mut scene = Scene::system(seed, 1 + 25 * seed as u32);
        scene.edit(|state| (state.inventory, state.pilot.talents) = Default::default());
        scene.order(Command::Assist(0.0));
        scene.gather();
        let ships: Vec<ShipId> = scene.space().enemies().map(|enemy| enemy.id).collect();
        let can_fly = |id: &&ShipId| {
            role(scene.enemy(**id)).current_phase(&CONTENT).steering != Steering::Fixed
        };
        let last = *ships.iter().filter(can_fly).cycle().nth(seed as usize).unwrap();
        for ship in ships.into_iter().filter(|ship| *ship != last) {
            scene.harm(ship, FATAL);
        }
        scene.harm_creatures();
        // A hazard may destroy it on its way.
        scene.run_until(60.0, |scene, _| scene.space().cleared || scene.distance_to(last) < 800.0);
    }
}

#[test]
fn a_strafer_circles_and_a_sniper_keeps_its_distance() {
    for kind in ["strafer", "sniper", "missile_boat"] {
        let (mut scene, id) = duel(kind, 100.0);
        let (Steering::Orbit(distance) | Steering::StandOff(distance)) =
            role(scene.enemy(id)).current_phase(&CONTENT).steering
        else {
            panic!("{kind} keeps no distance");
        };
        scene.run(20.0);
        assert_near!(scene.distance_to(id), distance, 70.0);
        assert!(
            kind != "strafer"
                || scene.enemy(id).controls.thrust.perp_dot(scene.enemy(id).body.heading).abs()
                    > 0.8
        );
    }
}

#[test]
fn a_turret_stands_still_while_it_can_see_the_player() {
    let (mut scene, turret) = duel("turret", 500.0);
    scene.run(2.0);
    let post = scene.enemy(turret).body.position;
    assert!(scene.run(10.0).shots_by(turret) > 10);
    assert_eq!(scene.enemy(turret).body.position, post);
}

#[test]
fn a_rushers_charge_hits_once_and_a_sidestep_avoids_it() {
    let (mut scene, rusher) = duel("rusher", 500.0);
    let charging = |scene: &Scene| {
        let enemy = scene.enemy(rusher);
        matches!(
            (role(enemy).routine.stage, role(enemy).attack(&CONTENT).action),
            (AttackStep::Strike { .. }, Action::Charge { .. })
        )
    };
    scene.run_until(15.0, |scene, _| charging(scene));
    scene.edit(|state| state.system.fight.shots.clear());
    let mut dodging = scene.clone();
    dodging.place(scene.position() + role(scene.enemy(rusher)).routine.aim.perp() * 60.0);
    let hits = [scene, dodging]
        .map(|mut scene| scene.run_until(2.0, |scene, _| !charging(scene)).hits_on(PLAYER).len());
    assert_eq!(hits, [1, 0]);
}

#[test]
fn a_sniper_shows_a_line_and_fixes_its_aim_in_time_to_be_dodged() {
    let (mut scene, sniper) = duel("sniper", 480.0);
    let warning = |scene: &Scene| scene.enemy(sniper).warning(&CONTENT);
    let locks_at = CONTENT.threat.instincts.aim_locks_at;
    let log = scene.run_until(5.0, |scene, _| {
        warning(scene).is_some_and(|warning| warning.progress > locks_at)
    });
    assert_eq!(log.count(|event| matches!(event, Event::Fight(FightEvent::WindUp { .. }))), 1);
    assert_eq!(warning(&scene).unwrap().shape, Some(Telegraph::Line));
    assert_eq!(scene.clone().run(1.5).hits_on(PLAYER).len(), 1);

    let shown = role(scene.enemy(sniper)).routine.aim;
    scene.thrust(Vec2::Y);
    assert!(first_shot(&mut scene).course().abs_diff_eq(shown, 1e-4));
    assert_eq!(scene.run(1.0).damage_to(PLAYER), 0.0);
}

#[test]
fn enemies_lead_a_moving_target() {
    let (mut scene, _) = duel("turret", 400.0);
    scene.thrust(Vec2::Y * 0.4);
    let shot = first_shot(&mut scene);
    let lead = shot.course().angle_to(scene.position() - shot.origin);
    assert!(lead > 0.1, "{lead}");
}

#[test]
fn a_missile_boats_seekers_turn_towards_the_player() {
    let (mut scene, _) = duel("missile_boat", 450.0);
    let off_course = |shot: Shot| shot.course().angle_to(-shot.position).abs();
    let at_launch = off_course(first_shot(&mut scene));
    scene.run(0.5);
    assert!(off_course(scene.space().fight.shots[0]) < at_launch - 0.1);
}

#[test]
fn a_mine_comes_to_rest_and_hurts_on_contact() {
    let (mut scene, layer) = duel("mine_layer", 550.0);
    first_shot(&mut scene);
    scene.kill(layer);
    scene.place(ahead(-1000.0));
    scene.run(8.0);
    let mine = scene.space().fight.shots[0];
    assert!(mine.velocity.length() < 1.0);
    scene.place(mine.position);
    assert_near!(scene.run(TICK).damage_to(PLAYER), mine.damage);
}

#[test]
fn a_shield_bearer_blocks_shots_from_the_front_except_while_it_attacks() {
    let hurt = |heading: Vec2, stage: AttackStep| {
        let (scene, bearer) = duel("shield_bearer", 300.0);
        let mut scene = scene.with(item("laser"));
        scene.edit_enemy(bearer, |enemy| {
            (enemy.awake, enemy.body.heading) = (true, heading);
            enemy.role_mut().unwrap().routine.stage = stage;
        });
        scene.fire_at(ahead(300.0));
        scene.run(TICK).damage_to(bearer)
    };
    let (rest, wind_up) = (AttackStep::Rest { left: 5.0 }, AttackStep::WindUp { elapsed: 0.0 });
    assert_eq!(
        [hurt(Vec2::NEG_X, rest), hurt(Vec2::X, rest), hurt(Vec2::NEG_X, wind_up)],
        [0.0, 7.5, 7.5]
    );
}

#[test]
fn a_healer_shelters_behind_an_ally_and_mends_it_but_never_another_healer() {
    let (mut scene, healer) = duel("healer", 400.0);
    let twin = scene.spawn("healer", Rank::Normal, ahead(550.0));
    let ally = scene.spawn("turret", Rank::Normal, Vec2::new(450.0, 100.0));
    for id in [twin, ally] {
        scene.edit_enemy(id, |enemy| enemy.vitals.hull.current = 1.0);
    }
    scene.run(20.0);
    assert!(
        scene.enemy(ally).vitals.hull.is_full()
            && scene.distance_to(healer) > scene.distance_to(ally)
    );
    assert_eq!(scene.enemy(twin).vitals.hull.current, 1.0);
}

#[test]
fn ships_that_shelter_and_ships_that_cover_never_back_out_of_the_fight_together() {
    for pair in [["healer", "shield_bearer"], ["relay", "pavise"], ["healer", "relay"]] {
        let (mut scene, first) = duel(pair[0], 500.0);
        let second = scene.spawn(pair[1], Rank::Normal, ahead(400.0));
        scene.watch(20.0, |scene| {
            assert!([first, second].iter().all(|id| scene.distance_to(*id) < 700.0), "{pair:?}");
        });
    }
}

#[test]
fn a_healer_runs_out_of_supplies() {
    let (mut scene, healer) = duel("healer", 400.0);
    let boss = scene.spawn("warden", Rank::Boss, Vec2::new(450.0, 200.0));
    scene.edit_enemy(boss, |enemy| {
        enemy.vitals.hull.current = 1.0;
        enemy.statuses.add(Status::stun(1e4));
    });
    let Action::Heal { share, seconds, reserve } =
        role(scene.enemy(healer)).attack(&CONTENT).action
    else {
        panic!("a healer heals");
    };
    scene.run(90.0);
    let given = (scene.enemy(boss).vitals.hull.current - 1.0) / CONTENT.threat.health.at(1);
    assert!((reserve..reserve + share * seconds + 0.01).contains(&given), "{given}");
}

#[test]
fn a_carrier_launches_nothing_past_a_thousand_ships() {
    let (mut scene, _) = duel("carrier", 500.0);
    for place in scene.space().enemies().count()..999 {
        scene.spawn("strafer", Rank::Normal, ahead(-3000.0 - place as f32));
    }
    scene.run_until(10.0, |scene, _| !drones(scene).is_empty());
    assert_eq!(scene.space().enemies().count(), 1000);
}

#[test]
fn a_carriers_drones_are_bounded_pay_nothing_and_die_with_it() {
    let (mut scene, carrier) = duel("carrier", 500.0);
    let Action::Launch { limit, .. } = role(scene.enemy(carrier)).attack(&CONTENT).action else {
        panic!("a carrier launches");
    };
    scene.run(60.0);
    assert_eq!((drones(&scene).len(), scene.space().enemies_left()), (limit.into(), 2));
    scene.kill(drones(&scene)[0]);
    assert_eq!((scene.space().pickups.len(), scene.state().progress.record.kills), (0, 0));
    scene.kill(carrier);
    assert_eq!((drones(&scene), scene.loose_pay()), (vec![], (5, 10)));
}

#[test]
fn a_cloaker_hides_between_attacks_and_shows_itself_before_it_fires() {
    let (mut scene, cloaker) = duel("cloaker", 400.0);
    for _ in 0..3 {
        scene.run_until(10.0, |scene, _| !scene.enemy(cloaker).is_visible());
        scene.run_until(10.0, |_, log| log.shots_by(cloaker) > 0);
        assert_eq!(scene.enemy(cloaker).cloak, 0.0);
    }
}

#[test]
fn an_enemy_works_its_way_round_a_rock_and_never_enters_it() {
    for kind in ["strafer", "rusher", "sniper", "turret", "missile_boat", "shield_bearer"] {
        let (scene, id) = duel(kind, 500.0);
        let mut scene = scene.with_rock(ahead(250.0), 75.0);
        let log = scene.watch(15.0, |scene| {
            assert!(scene.enemy(id).body.circle().gap_to(ahead(250.0)) > 74.9)
        });
        assert!(log.damage_to(PLAYER) > 0.0, "{kind}");
    }
}

#[test]
fn ships_that_start_on_one_spot_make_room_for_each_other() {
    let mut scene = Scene::arena().veteran();
    let ships = [(); 4].map(|()| scene.spawn("sniper", Rank::Normal, ahead(500.0)));
    scene.run(10.0);
    for (index, one) in ships.iter().map(|id| scene.enemy(*id).body).enumerate() {
        assert!(
            ships[..index].iter().all(|other| scene
                .enemy(*other)
                .body
                .circle()
                .gap_to(one.position)
                > one.radius)
        );
    }
}
