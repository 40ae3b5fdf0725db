//! Progress in `localStorage`, and each way in which that can fail.

use std::rc::Rc;

use serde_json::{Value, json};
use suns_crystal::Records;
use suns_web_browser::{Chromium, Game, Visit, rounds};

use crate::{UP, assert_pictured, assert_same};

/// The Godot game's own file is of the same format.
const RECORDS: &str = include_str!("../../../game/tests/fixtures/crystal-format-1.json");
const SETTINGS: &str = include_str!("../fixtures/settings-format-1.json");
const ROUND: &str = include_str!("../fixtures/round-format-1.json");
const KEYS: [&str; 3] = ["records", "settings", "round"];

/// From the start screen, and back to it.
fn win(game: &Game, level: usize) {
    game.press("levels");
    game.choose("level", level);
    game.wait(0.8);
    game.play(&mut rounds::level(level, 0), rounds::winning_moves(level));
    game.settle();
    game.press("menu");
}

fn records(game: &Game) -> Records {
    serde_json::from_str(&game.stored("records").unwrap()).unwrap()
}

#[test]
fn stars_and_scores_outlast_a_reload_and_an_equal_score_is_no_record() {
    let game = Visit::default().open();
    win(&game, 0);
    let score = game.round().score();
    game.reload();
    assert_eq!(game.text(".title small"), "Level 2 3 / 108");

    win(&game, 0);
    assert_eq!(game.ask("root.querySelector('.record').hidden"), true);
    assert_eq!(records(&game).level("First Light").score, score);
}

#[test]
fn the_first_formats_are_read_and_a_round_goes_on_from_its_last_move() {
    let visit = Visit::default().storing("records", RECORDS).storing("round", ROUND);
    let game = visit.storing("settings", SETTINGS).open();
    assert_eq!(game.text(".title small, .notice"), "Level 2 Level 2 3 / 108 Best: 48210");
    game.press("settings");
    assert_eq!(game.text("[aria-pressed=true]"), "Low Colour-blind symbols");
    game.press("symbols");
    game.press("back");

    let mut round = game.round();
    game.press("continue");
    game.wait(0.8);
    assert_eq!(game.text(".score, .best, .amount"), "120 Best: 700 5");
    game.make(&mut round, UP);
    game.reload();
    game.press("continue");
    assert_same(&game, &round);
    assert_eq!(records(&game), serde_json::from_str(RECORDS).unwrap());
}

#[test]
fn with_storage_blocked_it_says_so_and_plays() {
    let blocking = json!({ "profile": { "default_content_setting_values": { "cookies": 2 } } });
    let game =
        Visit { browser: Some(Rc::new(Chromium::launch(&blocking))), ..Visit::default() }.open();
    assert_eq!(
        game.ask("Promise.try(() => localStorage).catch((error) => error.name)"),
        "SecurityError"
    );
    assert!(game.text(".notice").contains("blocks storage"));
    game.press("dismiss");
    win(&game, 0);
    assert_eq!(game.text(".won, .notice"), "3 / 108");
}

#[test]
fn with_storage_full_it_says_so_plays_removes_nothing_and_saves_once_there_is_room() {
    let game = Visit::default().storing("records", RECORDS).open();
    let filled = game.ask(
        "(() => {
            localStorage.other = '';
            for (let size = 1 << 23; size > 0; size >>= 1) {
                try { localStorage.other += 'x'.repeat(size); } catch {}
            }
            return localStorage.other.length;
        })()",
    );
    game.press("play");
    game.wait(0.8);
    let mut round = rounds::level(1, 0);
    let mut moves = rounds::winning_moves(1).into_iter();
    game.play(&mut round, moves.next());
    assert!(game.text(".notice").contains("storage is full"));
    game.press("dismiss");
    game.play(&mut round, moves);
    game.settle();
    game.press("menu");
    assert_eq!(game.text(".won"), "6 / 108");
    assert_eq!(game.ask("localStorage.other.length"), filled);
    assert_eq!(records(&game).level("First Light").stars, 3);

    game.ask("localStorage.removeItem('other')");
    game.press("levels");
    assert_eq!(records(&game).level("Ribbons").stars, 3);
}

#[test]
fn damaged_data_is_told_of_and_kept() {
    let cut_short = &RECORDS[..60];
    let too_loud = SETTINGS.replace("35", "135");
    let misshapen = ROUND.replace("\"width\": 7", "\"width\": 9");
    let damaged = [cut_short, &too_loud, &misshapen];
    let stored = KEYS.into_iter().zip(damaged.map(str::to_owned)).collect();
    let game = Visit { stored, ..Visit::default() }.storing("records.kept-1", "older").open();
    assert!(game.text(".notice").contains("damaged"));
    assert_eq!(game.text("[data-action=continue]"), "");

    game.press("dismiss");
    game.tap_key("KeyM");
    win(&game, 0);
    let kept =
        ["records.kept-2", "settings.kept-1", "round.kept-1"].map(|key| game.stored(key).unwrap());
    assert_eq!(kept, damaged);
    assert_eq!(game.stored("records.kept-1").unwrap(), "older");
    game.reload();
    assert_eq!(game.text(".won, .notice"), "3 / 108");
}

#[test]
fn newer_data_is_told_of_and_left_as_it_is() {
    let newer =
        [RECORDS, SETTINGS, ROUND].map(|text| text.replace("\"version\": 1", "\"version\": 2"));
    let game =
        Visit { stored: KEYS.into_iter().zip(newer.clone()).collect(), ..Visit::default() }.open();
    assert!(game.text(".notice").contains("newer version"));

    game.press("dismiss");
    game.tap_key("KeyM");
    win(&game, 0);
    assert_eq!(game.text(".won"), "3 / 108");
    assert_eq!(KEYS.map(|key| game.stored(key).unwrap()), newer);
    game.press("play");
    game.wait(1.0);
    assert_pictured(&game, &rounds::level(1, 3));
}

#[test]
fn two_tabs_keep_each_others_stars_and_settings() {
    let first = Visit::default().open();
    let second = Visit { browser: Some(Rc::clone(&first.browser)), ..Visit::default() }.open();
    for (game, level, setting) in [(&second, 1, "sound"), (&first, 0, "symbols")] {
        game.call("Page.bringToFront", json!({}));
        win(game, level);
        game.press("settings");
        game.press(setting);
        game.press("back");
    }
    assert_eq!(first.text(".won"), "6 / 108");
    assert_eq!(records(&first).stars(["First Light", "Ribbons"].into_iter()), 6);
    let settings: Value = first.stored("settings").unwrap().parse().unwrap();
    assert_eq!([&settings["muted"], &settings["symbols"]], [true, true]);
}
