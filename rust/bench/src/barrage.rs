//! A field of shots flying through 40 fighting ships, staged as an ordinary save. Shots pierce and
//! ships are too tough to die, so both counts hold for as long as it is timed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::Vec2;
use serde::Serialize;
use suns_base::TICK;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::fight::Shot;
use suns_combat::ship::{Origin, Pool, Shield, Spawn};
use suns_game::state::State;
use suns_game::{Content, Event, Game, PLAYER_SHIP, Start};

const SEED: u64 = 1;
const SHIPS: usize = 40;
const TICKS: usize = 120;
const RUNS: usize = 9;
/// The roles that keep moving, and that neither stop shots nor launch more ships.
const ROLES: [&str; 4] = ["strafer", "rusher", "sniper", "missile_boat"];
const WEAPON: &str = "plasma";
/// Round the player. Ships stay near the middle, where the shots do not thin out within `TICKS`.
const FIELD_RADIUS: f32 = 2200.0;
const FLEET_RADIUS: f32 = 700.0;
const TOUGHNESS: f32 = 1e6;

pub struct Barrage {
    pub game: Game,
}

/// The same shots and the same ships' paths, for the baselines to play without the simulation.
#[derive(Serialize)]
pub struct Plan {
    ticks: usize,
    centre: Vec2,
    shot_radius: f32,
    /// Position and velocity.
    shots: Vec<[Vec2; 2]>,
    ships: Vec<Track>,
    /// How many times the simulation's shots hit a ship.
    hits: usize,
}

#[derive(Serialize)]
struct Track {
    radius: f32,
    /// One for each tick.
    positions: Vec<Vec2>,
}

impl Barrage {
    pub fn stage(content: &Arc<Content>, shots: usize) -> Result<Self> {
        let mut state = Game::new(Arc::clone(content), Start::new(SEED)).state().clone();
        let mut dice = Dice::new(SEED, Stream::Layout, 0);
        state.player_mut().body.position = state.system.layout.haven.centre / 2.0;
        add_ships(content, &mut state, &mut dice)?;
        add_shots(content, &mut state, &mut dice, shots)?;
        Ok(Self { game: Game::from_state(Arc::clone(content), state, "the barrage")? })
    }

    /// The mean time of `Game::step` alone, in the median of a few runs.
    pub fn step_ms(&self) -> f64 {
        let run = |_| {
            let mut game = self.game.clone();
            let started = Instant::now();
            for _ in 0..TICKS {
                game.step();
                game.take_events().for_each(drop);
            }
            started.elapsed()
        };
        let mut runs: [Duration; RUNS] = std::array::from_fn(run);
        runs.sort();
        runs[RUNS / 2].as_secs_f64() * 1000.0 / TICKS as f64
    }

    /// Plays it through, and fails if a shot or a ship is lost on the way.
    pub fn plan(&self) -> Result<Plan> {
        let mut game = self.game.clone();
        let start = self.game.state();
        let track = |radius| Track { radius, positions: Vec::new() };
        let mut plan = Plan {
            ticks: TICKS,
            centre: start.player().body.position,
            shot_radius: game.content().weapons[start.system.fight.shots[0].weapon].girth(),
            shots: start
                .system
                .fight
                .shots
                .iter()
                .map(|shot| [shot.position, shot.velocity])
                .collect(),
            ships: start.system.enemies().map(|enemy| track(enemy.body.radius)).collect(),
            hits: 0,
        };
        for _ in 0..TICKS {
            game.step();
            let on_enemy = |event: &Event| matches!(event, Event::Fight(FightEvent::Hit { ship, .. }) if *ship != PLAYER_SHIP);
            plan.hits += game.take_events().filter(on_enemy).count();
            for (track, enemy) in plan.ships.iter_mut().zip(game.state().system.enemies()) {
                track.positions.push(enemy.body.position);
            }
        }
        let system = &game.state().system;
        let live = system.fight.shots.iter().filter(|shot| !shot.is_hostile()).count();
        ensure!(live == plan.shots.len(), "only {live} shots lasted");
        ensure!(system.enemies().count() == SHIPS, "{} ships are left", system.enemies().count());
        Ok(plan)
    }
}

fn add_ships(content: &Content, state: &mut State, dice: &mut Dice) -> Result<()> {
    state.system.fight.ships.hostile.clear();
    for (index, role) in ROLES.iter().cycle().take(SHIPS).enumerate() {
        let kind = content.enemies.find(role).with_context(|| format!("there is no {role}"))?;
        let position = state.player().body.position + dice.in_disc(FLEET_RADIUS);
        let spawn = Spawn { kind, rank: Rank::Normal, cluster: index, position, traits: vec![] };
        let enemy = state.system.fight.add_enemy(content, Origin::Layout(0), spawn);
        (enemy.vitals.hull, enemy.vitals.shield) = (Pool::full(TOUGHNESS), Shield::full(0.0));
        enemy.awake = true;
        enemy.role_mut().context("an enemy has a role")?.power = 1.0 / TOUGHNESS;
    }
    Ok(())
}

fn add_shots(content: &Content, state: &mut State, dice: &mut Dice, count: usize) -> Result<()> {
    let weapon = content.weapons.find(WEAPON).with_context(|| format!("there is no {WEAPON}"))?;
    let seconds = 2.0 * TICKS as f32 * TICK;
    let field = Circle::new(state.player().body.position, FIELD_RADIUS);
    while state.system.fight.shots.len() < count {
        let from = field.centre + dice.in_disc(field.radius);
        let shot =
            Shot::new(content, weapon, state.player().as_owner(None), from, dice.direction(), 1.0);
        // Rocks stay, and cost their look-up, but no shot is aimed at one.
        let (path, girth) = (shot.velocity * seconds / 2.0, content.weapons[weapon].girth() + 1.0);
        if state.system.layout.rocks.cast(from, path, girth).is_none() {
            state.system.fight.launch(Shot { seconds_left: seconds, pierce: u8::MAX, ..shot });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shot_and_ship_lasts_and_they_do_collide() {
        let plan = Barrage::stage(&crate::shipped_content(), 1000).unwrap().plan().unwrap();
        assert_eq!((plan.shots.len(), plan.ships.len()), (1000, SHIPS));
        assert!(plan.hits > TICKS);
        assert!(plan.ships.iter().all(|ship| ship.positions[0] != ship.positions[TICKS - 1]));
    }
}
