//! Combinations may be very strong, but they must end. Random builds fight crowds with finite
//! numbers and bounded shots and ships, and go on from a save exactly as they would have.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec2;
use suns_autopilot::{Autopilot, Skill, Trial};
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::rotated;
use suns_combat::content::{Rank, WEAPON_SLOTS};
use suns_combat::fight::MAX_SHOTS;
use suns_combat::ship::Spawn;
use suns_game::draft::Build;
use suns_game::state::State;
use suns_game::{Command, Content, Event, Game, Start};
use suns_loot::content::{ItemKind, MAX_AMOUNT};
use suns_loot::items::Slot;
use suns_storage::file::Stored;
use suns_storage::saves::Save;

/// `BUILDS=2000` in the environment tries more.
const BUILDS: u64 = 60;
/// Before the save, and again after it.
const TICKS: u32 = 240;
/// Well below the cap, at which the fight would begin to drop shots. A crowd that shatters at once
/// comes to several thousand.
const MOST_SHOTS: usize = MAX_SHOTS / 2;
const MOST_FRIENDS: usize = 40;
const MOST_EVENTS_A_TICK: usize = MAX_SHOTS / 2;

fn any<T>(dice: &mut Dice, things: impl Iterator<Item = T>) -> Option<T> {
    let things: Vec<T> = things.collect();
    let index = dice.bits() as usize % things.len().max(1);
    things.into_iter().nth(index)
}

/// Any two weapons, a perk on every item, and 5 to 100 picks that the tiers allow.
fn outfit(content: &Content, state: &mut State, dice: &mut Dice) {
    for slot in 0..WEAPON_SLOTS {
        let drops = content.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0);
        let kind = ItemKind::Weapon(any(dice, drops).unwrap().0);
        state.inventory.get_mut(Slot::Weapon(slot)).unwrap().kind = kind;
    }
    for slot in Slot::fitted() {
        if let Some(item) = state.inventory.get_mut(slot) {
            let suitable = content.perks.iter().filter(|(_, perk)| perk.suits(item.kind));
            item.perk = any(dice, suitable).map(|(key, _)| key);
        }
    }
    state.pilot.exp = MAX_AMOUNT;
    state.pilot.talents.clear();
    for _ in 0..5 + dice.bits() % 96 {
        let build = Build::new(content, &state.pilot, &state.inventory);
        let talent = any(dice, content.talents.keys().filter(|key| build.allows(*key)));
        state.pilot.talents.extend(talent);
    }
}

fn crowded_fight(content: &Arc<Content>, seed: u64) -> Game {
    let dice = &mut Dice::new(seed, Stream::Autopilot, 1);
    let start = Start::new(seed).flying(any(dice, content.ships.keys()));
    let game = Game::new(content.clone(), start.at_level(2 + dice.bits() % 60));
    // Some crowds fall in heaps, and some last long enough for statuses to pile up.
    let health = [1.0, 30.0, 1000.0][seed as usize % 3];
    let trial = Trial::new(&game).edited(|state| {
        outfit(content, state, dice);
        state.system.fight.factors.health = health;
    });
    let place =
        |dice: &mut Dice| rotated(Vec2::X, TAU * dice.unit()) * (150.0 + 500.0 * dice.unit());
    let enemy = |_| {
        let (kind, def) = any(dice, content.enemies.iter()).unwrap();
        let rank = if def.boss { Rank::Boss } else { Rank::Elite };
        let traits = any(dice, content.traits.keys()).into_iter().filter(|_| !def.boss).collect();
        Spawn { rank, traits, ..Spawn::normal(kind, 0, place(dice)) }
    };
    let trial = trial.against((0..25).map(enemy));
    let creature = |_| (any(dice, content.creatures.keys()).unwrap(), place(dice));
    let mut game = trial.swarmed_by((0..80).map(creature)).begin().unwrap();
    // It is hurt enough for its defences to act, and seldom enough to fall.
    game.apply(Command::Assist(0.05)).unwrap();
    game
}

fn play(game: &mut Game, seed: u64) -> Vec<Event> {
    let (mut pilot, mut events) = (Autopilot::new(Skill::Expert, seed), Vec::new());
    game.take_events().for_each(drop);
    for _ in 0..TICKS {
        // After the fight it would refit, and spend the picks that are left.
        if game.state().system.is_fighting() {
            pilot.drive(game);
        }
        game.step();
        let before = events.len();
        events.extend(game.take_events());
        let fight = &game.state().system.fight;
        let counts = (fight.shots.len(), fight.ships.friendly.len(), events.len() - before);
        assert!(
            counts.0 <= MOST_SHOTS && counts.1 <= MOST_FRIENDS && counts.2 <= MOST_EVENTS_A_TICK,
            "seed {seed}: {counts:?} shots, friends and events"
        );
    }
    events
}

/// JSON has no infinity or NaN, so a state that holds one fails to load.
fn saved_and_loaded(game: &Game, seed: u64) -> Game {
    let bytes = Save::of(game, 0).to_bytes();
    let save = Save::parse("save", &bytes).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    save.resume(game.content().clone(), "save")
        .unwrap_or_else(|error| panic!("seed {seed}: {error}"))
}

#[test]
fn random_builds_stay_finite_and_bounded_and_go_on_exactly_from_a_save() {
    let mut unlimited = crate::common::content();
    unlimited.draft.families = u8::MAX;
    let contents = [crate::common::content(), unlimited].map(Arc::new);
    let builds = std::env::var("BUILDS").map_or(BUILDS, |count| count.parse().unwrap());
    let (mut saved_in_a_fight, mut most_families) = (0, 0);
    for seed in 0..builds {
        let content = &contents[seed as usize % 2];
        let mut unbroken = crowded_fight(content, seed);
        most_families = most_families.max(unbroken.state().pilot.open_families(content).len());
        play(&mut unbroken, seed);
        let mut loaded = saved_and_loaded(&unbroken, seed);
        // A load revives a ship that was destroyed.
        let has_fallen = unbroken.apply(Command::Retry).is_ok();
        saved_in_a_fight += u64::from(!has_fallen && unbroken.state().system.is_fighting());
        assert!(play(&mut loaded, seed) == play(&mut unbroken, seed), "seed {seed}: the events");
        assert!(loaded.state() == unbroken.state(), "seed {seed}: the state");
        saved_and_loaded(&unbroken, seed);
    }
    assert!(
        saved_in_a_fight > builds / 2 && most_families > 10,
        "{saved_in_a_fight}, {most_families}"
    );
}
