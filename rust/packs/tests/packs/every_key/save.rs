//! Drives a game from outside: by its save as JSON, and by commands as a replay spells them.

use std::sync::Arc;

use serde_json::{Value, json};
use suns_base::TICKS_PER_SECOND;
use suns_game::{Command, Content, Event, Game, Start};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

/// Places in a saved state.
pub const PLAYER: &str = "/system/fight/ships/friendly/0";
pub const ENEMIES: &str = "/system/fight/ships/hostile";

const FATAL: f64 = 1e9;

/// The state of a game, as its save has it.
pub fn saved(game: &Game) -> Value {
    serde_json::to_value(Save::of(game, 0)).unwrap()["state"].take()
}

pub fn player(state: &Value) -> &Value {
    state.pointer(PLAYER).unwrap()
}

pub fn player_mut(state: &mut Value) -> &mut Value {
    state.pointer_mut(PLAYER).unwrap()
}

pub fn enemies(state: &Value) -> &[Value] {
    list(state.pointer(ENEMIES).unwrap())
}

pub fn edited(game: &Game, change: impl FnOnce(&mut Value)) -> Game {
    let mut save = serde_json::to_value(Save::of(game, 0)).unwrap();
    change(&mut save["state"]);
    let save = Save::parse("save", save.to_string().as_bytes()).unwrap();
    save.open(game.content().clone(), "save").unwrap().game
}

pub fn begin(content: &Arc<Content>, level: u32) -> Game {
    Game::new(content.clone(), Start::new(1).at_level(level))
}

pub fn command(order: Value) -> Command {
    serde_json::from_value(order).unwrap()
}

pub fn harm(ship: &Value, damage: f64) -> Command {
    command(json!({ "harm": { "ship": ship, "damage": damage } }))
}

pub fn destroy(ship: &Value) -> Command {
    harm(ship, FATAL)
}

pub fn run(game: &mut Game, seconds: f64) -> Vec<Event> {
    (0..(seconds * f64::from(TICKS_PER_SECOND)) as u32).for_each(|_| game.step());
    game.take_events().collect()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().expect("the save has a number here")
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("the save has a list here")
}

/// With the ship at the point that the save has at `place`.
pub fn moved(game: &Game, place: &str) -> Game {
    edited(game, |state| {
        player_mut(state)["body"]["position"] = state.pointer(place).expect(place).clone();
    })
}

pub fn destroy_enemies(game: &mut Game) {
    let system = &game.state().system;
    let ships = system.enemies().map(|enemy| enemy.id);
    let ships: Vec<_> =
        ships.chain(system.fight.creatures.iter().map(|creature| creature.id)).collect();
    for ship in ships {
        game.apply(destroy(&json!(ship))).ok();
    }
}

/// Destroys whatever comes, until that event.
#[track_caller]
pub fn fight_until(game: &mut Game, wanted: fn(&Event) -> bool) {
    let happens = (0..600).any(|_| {
        destroy_enemies(game);
        run(game, 0.1).iter().any(wanted)
    });
    assert!(happens, "it did not happen within a minute of play");
}

pub fn cleared(content: &Arc<Content>, level: u32) -> Game {
    let mut game = begin(content, level);
    fight_until(&mut game, |event| matches!(event, Event::SystemCleared));
    game
}

pub fn win_round(game: &mut Game) {
    fight_until(game, |event| matches!(event, Event::HiveRoundCleared { .. }));
}
