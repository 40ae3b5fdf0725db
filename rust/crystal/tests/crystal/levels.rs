//! The shipped levels.

use std::collections::BTreeSet;

use suns_crystal::{Goal, Puzzle};

use crate::support::{LEVELS, RULES, WINS, replay};

#[test]
fn each_level_has_a_recorded_win_of_three_stars_without_powers() {
    let wins = std::fs::read_to_string(WINS).unwrap();
    for level in LEVELS.iter() {
        let stars = replay(level, &wins).map(|round| round.stars(&RULES));
        assert_eq!(
            stars,
            Some(3),
            "{:?}: try `cargo run -p suns-crystal --example record_wins`",
            level.name
        );
    }
}

#[test]
fn there_are_thirty_or_more_and_no_two_are_alike() {
    assert!(LEVELS.len() >= 30 && RULES.faults().is_empty());
    let balls = |level: &Puzzle| -> BTreeSet<_> {
        level.board.balls().map(|ball| (ball.cell, ball.colour)).collect()
    };
    for (index, level) in LEVELS.iter().enumerate() {
        assert!(level.board.loose().is_empty(), "{:?} has loose balls", level.name);
        for other in &LEVELS[..index] {
            let shared = balls(level).intersection(&balls(other)).count();
            assert!(
                level.name != other.name && shared * 2 < balls(level).len(),
                "{:?} is like {:?}",
                level.name,
                other.name
            );
        }
    }
}

#[test]
fn they_gain_colours_and_rows_and_have_every_goal() {
    let thirds = |measure: fn(&Puzzle) -> usize| -> Vec<usize> {
        LEVELS.chunks_exact(LEVELS.len() / 3).map(|third| third.iter().map(measure).sum()).collect()
    };
    for sums in [thirds(|level| level.board.colours().len()), thirds(|level| level.board.depth())] {
        assert!(sums.is_sorted_by(|earlier, later| earlier < later), "{sums:?}");
    }
    let has = |wanted: fn(Goal, bool) -> bool| {
        LEVELS.iter().any(|level| wanted(level.goal, level.shots.is_some()))
    };
    assert!(has(|goal, limited| goal == Goal::Clear && limited));
    assert!(has(|goal, limited| goal == Goal::Clear && !limited));
    assert!(has(|goal, _| matches!(goal, Goal::Colour(_))));
    assert!(has(|goal, _| matches!(goal, Goal::Drop(_))));
    assert!(has(|goal, _| matches!(goal, Goal::Score(_))));
}
