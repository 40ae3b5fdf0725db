//! The bot answers parts, props, the star and attacks that cover an area.

use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};
use suns_autopilot::{Attacks, Autopilot, Flight, Skill, Trial};
use suns_combat::content::Rank;
use suns_combat::ship::{Origin, Spawn, Team};
use suns_game::{Content, Game, Start};

use crate::common::{content, content_plus};

fn trial(content: &Arc<Content>, weapon: &str) -> Trial {
    let weapons = [content.weapons.find(weapon).unwrap()];
    Trial::new(&Game::new(content.clone(), Start::new(1))).armed_with(&weapons)
}

fn spawn(content: &Content, id: &str, x: f32) -> Spawn {
    Spawn::normal(content.enemies.find(id).unwrap(), 0, Vec2::X * x)
}

/// Content with an enemy `post` that never moves or turns, and has this one phase.
fn with_post(health: f32, mut phase: Value) -> Arc<Content> {
    phase["steering"] = json!("fixed");
    let post = json!({
        "id": "post", "radius": 60, "health": health, "speed": 1, "acceleration": 1,
        "turn_degrees": 0.001, "phases": [phase]
    });
    Arc::new(content_plus("enemies.json", post))
}

#[test]
fn it_flies_round_a_host_to_each_part_that_shields_it() {
    let pylon = |x| json!({ "enemy": "pylon", "at": [x, 0], "shields": true });
    let content = with_post(1.0, json!({ "parts": [pylon(80), pylon(-80)] }));
    for weapon in ["plasma", "flamer"] {
        let trial = trial(&content, weapon).against([spawn(&content, "post", 500.0)]);
        let seconds = trial.time(Autopilot::new(Skill::Typical, 1)).unwrap();
        assert!(seconds < 30.0, "{weapon}: {seconds} s");
    }
}

#[test]
fn a_bosss_time_to_kill_leaves_out_its_entrance_and_interludes() {
    let content = Arc::new(content());
    let boss = Spawn { rank: Rank::Boss, ..spawn(&content, "warden", 500.0) };
    let phases = content.enemies[boss.kind].phases.len() as f32;
    let trial = trial(&content, "plasma").unharmed().against([boss]);
    let timed = trial.clone().time(Autopilot::new(Skill::Expert, 1)).unwrap() as f32;
    let game = trial.begin().unwrap();
    let report = Flight::new(game, Autopilot::new(Skill::Expert, 1), 1).next().unwrap();
    let ([fight], [kill]) = (&report.boss_fights[..], &report.kills[..]) else {
        panic!("one boss")
    };
    let tactics = &content.tactics;
    let untouchable = tactics.entrance_seconds + tactics.interlude_seconds * (phases - 1.0);
    assert!(fight.won && !fight.fatal && kill.seconds > 1.0, "{fight:?}");
    assert!(kill.seconds < fight.seconds - untouchable + 0.1, "{kill:?} in {fight:?}");
    assert!((fight.seconds - untouchable - timed).abs() < 0.2, "{timed} s of {fight:?}");
}

#[test]
fn an_expert_gets_out_of_what_hits_a_ship_that_stands_still() {
    let ring = json!({ "use": { "nova": { "radius": 520, "hit": 1 } } });
    let wall = json!({ "fire": { "weapon": "picket_wall", "count": 7, "width": 240 } });
    let lob = json!({ "fire": { "weapon": "censer_shell" } });
    for (action, telegraph) in [(ring, "ring"), (wall, "line"), (lob, "ring")] {
        let attack = json!({
            "action": action, "within": 900, "wind_up": 1.2, "telegraph": telegraph, "rest": 2
        });
        let content = with_post(40.0, json!({ "attacks": [attack] }));
        let [expert, motionless] = [Skill::Expert, Skill::Motionless].map(|skill| {
            let mut attacks = Attacks::default();
            let trial = trial(&content, "plasma").against([spawn(&content, "post", 450.0)]);
            attacks.suffer(trial, Autopilot::new(skill, 1)).unwrap();
            let toll = attacks.tolls.values().find(|toll| toll.uses >= 8).unwrap();
            toll.landed as f32 / toll.uses as f32
        });
        assert!(expert < 0.3 && motionless > 0.8, "{action}: {expert} against {motionless}");
    }
}

#[test]
fn it_shoots_a_fuel_tank_that_stands_by_enemies_unless_it_would_be_caught_too() {
    let content = with_post(40.0, json!({}));
    let is_shot = |tank: Vec2| {
        let posts = [90.0, -90.0].map(|y| Spawn {
            position: tank + Vec2::new(150.0, y),
            ..spawn(&content, "post", 0.0)
        });
        let trial = trial(&content, "plasma").against(posts).edited(|state| {
            let tank = Spawn { position: tank, ..spawn(&content, "fuel_tank", 0.0) };
            state.system.fight.add_role(&content, Team::Neutral, Origin::Prop, tank);
        });
        let (mut game, mut pilot) = (trial.begin().unwrap(), Autopilot::new(Skill::Expert, 1));
        pilot.drive(&mut game);
        pilot.target() == Some(game.state().system.fight.ships.neutral[0].id)
    };
    assert_eq!([340.0, 200.0].map(|x| is_shot(Vec2::X * x)), [true, false]);
}

#[test]
fn it_flies_round_a_star_that_lies_in_its_way() {
    let content = Arc::new(content());
    let mut state = Game::new(content.clone(), Start::new(1)).state().clone();
    let system = &mut state.system;
    system.fight.ships.hostile.clear();
    let rim = system.fight.star(&content).unwrap().radius;
    let across = -system.layout.haven.centre.normalize() * (rim + 400.0);
    state.player_mut().body.position = across;
    let game = Game::from_state(content, state, "test").unwrap();
    let mut flight = Flight::new(game, Autopilot::new(Skill::Novice, 1), 1);
    let report = flight.next().unwrap();
    assert!(report.seconds < 30.0, "{} s", report.seconds);
    assert_eq!(flight.game().tracker().statistics.damage_taken, 0.0);
}
