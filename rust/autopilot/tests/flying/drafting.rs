//! The bot's three manners of drafting, and the proof that every talent and perk does something.

use std::sync::{Arc, LazyLock};

use suns_autopilot::{Autopilot, Drafting, Skill, dead_powers};
use suns_game::{Content, Game, Start};
use suns_loot::appraisal::{duel_offence, rating};

use crate::common;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(common::content()));

/// A game in which the bot has made the picks of system 15 afresh, with credits to reroll.
fn drafted(seed: u64, manner: Drafting) -> Game {
    let mut state = Game::new(CONTENT.clone(), Start::new(seed).at_level(15)).state().clone();
    state.pilot.talents.clear();
    state.progress.credits = 100 * CONTENT.income(15);
    let mut game = Game::from_state(CONTENT.clone(), state, "drafted").unwrap();
    assert!(game.picks_waiting() >= 12);
    Autopilot::new(Skill::Typical, seed).drafting(manner).drive(&mut game);
    assert_eq!(game.picks_waiting(), 0);
    game
}

#[test]
fn no_talent_or_perk_is_dead() {
    assert_eq!(dead_powers(&CONTENT), []);
}

#[test]
fn drafting_for_synergy_makes_a_stronger_ship_than_drafting_at_random() {
    for seed in 1..=3 {
        let [synergy, random] = [Drafting::Synergy, Drafting::Random]
            .map(|manner| rating(&drafted(seed, manner).outfit()));
        assert!(synergy > random, "seed {seed}: {synergy} against {random}");
    }
}

#[test]
fn drafting_for_synergy_does_far_more_to_a_lone_enemy() {
    let [synergy, random] = [Drafting::Synergy, Drafting::Random].map(|manner| {
        (1..=8).map(|seed| duel_offence(&drafted(seed, manner).outfit())).sum::<f32>()
    });
    assert!(synergy > 1.15 * random, "{synergy} against {random}");
}

#[test]
fn a_bot_that_favours_a_family_opens_it_and_takes_more_of_it() {
    let (mut favoured, mut usual) = (0, 0);
    let synergy = drafted(1, Drafting::Synergy);
    for family in CONTENT.families.keys() {
        let picks =
            drafted(1, Drafting::Favouring(family)).state().pilot.picks_in(&CONTENT, family);
        assert!(picks > 0, "{}", family.id());
        favoured += picks;
        usual += synergy.state().pilot.picks_in(&CONTENT, family);
    }
    assert!(favoured > 2 * usual, "{favoured} against {usual}");
}
