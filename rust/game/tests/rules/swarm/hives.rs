//! Hives: their rounds, their stake and their power-ups.

use std::collections::BTreeSet;

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::Stat;
use suns_combat::event::FightEvent;
use suns_combat::ship::Helm;
use suns_game::command::Route;
use suns_game::game::Stake;
use suns_game::state::{HiveStage, PowerUp};
use suns_game::{Command, Event, Game, Refusal};
use suns_storage::file::Stored;
use suns_storage::replay::{Playback, Reach, Recorded, Replay, Verdict};
use suns_storage::saves::Save;

use crate::scene::*;

/// In the first tick of its first round.
fn fighting() -> Scene {
    let mut scene = Scene::with_a_hive(1).at_beacon();
    scene.order(WAKE);
    scene.run_until(5.0, |scene, _| scene.hive().stage == HiveStage::Fighting);
    scene
}

fn take(scene: &mut Scene, id: &str) -> Log {
    let (kind, position) = (CONTENT.power_ups.find(id).expect(id), scene.position());
    let power_up = PowerUp { kind, position, seconds_left: 1.0 };
    scene.edit(|state| state.system.hive.as_mut().unwrap().power_ups.push(power_up));
    scene.run(TICK)
}

#[test]
fn a_hive_is_outside_the_clear_and_wakes_only_after_it_from_its_beacon() {
    let mut scene = Scene::with_a_hive(1);
    assert_eq!(scene.check(WAKE), Err(Refusal::TooFar));
    scene.place(scene.hive().arena.centre);
    assert_eq!(scene.check(WAKE), Err(Refusal::NotCleared));
    assert_eq!([BANK, RISK].map(|choice| scene.check(choice)), [Err(Refusal::NoStake); 2]);
    assert_eq!(scene.clone().jumped(Route::STEP).level(), 11);
    scene.clear();
    scene.order(WAKE);
    assert_eq!(scene.check(WAKE), Err(Refusal::HiveWoken));
    assert_eq!(Scene::system(1, 1).check(WAKE), Err(Refusal::NoHive));
}

#[test]
fn eggs_warn_on_all_sides_and_never_overlap() {
    let mut scene = fighting();
    scene.edit(|state| state.system.hive.as_mut().unwrap().cleared = 9);
    scene.win_round();
    scene.order(RISK);
    scene.order(Command::Assist(0.0));
    let (arena, mut seen, mut sides) = (scene.hive().arena, BTreeSet::new(), BTreeSet::new());
    scene.watch(8.0, |scene| {
        let all = &scene.space().fight.creatures;
        for egg in all.iter().filter(|creature| seen.insert(creature.id)) {
            let (at, radius) = (egg.body.position, egg.body.radius);
            assert_eq!(egg.hatch_in, CONTENT.hive.warning_seconds);
            assert!(arena.gap_to(at) <= -radius);
            assert!(at.distance(scene.position()) >= CONTENT.hive.safe_distance);
            let others = all.iter().filter(|other| other.id != egg.id);
            assert!(others.map(|other| other.body.circle().gap_to(at)).all(|gap| gap >= radius));
            let bearing = at - arena.centre;
            sides.insert((bearing.x > 0.0, bearing.y > 0.0, bearing.x.abs() > bearing.y.abs()));
        }
    });
    assert!(seen.len() > 50 && sides.len() == 8, "{} eggs on {} sides", seen.len(), sides.len());
}

#[test]
fn an_egg_lies_still_and_harmless_for_its_warning() {
    let mut scene = fighting();
    let egg = scene.space().fight.creatures[0].clone();
    scene.place(egg.body.position);
    assert_eq!(scene.run(CONTENT.hive.warning_seconds - 0.1).bites(), 0);
    assert_eq!(scene.creature(egg.id).body.position, egg.body.position);
    assert!(scene.run(0.2).bites() > 0);
}

