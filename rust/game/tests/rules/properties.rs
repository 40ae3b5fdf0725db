//! What holds whatever the player does.

use std::collections::BTreeSet;

use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use suns_base::{Level, TICK};
use suns_combat::ship::Controls;
use suns_game::command::Route;
use suns_game::state::State;
use suns_game::{Command, Game};
use suns_loot::items::{Item, Slot};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use crate::scene::*;

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// Each of the 27 slots, and one past the end of each row.
fn slot() -> impl Strategy<Value = Slot> {
    prop_oneof![1 => (0..3usize).prop_map(Slot::Weapon), 2 => (0..6usize).prop_map(Slot::Module), 3 => (0..21usize).prop_map(Slot::Cargo)]
}

fn refit_or_trade() -> impl Strategy<Value = Command> {
    prop_oneof![
        8 => (slot(), slot()).prop_map(|(from, to)| Command::Move { from, to }),
        6 => (0..40u64, proptest::option::of(slot())).prop_map(|(serial, to)| Command::Buy { serial, to }),
        2 => slot().prop_map(Command::Sell),
        1 => slot().prop_map(Command::Scrap),
        1 => (slot(), any::<bool>()).prop_map(|(slot, locked)| Command::Lock { slot, locked }),
        1 => (slot(), 0..6usize).prop_map(|(slot, addon)| Command::Reroll { slot, addon }),
        1 => (slot(), 0..6usize).prop_map(|(slot, addon)| Command::OfferAddon { slot, addon }),
        1 => (slot(), any::<bool>()).prop_map(|(slot, take)| Command::SettleAddon { slot, take }),
        1 => (slot(), slot()).prop_map(|(from, to)| Command::MovePerk { from, to }),
        2 => prop::sample::select(vec![Command::Sort, Command::SellJunk, Command::Respec, Command::Dock, Command::Retry, Command::Retreat, Command::Jump(Route::STEP)]),
    ]
}

fn flying() -> impl Strategy<Value = Command> {
    let number = || prop_oneof![20 => -500.0..500.0f32, 1 => prop::sample::select(vec![0.0, f32::MAX, f32::MIN_POSITIVE, f32::NAN, f32::INFINITY])];
    let vector = move || (number(), number()).prop_map(Vec2::from);
    prop_oneof![
        5 => (vector(), vector(), any::<[bool; 2]>()).prop_map(|(thrust, aim, fire)| Command::Steer(Controls { thrust, aim, fire })),
        2 => (0..6usize).prop_map(Command::Activate),
        1 => Just(Command::Retry),
    ]
}

fn level() -> impl Strategy<Value = Level> {
    prop_oneof![1..100u32, 100..1100u32]
}

/// A ship with perks, among the first cluster of a system.
fn in_the_thick(seed: u64, level: Level) -> Scene {
    let mut scene = Scene::system(seed, level);
    scene.edit(|state| {
        let mut perks = CONTENT.perks.keys().cycle().skip(seed as usize % 100).step_by(3);
        for slot in Slot::fitted() {
            if let Some(item) = state.inventory.take(slot) {
                state.inventory.fit(&CONTENT, Item { perk: perks.next(), ..item }, slot).unwrap();
            }
        }
        state.player_mut().body.position = state.system.fight.ships.hostile[0].body.position;
    });
    scene
}

/// Gives each command, refused or not, and plays a quarter of a second after it.
fn play(scene: &mut Scene, commands: &[Command]) -> Log {
    let turn = |command: &Command| {
        scene.0.apply(*command).ok();
        scene.run(15.0 * TICK).0
    };
    Log(commands.iter().flat_map(turn).collect())
}

/// The serials of the items on board and in the shop, in order.
fn serials(state: &State) -> Vec<u64> {
    let shop = &state.system.shop;
    let aboard = state.inventory.items().map(|(_, item)| item);
    let items =
        aboard.chain(shop.stock.iter().flatten()).chain(shop.sold.iter().map(|sold| &sold.item));
    let mut serials: Vec<u64> = items.map(|item| item.serial).collect();
    serials.sort_unstable();
    serials
}

