//! The bot uses each kind of weapon, and each ship's manoeuvre, as it is meant.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use serde_json::json;
use suns_autopilot::{Autopilot, Skill, Trial};
use suns_base::geometry::rotated;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Pool, Spawn};
use suns_game::{Content, Event, Game, PLAYER_SHIP, Start};

use crate::common::{content, content_plus};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(content()));

fn trial(content: &Arc<Content>, ship: &str, weapons: &[&str], enemies: &[&str]) -> Trial {
    let start = Start::new(1).flying(Some(content.ships.find(ship).expect(ship)));
    let weapons: Vec<_> = weapons.iter().map(|id| content.weapons.find(id).expect(id)).collect();
    let spawn = |(index, id): (usize, &&str)| {
        let place = rotated(Vec2::X * 600.0, index as f32);
        Spawn::normal(content.enemies.find(id).expect(id), 0, place)
    };
    let trial = Trial::new(&Game::new(content.clone(), start)).armed_with(&weapons);
    trial.against(enemies.iter().enumerate().map(spawn))
}

/// Plays a minute against enemies that never die. `watch` sees each tick's events with the state
/// from before them.
fn watch(trial: Trial, skill: Skill, see: impl FnMut(&Game, &[FightEvent])) {
    watch_pilot(trial, Autopilot::new(skill, 1), see);
}

fn watch_pilot(trial: Trial, mut pilot: Autopilot, mut watch: impl FnMut(&Game, &[FightEvent])) {
    let lasting = trial.edited(|state| {
        for enemy in &mut state.system.fight.ships.hostile {
            enemy.vitals.hull = Pool::full(1e6);
        }
    });
    let mut game = lasting.begin().unwrap();
    for _ in 0..3600 {
        let before = game.clone();
        pilot.drive(&mut game);
        game.step();
        let of_fight = |event| if let Event::Fight(event) = event { Some(event) } else { None };
        watch(&before, &game.take_events().filter_map(of_fight).collect::<Vec<_>>());
    }
}

fn duel(weapons: &[&str], enemy: &str, see: impl FnMut(&Game, &[FightEvent])) {
    watch(trial(&CONTENT, "wayfarer", weapons, &[enemy]).unharmed(), Skill::Typical, see);
}

fn gap(game: &Game) -> f32 {
    game.state().system.fight.ships.hostile[0].body.circle().gap_to(game.player().body.position)
}