#[test]
fn a_round_ends_only_when_none_is_alive_or_queued_and_the_next_is_larger() {
    let mut scene = fighting();
    let mut sizes = Vec::new();
    for round in 1..=4 {
        let before = scene.hive().kills;
        let log = scene.win_round();
        assert_eq!(log.times(Event::HiveRoundCleared { round }), 1);
        assert_eq!((scene.hive().queued, scene.space().fight.creatures.len()), (0, 0));
        assert_eq!(scene.hive().kills - before, CONTENT.hive.rounds.creatures_in(round));
        sizes.push(scene.hive().kills - before);
        scene.run(10.0);
        assert_eq!(
            (scene.hive().stage, scene.space().fight.creatures.len()),
            (HiveStage::Choosing, 0)
        );
        scene.order(RISK);
    }
    assert!(sizes.is_sorted_by(|one, next| one < next), "{sizes:?}");
}

#[test]
fn the_wall_holds_the_ship_until_it_banks() {
    let mut scene = fighting();
    scene.win_round();
    let arena = scene.hive().arena;
    scene.edit(|state| state.system.layout.rocks = Vec::new().into());
    scene.thrust(-arena.centre.normalize());
    scene.watch(4.0, |scene| assert!(arena.gap_to(scene.position()) < 0.0));
    assert!(matches!(scene.player().helm, Helm::Manual(manual) if manual.cruise == 0.0));
    scene.order(BANK);
    scene.run(1.0);
    assert!(!arena.contains(scene.position()));
}

#[test]
fn banking_pays_the_stake_once() {
    let mut scene = fighting();
    for _ in 0..2 {
        scene.win_round();
        scene.order(RISK);
    }
    scene.win_round();
    assert_eq!((scene.state().progress.shards, scene.space().loose_items()), (0, 0));
    let stake = Stake::after(&CONTENT, 10, 3);
    let log = scene.order(BANK);
    assert_eq!(log.times(Event::HiveBanked { rounds: 3, shards: 9 }), 1);
    assert_eq!((scene.state().progress.shards, scene.space().loose_items()), (stake.shards, 2));
    assert_eq!(scene.loose_pay(), (stake.credits, 0));
    assert!([WAKE, BANK, RISK].iter().all(|choice| scene.check(*choice).is_err()));
}

#[test]
fn a_death_loses_the_stake_alone_and_never_refreshes_the_hive() {
    let mut scene = fighting();
    scene.win_round();
    scene.order(RISK);
    scene.run(3.0);
    let (gear, credits) = (scene.state().inventory.clone(), scene.credits());
    assert_eq!(scene.kill(PLAYER).times(Event::HiveLost), 1);
    let mut scene = Scene(Save::of(&scene, 0).resume(CONTENT.clone(), "save").unwrap());
    assert!(
        scene.state().inventory == gear && scene.space().cleared && !scene.space().is_fighting()
    );
    assert_eq!(
        (scene.credits(), scene.state().progress.shards, scene.space().deaths),
        (credits, 0, 0)
    );

    scene = scene.jumped(Route::STEP);
    (0..3).for_each(|_| scene.die_and_retry());
    scene.order(Command::Retreat);
    scene.place(scene.hive().arena.centre);
    assert_eq!((scene.hive().stage, scene.check(WAKE)), (HiveStage::Lost, Err(Refusal::HiveWoken)));
}

#[test]
fn a_pilot_who_falls_with_the_last_kill_has_won_the_round() {
    let mut scene = fighting();
    while scene.hive().queued > 0 {
        scene.harm_creatures();
        scene.run(TICK);
    }
    let mut one_short = scene.clone();
    one_short.kill(PLAYER);
    assert_eq!(one_short.hive().stage, HiveStage::Lost);

    scene.harm_creatures();
    let log = scene.kill(PLAYER);
    assert_eq!(log.times(Event::HiveRoundCleared { round: 1 }), 1);
    assert_eq!((scene.player().destroyed, scene.hull().current), (false, 1.0));
    scene.order(BANK);
}

#[test]
fn a_hordes_kills_set_off_a_perk_once_for_a_normals_health() {
    let mut scene = Scene::with_a_hive(1);
    scene.edit(|state| state.inventory = Default::default());
    let mut scene = scene.with_perk("detonator").at_beacon();
    scene.order(WAKE);
    scene.edit(|state| state.system.hive.as_mut().unwrap().cleared = 4);
    let blasts =
        scene.win_round().count(|event| matches!(event, Event::Fight(FightEvent::Blast { .. })));
    assert!((2..scene.hive().kills as usize / 4).contains(&blasts), "{blasts}");
}

