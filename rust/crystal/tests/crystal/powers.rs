//! Each power, and how they are earned.

use suns_crystal::{Foul, Move, Outcome, Pace, Power, Powers, Round, Shot};

use crate::support::RULES;
use crate::{UP, cells, play, puzzle, round};

const MOTLEY: &str = "0 1 2 3 4 5 6/3 4 5 6 0 1/0 1 2 3 4 5 6/3 4 5 6 0 1/0 1 2 3 4 5 6";

fn fire(text: &str, power: Power) -> Shot {
    let mut round = round(text, 0);
    let queue = round.queue();
    play(&mut round, Move::Use(power));
    let shot = play(&mut round, Move::Fire(UP)).shot.unwrap();
    assert_eq!((round.powers().of(power), round.armed(), round.queue()), (0, None, queue));
    assert_eq!(round.play(&RULES, Move::Use(power)), Err(Foul::NoPower));
    shot
}

#[test]
fn a_bomb_breaks_two_rings_of_any_colour() {
    let shot = fire(MOTLEY, Power::Bomb);
    assert_eq!(cells(&shot.popped), [(3, 1), (3, 2), (3, 3), (4, 1), (4, 2), (4, 3), (4, 4)]);
    assert_eq!(shot.placed, None);
}

#[test]
fn a_rainbow_pops_each_pair_that_it_touches_or_else_takes_the_colour_struck() {
    let shot = fire("0 - 1 1 2 2 - -", Power::Rainbow);
    assert_eq!(cells(&shot.popped), [(0, 2), (0, 3), (0, 4), (0, 5), (1, 3)]);
    let lone = fire("0 - - 4 - - -", Power::Rainbow);
    assert_eq!((lone.popped.len(), lone.placed.unwrap().colour.number()), (0, 4));
}

#[test]
fn a_laser_pierces_a_line_to_the_ceiling() {
    let shot = fire(MOTLEY, Power::Laser);
    assert_eq!(cells(&shot.popped), [(0, 3), (1, 2), (1, 3), (2, 3), (3, 2), (3, 3), (4, 3)]);
    assert!(shot.flight.path[1].y.abs() < 1e-9);
}

#[test]
fn lightning_leaps_between_near_balls_of_the_colour_struck() {
    let shot = fire("2 0 0 0 0 2 0 2 0 2 1", Power::Lightning);
    assert_eq!(cells(&shot.popped), [(0, 5), (0, 7), (0, 9)]);
    assert_eq!(shot.arcs.len(), 3);
}

#[test]
fn a_freeze_holds_the_clock_and_needs_one() {
    assert_eq!(round(MOTLEY, 0).play(&RULES, Move::Use(Power::Freeze)), Err(Foul::NoClock));
    for mut round in [Round::endless(&RULES, 1), Round::trial(&RULES, 1, Powers::default())] {
        let before: Pace = round.pace();
        round.grant(Power::Freeze);
        play(&mut round, Move::Use(Power::Freeze));
        for _ in 0..RULES.powers.freeze_seconds {
            play(&mut round, Move::Wait);
        }
        assert_eq!((round.pace(), round.frozen_for()), (before, 0));
        play(&mut round, Move::Wait);
        assert_ne!(round.pace(), before);
    }
}

#[test]
fn a_power_that_is_put_away_is_not_spent() {
    for put_away in [Move::Use(Power::Bomb), Move::Swap] {
        let mut round = round(MOTLEY, 0);
        play(&mut round, Move::Use(Power::Bomb));
        play(&mut round, put_away);
        assert_eq!(play(&mut round, Move::Fire(UP)).shot.unwrap().power, None);
        assert_eq!(round.powers().of(Power::Bomb), 1);
    }
}

#[test]
fn play_earns_powers_and_so_do_stars() {
    let mut rules = RULES.clone();
    rules.powers.charge = 2;
    let mut round = Round::of_puzzle(&rules, &puzzle("0 0 0 0 - - -"), Powers::default());
    let earned = round.play(&rules, Move::Fire(UP)).unwrap().earned;
    assert_eq!((earned.len(), round.charge(), round.outcome()), (2, Some(1), Some(Outcome::Won)));
    assert_eq!(round.powers(), earned.into_iter().collect());

    let step = usize::from(rules.powers.stars_a_gift);
    assert_eq!(rules.gifts(step - 1), Powers::default());
    assert_eq!(rules.gifts(2 * step), [Power::Bomb, Power::Rainbow].into_iter().collect());
}
