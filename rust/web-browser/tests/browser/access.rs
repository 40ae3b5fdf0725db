//! Playing without a mouse, without sight of colours, without motion, and in Polish.

use std::collections::BTreeSet;

use glam::{DVec2, dvec2};
use serde_json::json;
use suns_crystal::Move;
use suns_web_browser::{Game, Visit, rounds};

use crate::{ONE_SHOT, UP, assert_same, on_board};

fn focus(game: &Game) -> String {
    game.text("button:focus")
}

#[test]
fn the_keyboard_alone_goes_through_the_menus_aims_and_fires() {
    let game = Visit::default().open();
    assert_eq!(focus(&game), "PLAY Level 1");
    game.tap_key("Tab");
    game.tap_key("Enter");
    assert_eq!(focus(&game), "1 First Light");
    game.tap_key("ArrowRight");
    game.tap_key("Space");
    game.wait(0.8);
    assert_eq!(game.text(".name"), "Ribbons");

    game.key("keyDown", "ArrowRight");
    game.wait(0.4);
    game.key("keyUp", "ArrowRight");
    game.wait(2.0);
    game.tap_key("ArrowUp");
    let (before, after) = (rounds::level(1, 0), game.round());
    let mut changed = before.board().balls().chain(after.board().balls());
    let changed =
        changed.find(|ball| before.board().ball_at(ball.cell) != after.board().ball_at(ball.cell));
    assert!(after.shots() == 1 && changed.unwrap().centre.x > before.launcher().x + 1.0);

    for key in ["Escape", "ArrowUp", "Enter"] {
        game.tap_key(key);
    }
    assert_eq!(focus(&game), "CONTINUE Level 2");
}

#[test]
fn every_control_on_every_screen_has_a_name() {
    let (game, mut round) = on_board(Visit::default(), ONE_SHOT);
    let check = || {
        let tree = game.call("Accessibility.getFullAXTree", json!({}));
        let is_control = |role: &str| ["button", "slider", "application"].contains(&role);
        let nodes = tree["nodes"].as_array().unwrap().iter();
        let controls: Vec<_> =
            nodes.filter(|node| node["role"]["value"].as_str().is_some_and(is_control)).collect();
        assert!(controls.len() >= 2, "{}", game.screen());
        for control in controls {
            assert!(
                control["name"]["value"].as_str().is_some_and(|name| name.len() > 2),
                "{control}"
            );
        }
    };
    for button in "back ask back settings back menu levels back continue".split(' ') {
        check();
        game.press(button);
    }
    game.wait(0.8);
    game.play(&mut round, [UP]);
    game.settle();
    check();
}

#[test]
fn the_language_is_the_browsers() {
    for (language, words) in [
        ("de,pl-PL,en", "GRAJ POZIOMY BEZ KOŃCA USTAWIENIA"),
        ("de", "PLAY LEVELS ENDLESS SETTINGS"),
    ] {
        assert_eq!(Visit { language, ..Visit::default() }.open().text(".title button span"), words);
    }
    let (game, mut round) = on_board(Visit { language: "pl", ..Visit::default() }, ONE_SHOT);
    assert_eq!(game.text(".task"), "Poziom 1 Pierwsze światło Oczyść planszę Zostało: 2");
    assert_eq!(game.ask("root.querySelector('.halt').ariaLabel"), "Pauza");
    game.play(&mut round, [UP]);
    game.settle();
    assert_eq!(game.text(".result h2, .record"), "POZIOM UKOŃCZONY! NOWY REKORD!");
}

#[test]
fn with_less_motion_the_start_screen_is_still_and_nothing_shakes() {
    for wants_less_motion in [false, true] {
        let (mut round, aim) = rounds::largest_cascade();
        let game = Visit { wants_less_motion, ..Visit::default() }.resume(Some(0), &round);
        game.make(&mut round, Move::Fire(aim));
        game.settle();
        let moved = game.ask(
            "['.stage', '.chamber'].map((part) => root.querySelector(part).style.translate != '')",
        );
        assert_eq!(moved[0], !wants_less_motion);
        assert!(!wants_less_motion || moved[1] == false);

        game.press("menu");
        // The new layout is noticed only in a real frame, and is then drawn once.
        game.ask("probe.shown()");
        game.wait(5.0);
        let is_drawing = game.ask("(probe.copies = 0, await probe.wait(1, 0.1), probe.copies > 0)");
        assert_eq!(is_drawing, !wants_less_motion);
    }
}

#[test]
fn the_symbols_give_each_colour_a_shape_of_its_own() {
    let (game, mut round) =
        on_board(Visit::default().with_settings("low", false), "0 1 2 3 4 5 6 7");
    game.make(&mut round, Move::Swap);
    assert_same(&game, &round);
    let white_shapes = || -> BTreeSet<Vec<bool>> {
        let shape = |centre: DVec2| {
            let grid = (0..81)
                .map(|at| centre + dvec2(f64::from(at % 9 - 4), f64::from(at / 9 - 4)) * 0.06);
            let seen = game.sample(&round, &grid.collect::<Vec<_>>(), 0.01);
            seen.iter().map(|pixel| pixel[..3] == [255.0; 3]).collect::<Vec<_>>()
        };
        let shapes = round.board().balls().map(|ball| shape(ball.centre));
        shapes.filter(|shape| shape.iter().filter(|is_white| **is_white).count() > 12).collect()
    };
    assert_eq!(white_shapes().len(), 0);

    for button in ["back", "settings", "symbols", "back", "back"] {
        game.press(button);
    }
    game.wait(0.5);
    assert_eq!(white_shapes().len(), 8);
}