fn shopper(seed: u64, cargo: usize) -> Scene {
    let mut scene = Scene::system(seed, 30);
    for (index, id) in
        (0..cargo).zip(["laser", "emp_blast", "hull", "overclock"].into_iter().cycle())
    {
        scene.stow(item_at(id, 1 + 3 * index as Level), 1);
    }
    scene.docked()
}

#[test]
fn a_move_between_any_two_slots_keeps_every_item_and_fits_nothing_wrong() {
    for scene in [shopper(1, 10), shopper(1, 20)] {
        for (from, to) in Slot::all().flat_map(|from| Slot::all().map(move |to| (from, to))) {
            let mut game = scene.0.clone();
            if game.apply(Command::Move { from, to }).is_ok() {
                assert_eq!((game.item(to), game.item(from)), (scene.item(from), scene.item(to)));
            }
            assert_eq!(serials(game.state()), serials(scene.state()));
            assert!(
                game.state()
                    .inventory
                    .fitted()
                    .all(|(slot, item)| matches!(slot, Slot::Weapon(_)) == item.is_weapon())
            );
        }
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn no_item_is_made_or_lost_and_a_refused_command_changes_nothing(
        seed in 0..1000u64,
        cargo in 0..=20usize,
        commands in prop::collection::vec(refit_or_trade(), 60),
    ) {
        let mut game = shopper(seed, cargo).0;
        for command in commands {
            let before = game.clone();
            let outcome = game.apply(command);
            let events = game.take_events().count();
            prop_assert_eq!(outcome, before.check(command));
            let mut expected = serials(before.state());
            if outcome.is_err() {
                prop_assert!(game.state() == before.state() && game.loadout() == before.loadout() && events == 0);
            } else if let Command::Scrap(slot) = command {
                expected.retain(|serial| *serial != before.item(slot).unwrap().serial);
            }
            // The Natives forget the oldest sale once their shelf is full.
            if game.state().system.shop.sold.len() < CONTENT.economy.buy_back_size.into() {
                prop_assert_eq!(serials(game.state()), expected);
            }
            prop_assert!(game.state().inventory.items().any(|(_, item)| item.is_weapon()));
        }
        prop_assert!(Game::from_state(CONTENT.clone(), game.state().clone(), "game").is_ok());
    }

    /// JSON has no infinity or NaN, so a state that holds one fails to load here.
    #[test]
    fn a_game_saved_in_mid_fight_is_finite_and_goes_on_exactly_as_an_unbroken_one(
        seed in any::<u64>(),
        level in level(),
        before in prop::collection::vec(prop_oneof![5 => flying(), 1 => refit_or_trade()], 0..60),
        after in prop::collection::vec(flying(), 20),
    ) {
        let mut unbroken = in_the_thick(seed, level);
        play(&mut unbroken, &before);
        let bytes = Save::of(&unbroken, 0).to_bytes();
        let mut loaded = Scene(Save::parse("save", &bytes).unwrap().resume(CONTENT.clone(), "save").unwrap());
        for scene in [&mut unbroken, &mut loaded] {
            scene.0.apply(Command::Retry).ok();
            scene.0.take_events().for_each(drop);
        }
        prop_assert_eq!(play(&mut loaded, &after).0, play(&mut unbroken, &after).0);
        prop_assert!(loaded.state() == unbroken.state());
    }
}

#[test]
fn equal_seeds_and_commands_give_equal_games_and_different_ones_do_not() {
    let outcome = |seed, thrust| {
        let mut scene = in_the_thick(seed, 120);
        play(&mut scene, &[Command::Steer(Controls { thrust, aim: Vec2::X, fire: [true; 2] }); 20]);
        serde_json::to_string(&scene.space().fight.ships).unwrap()
    };
    let outcomes =
        [outcome(1, Vec2::X), outcome(1, Vec2::X), outcome(2, Vec2::X), outcome(1, Vec2::Y)];
    assert_eq!(outcomes[0], outcomes[1]);
    assert_eq!(BTreeSet::from(outcomes).len(), 3);
}
