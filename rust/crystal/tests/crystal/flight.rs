//! Aiming, bounces, contact and snapping.

use suns_crystal::{Aim, Cell};

use crate::support::RULES;
use crate::{UP, aim_at, round};

const CORNERS_FREE: &str = "- - - 0 - - -";

#[test]
fn a_shot_goes_where_it_is_aimed_and_sticks_to_the_ceiling() {
    let round = round(CORNERS_FREE, 1);
    let flight = round.foresee(&RULES, aim_at(&round, 5.5, 0.5)).flight;
    assert_eq!((flight.landing, flight.struck), (Cell { row: 0, column: 5 }, None));
    assert_eq!(flight.path.len(), 2);
    assert!((flight.path[1].x - 5.5).abs() < 0.01 && (flight.path[1].y - 0.5).abs() < 1e-9);
}

#[test]
fn both_walls_reflect_a_shot_at_the_angle_that_it_came() {
    let round = round(CORNERS_FREE, 1);
    for (aim, walls) in [(Aim(-4500), [0.5, 6.5]), (Aim(4500), [6.5, 0.5])] {
        let path = round.foresee(&RULES, aim).flight.path;
        for (bounce, wall) in path[1..=2].iter().zip(walls) {
            assert!((bounce.x - wall).abs() < 1e-9, "{path:?}");
        }
        for leg in path.windows(2).map(|ends| ends[1] - ends[0]) {
            assert!((leg.x.abs() + leg.y).abs() < 1e-9, "{leg} is not at 45 degrees");
        }
    }
}

#[test]
fn a_shot_stops_exactly_at_the_first_ball_in_its_way() {
    let round = round("- - - 0 - - -/- - 1 - - -/- - - 2 - - -", 3);
    let flight = round.foresee(&RULES, UP).flight;
    let struck = flight.struck.unwrap();
    assert_eq!((struck.cell, flight.landing.row), (Cell { row: 2, column: 3 }, 3));
    assert!((flight.path[1].distance(struck.centre) - RULES.contact).abs() < 1e-12);
}

#[test]
fn a_shot_exactly_into_a_corner_lands_in_the_corner() {
    let round = round(CORNERS_FREE, 1);
    for (x, column) in [(0.5, 0), (6.5, 6)] {
        // The nearest whole aims pass just either side of the corner.
        for nudge in -1..=1 {
            let aim = Aim(aim_at(&round, x, 0.5).0 + nudge);
            assert_eq!(round.foresee(&RULES, aim).flight.landing, Cell { row: 0, column });
        }
    }
}

#[test]
fn a_tangent_shot_touches_and_a_hair_further_passes() {
    let round = round("- - - - - 0 -/- - - - 0 -/- - - - 0 - -", 1);
    let mut rules = RULES.clone();
    // The lowest ball is exactly one diameter to the side of a shot straight up.
    rules.contact = 1.0;
    let touching = round.foresee(&rules, UP).flight;
    assert_eq!(touching.struck.unwrap().cell, Cell { row: 2, column: 4 });
    assert_eq!(touching.landing, Cell { row: 2, column: 3 });
    assert_eq!(round.foresee(&rules, Aim(-1)).flight.struck, None);
}

#[test]
fn an_aim_past_the_widest_acts_as_the_widest() {
    let round = round(CORNERS_FREE, 1);
    assert_eq!(round.foresee(&RULES, Aim(i16::MAX)), round.foresee(&RULES, Aim::WIDEST));
    assert_eq!(Aim::from_radians(f64::NEG_INFINITY), Aim(-Aim::WIDEST.0));
    assert_eq!(Aim::from_radians(f64::NAN), UP);
}