#[test]
fn power_ups_appear_in_a_round_within_reach_and_fade() {
    let mut scene = fighting();
    scene.order(Command::Assist(0.0));
    scene.run_until(10.0, |scene, _| !scene.hive().power_ups.is_empty());
    let first = scene.hive().power_ups[0];
    assert!(first.position.distance(scene.position()) <= CONTENT.hive.power_up_distance);
    scene.win_round();
    scene.place(first.position + Vec2::X * 100.0);
    scene.edit(|state| state.player_mut().body.velocity = Vec2::ZERO);
    let log = scene.run(CONTENT.hive.power_up_lifetime);
    assert!(log.0.is_empty() && scene.hive().power_ups.is_empty());
}

#[test]
fn no_power_up_appears_while_a_hundred_wait() {
    let mut scene = fighting();
    scene.order(Command::Assist(0.0));
    scene.run_until(10.0, |scene, _| !scene.hive().power_ups.is_empty());
    let lasting =
        PowerUp { position: Vec2::ZERO, seconds_left: 100.0, ..scene.hive().power_ups[0] };
    scene.edit(|state| state.system.hive.as_mut().unwrap().power_ups = vec![lasting; 100]);
    scene.run(10.0);
    assert_eq!(scene.hive().power_ups.len(), 100);
}

#[test]
fn each_power_up_does_its_work() {
    let mut start = fighting();
    let near = start.hatch("mite", start.position() + ahead(200.0));
    start.harm(PLAYER, start.shield().capacity + start.hull().capacity * 0.8);
    let after = |id| {
        let mut scene = start.clone();
        assert_eq!(
            take(&mut scene, id).count(|event| matches!(event, Event::PowerUpTaken { .. })),
            1
        );
        scene
    };
    assert_near!(after("repair").hull().share(), start.hull().share() + 0.3);
    assert!(after("shield").shield().is_full() && after("shield").run(3.5).bites() == 0);
    assert_eq!(after("speed").player().statuses.factor(Stat::SpeedPct), 1.45);
    assert_eq!(after("surge").player().statuses.factor(Stat::FireRatePct), 2.0);
    assert!(after("shatter").space().fight.creature(near).is_none());
    assert!(after("stasis").creature(near).is_stunned());
    assert_eq!(CONTENT.power_ups.keys().count(), 6);
}

#[test]
fn a_round_saves_and_replays_exactly() {
    let mut scene = fighting().with(item("autocannon"));
    scene.0.record(Reach::System);
    scene.fire_at(Vec2::ONE * 200.0);
    scene.thrust(Vec2::X);
    scene.run(3.0);
    let bytes = Save::of(&scene, 0).to_bytes();
    let mut loaded = Scene(Save::parse("s", &bytes).unwrap().resume(CONTENT.clone(), "s").unwrap());
    for scene in [&mut scene, &mut loaded] {
        scene.run(3.0);
        scene.win_round();
        scene.order(BANK);
    }
    assert!(scene.state() == loaded.state());

    let replay = Replay::parse("r", &scene.replay().unwrap().to_bytes()).unwrap();
    let (mut game, mut playback) = Playback::begin(replay, CONTENT.clone(), "r").unwrap();
    assert_eq!(playback.finish(&mut game), Verdict::Matched);
    assert!(game.state() == scene.state());
}

#[test]
fn an_impossible_creature_or_arena_is_refused_by_name() {
    let mut state = fighting().state().clone();
    state.system.fight.creatures[0].speed = -1.0;
    state.system.fight.creatures[1].id = PLAYER;
    state.system.hive.as_mut().unwrap().arena.radius = 0.0;
    let faults = Game::from_state(CONTENT.clone(), state, "save").err().unwrap();
    let places: Vec<&str> = faults.0.iter().map(|fault| fault.place.as_str()).collect();
    assert_eq!(
        places,
        [
            "system.fight.creatures[1]",
            "system.fight.creatures[0].speed",
            "system.hive.arena.radius"
        ]
    );
}
