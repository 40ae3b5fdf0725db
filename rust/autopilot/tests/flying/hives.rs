//! The bot in Hives and in Survival.

use std::sync::Arc;

use suns_autopilot::{Autopilot, Bout, Flight, Skill};
use suns_game::state::{HiveStage, Mode};
use suns_game::{Content, Game, Start};
use suns_storage::replay::{Ledger, Playback, Reach, Recorded, Verdict};

use crate::common;

fn content() -> Arc<Content> {
    Arc::new(common::content())
}

fn systems_with_a_hive() -> impl Iterator<Item = Game> {
    let content = content();
    let games =
        (1..).map(move |seed| Game::new(content.clone(), Start::new(seed).at_level(10).seasoned()));
    games.filter(|game| game.state().system.hive.is_some())
}

/// With no talent, no pick to make, and creatures that answer no build.
fn without_a_build(game: Game) -> Game {
    let mut state = game.state().clone();
    state.pilot.talents.clear();
    state.pilot.deck.banished = game.content().talents.ids().collect();
    state.system.fight.factors = Default::default();
    Game::from_state(game.content().clone(), state, "plain").unwrap()
}

fn typical(game: &Game) -> Autopilot {
    Autopilot::new(Skill::Typical, game.state().seed)
}

#[test]
fn it_leaves_a_hive_alone_unless_told_to_play_and_bank_it() {
    let game = systems_with_a_hive().next().unwrap();
    for (rounds, stage, shards) in [(0, HiveStage::Dormant, 0), (2, HiveStage::Banked, 5)] {
        let mut flight = Flight::new(game.clone(), typical(&game).braving_hives(rounds), 10);
        assert!(flight.next().unwrap().cleared);
        let state = flight.game().state();
        let hive = state.refuge.as_ref().unwrap().hive.as_ref().unwrap();
        assert_eq!((hive.stage, hive.cleared, state.progress.shards), (stage, rounds, shards));
    }
}

#[test]
fn a_banked_hive_replays_with_every_item_accounted_for() {
    let mut game = systems_with_a_hive().next().unwrap();
    game.record(Reach::Run);
    let pilot = typical(&game).braving_hives(2);
    let mut flight = Flight::new(game, pilot, 10);
    assert!(flight.next().unwrap().cleared);

    let replay = flight.take_replays().remove(0);
    let (mut game, mut playback) = Playback::begin(replay, content(), "replay").unwrap();
    assert_eq!(Ledger::audit(&mut playback, &mut game), Ok(Verdict::Matched));
    assert_eq!(game.state().progress.shards, 5);
}

/// The laps are of every width, and flown with the same aim and abilities as the bot that wins.
#[test]
fn flying_backwards_in_a_circle_loses_a_hive_that_dodging_wins() {
    const ROUNDS: u32 = 5;
    let mut won_by_dodging = 0;
    for game in systems_with_a_hive().take(6).map(without_a_build) {
        let laps = Bout::play(game.clone(), typical(&game).flying_laps(), ROUNDS).unwrap();
        assert!(laps.lost, "seed {}: {laps:?}", game.state().seed);
        won_by_dodging +=
            u32::from(!Bout::play(game.clone(), typical(&game), ROUNDS).unwrap().lost);
    }
    assert!(won_by_dodging >= 4, "{won_by_dodging} of 6");
}

#[test]
fn with_a_build_dodging_still_lasts_longer_than_laps() {
    // With this talent the bot flies at the creatures, and does not dodge them.
    let rams = |game: &Game| game.state().pilot.talents.iter().any(|key| key.id() == "ram_prow");
    for game in systems_with_a_hive().filter(|game| !rams(game)).take(6) {
        let rounds = |pilot| Bout::play(game.clone(), pilot, 20).unwrap().rounds;
        let (laps, dodging) = (rounds(typical(&game).flying_laps()), rounds(typical(&game)));
        assert!(laps < dodging, "seed {}: {laps} against {dodging}", game.state().seed);
    }
}

#[test]
fn with_any_kit_it_lasts_the_first_rounds_of_survival_and_drafts_and_shops_between_them() {
    let content = content();
    for kit in content.survival_kits() {
        let mut game =
            Game::new(content.clone(), Start::new(1).in_mode(Mode::Survival).with_kit(kit));
        let (mut pilot, first_level) = (typical(&game), game.level());
        while game.state().system.hive.as_ref().unwrap().cleared < 3 || game.player().docked {
            pilot.drive(&mut game);
            game.step();
            assert!(
                !game.player().destroyed && game.state().progress.record.seconds() < 300.0,
                "{kit:?}"
            );
        }
        assert_eq!(game.picks_waiting(), 0);
        assert!(
            game.state().inventory.fitted().any(|(_, item)| item.level > first_level),
            "{kit:?}"
        );
    }
}
