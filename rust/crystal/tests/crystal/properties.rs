//! What holds for any board and any moves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use suns_crystal::{Aim, Board, Cell, Move, Power, Round};

use crate::support::{LEVELS, RULES};

fn any_round() -> impl Strategy<Value = Round> {
    let powers = Power::ALL.repeat(2).into_iter().collect();
    prop_oneof![
        (0..LEVELS.len()).prop_map(move |index| Round::of_puzzle(&RULES, &LEVELS[index], powers)),
        any::<u64>().prop_map(move |seed| Round::trial(&RULES, seed, powers)),
        any::<u64>().prop_map(|seed| Round::endless(&RULES, seed)),
    ]
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        4 => (-9000..9000_i16).prop_map(|aim| Move::Fire(Aim(aim))),
        1 => Just(Move::Swap),
        1 => prop::sample::select(&Power::ALL[..]).prop_map(Move::Use),
        8 => Just(Move::Wait),
    ];
    prop::collection::vec(one, 1..120)
}

fn count(board: &Board) -> usize {
    board.balls().count()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_guide_is_the_shot_and_balls_are_conserved(mut round in any_round(), moves in any_moves()) {
        for next in moves {
            let before = round.clone();
            let Ok(report) = round.play(&RULES, next) else {
                prop_assert_eq!(&round, &before);
                continue;
            };
            let new_rows = 0..report.sunk as usize;
            let mut expected = count(before.board()) + new_rows.map(|row| round.board().row_width(row)).sum::<usize>();
            if let (Move::Fire(aim), Some(shot)) = (next, report.shot) {
                prop_assert_eq!(&shot, &before.foresee(&RULES, aim));
                prop_assert!(report.sunk > 0 || shot.board == *round.board());
                expected = expected + shot.placed.iter().count() - shot.popped.len() - shot.dropped.len();
            }
            prop_assert_eq!(count(round.board()), expected);
            prop_assert!(round.board().loose().is_empty() && round.is_sound());
            let colours = round.board().colours();
            prop_assert!(colours.is_empty() || round.queue().iter().all(|ball| colours.contains(ball)));
        }
    }

    #[test]
    fn a_flight_passes_through_nothing_and_snaps_to_a_near_free_held_cell(
        mut round in any_round(), moves in any_moves(), aim in -8200..=8200_i16,
    ) {
        for next in moves.into_iter().filter(|next| !matches!(next, Move::Use(_))) {
            let mut after = round.clone();
            if after.play(&RULES, next).is_ok() && after.outcome().is_none() {
                round = after;
            }
        }
        let (board, flight) = (round.board(), round.foresee(&RULES, Aim(aim)).flight);
        let stop = *flight.path.last().unwrap();
        // Walking the path in small steps checks the exact solution by another method.
        for leg in flight.path.windows(2) {
            for at in (0..=40).map(|step| leg[0].lerp(leg[1], f64::from(step) / 40.0)) {
                prop_assert!((0.499..=board.width() as f64 - 0.499).contains(&at.x) && at.y > 0.499);
                prop_assert!(board.balls().all(|ball| ball.centre.distance(at) > RULES.contact - 1e-9));
            }
        }
        let touch = flight.struck.map_or(stop.y - 0.5, |ball| ball.centre.distance(stop) - RULES.contact);
        prop_assert!(touch.abs() < 1e-9 && board.can_hold(flight.landing));
        prop_assert!(board.centre(flight.landing).distance(stop) < 0.58);
    }

    #[test]
    fn neighbours_are_the_cells_one_diameter_away_after_any_descents(seed: u64, seconds in 0..100) {
        let mut round = Round::endless(&RULES, seed);
        (0..seconds).for_each(|_| drop(round.play(&RULES, Move::Wait)));
        let board = round.board();
        let down_to = |rows: usize| {
            (0..rows).flat_map(|row| (0..board.row_width(row)).map(move |column| Cell { row, column }))
        };
        for cell in down_to(3) {
            let touches = |other: &Cell| (board.centre(*other).distance(board.centre(cell)) - 1.0).abs() < 1e-9;
            let mut found: Vec<Cell> = board.neighbours(cell).collect();
            found.sort_unstable();
            prop_assert_eq!(found, down_to(4).filter(touches).collect::<Vec<_>>());
        }
    }
}