fn has_fired(events: &[FightEvent]) -> bool {
    events.iter().any(|event| matches!(event, FightEvent::Fired { ship: PLAYER_SHIP, .. }))
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

#[test]
fn the_novice_wins_with_any_weapon_alone_against_any_kind_of_enemy() {
    for weapon in CONTENT.weapons.values().filter(|weapon| weapon.drop_weight > 0.0) {
        for enemy in CONTENT.enemies.values().filter(|enemy| enemy.appears(1000, false)) {
            let trial = trial(&CONTENT, "wayfarer", &[weapon.id.as_str()], &[enemy.id.as_str()]);
            let seconds = trial.unharmed().time(Autopilot::new(Skill::Novice, 1)).unwrap();
            assert!(seconds < 60.0, "{} against {}: {seconds} s", weapon.id, enemy.id);
        }
    }
}

#[test]
fn it_releases_a_charge_when_it_is_full() {
    let mut shots = Vec::new();
    duel(&["rail"], "turret", |game, events| {
        shots.extend(has_fired(events).then_some(game.player().guns[0]));
    });
    let hold = CONTENT.weapons[CONTENT.weapons.find("rail").unwrap()].charge.unwrap().hold;
    let timely = shots.iter().filter(|gun| gun.charge == 1.0 && gun.held_full < hold / 2.0).count();
    assert!(timely >= 20 && timely * 10 >= shots.len() * 9, "{timely} of {}", shots.len());
}

#[test]
fn its_lobs_come_down_on_the_target() {
    let mut misses = Vec::new();
    duel(&["mortar"], "missile_boat", |game, events| {
        let target = game.state().system.fight.ships.hostile[0].body.position;
        for event in events {
            if let FightEvent::Blast { area, hostile: false, .. } = event {
                misses.push(area.centre.distance(target) / area.radius);
            }
        }
    });
    assert!(misses.len() >= 20 && median(misses.clone()) < 0.6, "{misses:?}");
}

#[test]
fn it_closes_in_with_blades_and_a_cone() {
    let [blades, scatter, plasma, laser] = ["blades", "scatter", "plasma", "laser"].map(|weapon| {
        let mut gaps = Vec::new();
        duel(&[weapon], "sniper", |game, _| gaps.push(gap(game)));
        median(gaps)
    });
    assert!(blades < 130.0 && scatter < 180.0, "{blades}, {scatter}");
    assert!(scatter < plasma && plasma < laser, "{scatter}, {plasma}, {laser}");
}

#[test]
fn most_of_its_mines_meet_a_pursuer() {
    let (mut laid, mut met) = (0, 0);
    duel(&["mine_rack"], "rusher", |_, events| {
        laid += usize::from(has_fired(events));
        let burst = |event: &&FightEvent| matches!(event, FightEvent::Blast { hostile: false, .. });
        met += events.iter().filter(burst).count();
    });
    assert!(laid >= 30 && met * 3 >= laid * 2, "{met} of {laid}");
}

#[test]
fn it_keeps_its_drones_out_and_launches_no_more_than_that_takes() {
    let (mut out, mut launches, mut bay) = (Vec::new(), 0.0, None);
    duel(&["drone_bay"], "healer", |game, events| {
        out.push(game.state().system.fight.ships.friendly.len() as f32 - 1.0);
        launches += f32::from(has_fired(events));
        bay = game.loadout().guns[0];
    });
    assert_eq!(median(out), f32::from(bay.unwrap().drones));
    assert!(launches < 0.9 * 60.0 * bay.unwrap().rate, "{launches}");
}

#[test]
fn it_leads_for_the_other_gun_once_a_beam_has_latched() {
    let [latching, plain] = ["tether", "laser"].map(|beam| {
        let mut leads = Vec::new();
        duel(&[beam, "plasma"], "strafer", |game, _| {
            let (ship, enemy) = (game.player(), game.state().system.fight.ships.hostile[0].body);
            let ahead = ship.body.position + ship.controls.aim - enemy.position;
            if ship.guns[0].beam.is_some() && enemy.velocity.length() > 50.0 {
                leads.push(ahead.dot(enemy.velocity) / enemy.velocity.length_squared());
            }
        });
        median(leads)
    });
    assert!(latching > 1.4 * plain, "{latching} s against {plain} s");
}

const SQUAD: [&str; 4] = ["strafer", "rusher", "turret", "missile_boat"];

#[test]
fn every_ship_manoeuvres_and_the_expert_more_than_the_novice() {
    for ship in CONTENT.ships.ids() {
        let [expert, novice] = [Skill::Expert, Skill::Novice].map(|skill| {
            let trial = trial(&CONTENT, ship.as_str(), &["plasma", "drone_bay"], &SQUAD);
            let mut made = 0;
            for seed in 1..=3 {
                watch_pilot(trial.clone().unharmed(), Autopilot::new(skill, seed), |_, events| {
                    let is_one =
                        |event: &&FightEvent| matches!(event, FightEvent::Manoeuvred { .. });
                    made += events.iter().filter(is_one).count();
                });
            }
            made
        });
        assert!(expert > novice && novice > 0, "{ship}: {expert} against {novice}");
    }
}

#[test]
fn a_parry_is_timed_to_the_shots() {
    let stance = json!({ "reflecting": { "radius": 40, "hit": 1 } });
    let parry = json!({ "boost": { "name": "reflecting", "seconds": 0.4, "stance": stance } });
    let manoeuvre = json!({ "cooldown": 1, "effects": [parry] });
    let slow = json!({ "bonuses": { "speed_pct": -90 } });
    let ship =
        json!({ "id": "duellist", "look": "player", "manoeuvre": manoeuvre, "grants": slow });
    let content = Arc::new(content_plus("ships.json", ship));
    let (mut made, mut met, mut is_open) = (0, 0, false);
    let trial = trial(&content, "duellist", &["laser"], &["missile_boat"]).unharmed();
    watch(trial, Skill::Expert, |_, events| {
        for event in events {
            match event {
                FightEvent::Manoeuvred { .. } => (made, is_open) = (made + 1, true),
                FightEvent::ShotStopped { guarded: true, .. } if is_open => {
                    (met, is_open) = (met + 1, false);
                }
                _ => {}
            }
        }
    });
    assert!(made >= 8 && met * 4 >= made * 3, "{met} of {made}");
}

#[test]
fn a_ram_is_aimed() {
    let (mut made, mut met, mut is_open) = (0, 0, false);
    let trial = trial(&CONTENT, "ox", &["laser"], &["carrier"]).unharmed();
    watch(trial, Skill::Typical, |game, events| {
        if events.iter().any(|event| matches!(event, FightEvent::Manoeuvred { .. })) {
            (made, is_open) = (made + 1, true);
        } else if is_open && game.state().system.enemies().any(|it| it.statuses.has("touched")) {
            (met, is_open) = (met + 1, false);
        }
    });
    assert!(made >= 8 && met * 2 >= made, "{met} of {made}");
}
