//! The pack's story. Each event says "Signal: ID." by radio, so the log shows which have fired.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Value, json};
use suns_autopilot::{Autopilot, Skill, Wishes};
use suns_base::TICKS_PER_SECOND;
use suns_combat::event::FightEvent;
use suns_game::{Event, Game};
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use super::save::{
    ENEMIES, begin, cleared, command, destroy, destroy_enemies, edited, enemies, fight_until, harm,
    list, moved, number, player, player_mut, run, saved, win_round,
};
use super::{PACK, WHOLE};

/// The game on reaching system 2, in the fight there, and at the ending.
static PLAYED: LazyLock<[Game; 3]> = LazyLock::new(|| {
    let mut game = begin(&WHOLE, 1);
    ["radio: Signal: travel.", "fight_begun: The siege", "ending: Open"].map(|line| {
        follow(&mut game, line);
        game.clone()
    })
});

/// The bot follows the story until the log has that line. Enemies fall as they appear.
fn follow(game: &mut Game, line: &str) {
    let wishes = Wishes { ending: Some("open".into()), ..Wishes::default() };
    let mut bot = Autopilot::new(Skill::Expert, 1).following_stories(wishes);
    for _ in 0..10 * 60 * TICKS_PER_SECOND {
        destroy_enemies(game);
        bot.drive(game);
        game.step();
        let has_moved = game.take_events().any(|event| matches!(event, Event::StoryMoved));
        if has_moved && log(game).contains(line) {
            return;
        }
    }
    panic!("the story never came to {line:?}: {:#?}", log(game));
}

/// Each line as "kind: text".
fn log(game: &Game) -> BTreeSet<String> {
    let lines = game.transcript().into_iter().flat_map(|record| &record.log);
    lines.map(|line| format!("{}: {}", <&str>::from(line.kind), line.text)).collect()
}

#[track_caller]
fn assert_logged(game: &Game, lines: &[&str]) {
    let log = log(game);
    let missing: Vec<_> = lines.iter().filter(|line| !log.contains(**line)).collect();
    assert!(missing.is_empty(), "{missing:#?} are not in {log:#?}");
}

fn progress(game: &Game) -> Value {
    saved(game)["narrative"]["runs"]["every_key"]["progress"].take()
}

fn order(game: &mut Game, order: Value) {
    game.apply(command(order)).unwrap();
    run(game, 0.1);
}

#[test]
fn it_plays_to_its_ending_and_each_action_shows() {
    let [.., ended] = &*PLAYED;
    assert_logged(
        ended,
        &[
            "speech: Three locks [and a door].\nEvery key is needed.",
            "speech: Bring me the skeleton key.",
            "choice: I will find it.",
            "speech: It opens the tumbler.",
            "codex: tumbler",
            "caption: Then it stops.",
            "notice: Fly on.",
            "quest_done: The keys",
            "clock_full: Alarm",
            "joined: Bo",
            "left: Cy",
            "keepsake: Brass key",
            "standing: The Smiths",
            "season: winter",
            "exposed: Glare",
            "field_released: The Cradle",
            "fight_won: A scuffle",
            "radio: Two against one.",
            "speech: The door gives.",
            "speech: Every key has turned.",
        ],
    );
    assert!(!log(ended).contains("speech: This page is withheld."));
    let state = saved(ended);
    let run = &state["narrative"]["runs"]["every_key"];
    assert_eq!(run["standing"]["smiths"], 20 + 11, "its own narrative.json weighs the deed");
    assert_eq!(list(&run["wingmen"]).len(), 1);
    assert_eq!(ended.level(), 3, "the story moved the ship");
    assert!(state["progress"]["tracker"]["codex"]["weapons"].get("ek_homing").is_some(), "a gift");
}

#[test]
fn a_direction_brings_its_modifier_and_a_fight_its_adjusted_boss() {
    let [arrived, besieged, _] = &*PLAYED;
    assert!(
        list(&saved(arrived)["system"]["layout"]["modifiers"]).contains(&json!("ek_credits_pct"))
    );

    let mut game = edited(besieged, |state| {
        let hull = &mut state.pointer_mut(ENEMIES).unwrap()[0]["vitals"]["hull"];
        hull["current"] = json!(number(&hull["capacity"]) * 0.45);
        state["system"]["fight"]["ships"]["friendly"][1]["guns"][0]["cooldown"] = json!(60);
        player_mut(state)["controls"]["fire"] = json!([false, false]);
    });
    let pauses = WHOLE.tactics.entrance_seconds + WHOLE.tactics.interlude_seconds;
    run(&mut game, f64::from(pauses) + 4.0);
    let state = saved(&game);
    let foes = enemies(&state).iter().map(|foe| &foe["helm"]["role"]["spawn"]["kind"]);
    assert_eq!(foes.take(2).collect::<Vec<_>>(), ["ek_tyrant", "ek_closer"]);

    // The bot's last thrust would carry the ship out of the fight during the boss's entrance.
    let mut game = besieged.clone();
    order(
        &mut game,
        json!({ "steer": { "thrust": [0, 0], "aim": [400, 0], "fire": [false, false] } }),
    );
    let wingman = game.state().system.fight.ships.friendly[1].id;
    assert!(run(&mut game, f64::from(WHOLE.tactics.entrance_seconds) + 4.0).iter().any(
        |event| matches!(event, Event::Fight(FightEvent::Fired { ship, .. }) if *ship == wingman)
    ));
}

#[test]
fn its_music_plays_its_exposure_slows_and_its_held_ground_spares() {
    let mut game = cleared(&WHOLE, 1);
    assert_eq!(progress(&game)["music"], "ek_tune");
    let speed = game.loadout().speed;
    run(&mut game, 25.0);
    assert_eq!(progress(&game)["sheets"]["player"]["conditions"], json!(["dazzled"]));
    assert!(game.loadout().speed < speed);

    game.apply(destroy(&json!(0))).unwrap();
    assert!(run(&mut game, 0.5).iter().any(|event| matches!(event, Event::Disabled)));
    assert_eq!(progress(&game)["sheets"]["player"]["tracks"]["debt"], 1);
}

fn after_a_retreat() -> Game {
    let mut game = PLAYED[0].clone();
    game.apply(destroy(&json!(0))).unwrap();
    run(&mut game, 0.1);
    order(&mut game, json!("retreat"));
    game
}

fn after_a_short_rest() -> Game {
    let mut game = cleared(&WHOLE, 4);
    let shield = number(&player(&saved(&game))["vitals"]["shield"]["charge"]["current"]);
    game.apply(harm(&json!(0), shield)).unwrap();
    run(&mut game, 60.0);
    game
}

fn after_a_find() -> Game {
    let game = edited(&cleared(&WHOLE, 4), |state| {
        state["system"]["finds"][0]["kind"] = json!("ek_locker");
    });
    let mut game = moved(&game, "/system/finds/0/position");
    assert!(run(&mut game, 1.0).iter().any(|event| matches!(event, Event::Ambush)));
    fight_until(&mut game, |event| matches!(event, Event::FindOpened { .. }));
    game
}

fn after_a_hive_round() -> Game {
    let mut game = moved(&cleared(&WHOLE, 4), "/system/hive/arena/centre");
    order(&mut game, json!({ "hive": "wake" }));
    win_round(&mut game);
    game
}

fn after_a_call_at_the_planet() -> Game {
    let rich = edited(&cleared(&WHOLE, 4), |state| state["progress"]["credits"] = json!(1_000_000));
    let mut game = moved(&rich, "/system/layout/station");
    order(&mut game, json!("dock"));
    let serial = saved(&game)["system"]["shop"]["stock"][0]["serial"].take();
    order(&mut game, json!({ "buy": { "serial": serial, "to": null } }));
    order(&mut game, json!({ "sell": { "weapon": 1 } }));
    // The pack's board is one row of two colours, which sweeping shots clear sooner or later.
    for shot in 0..2000 {
        let fire = json!({ "crystal": { "play": { "fire": shot * 1237 % 6000 - 3000 } } });
        if game.apply(command(fire)).is_err() {
            if game.take_events().any(|event| matches!(event, Event::BoardWon)) {
                break;
            }
            game.apply(command(json!({ "crystal": "begin" }))).unwrap();
        }
    }
    game
}

#[test]
fn every_trigger_and_binding_fires() {
    let games = [
        PLAYED[2].clone(),
        after_a_retreat(),
        after_a_short_rest(),
        after_a_find(),
        after_a_hive_round(),
        after_a_call_at_the_planet(),
        cleared(&WHOLE, 1000),
    ];
    let heard: BTreeSet<_> = games.iter().flat_map(log).collect();
    let world: Value = serde_json::from_slice(&PACK.files().used["world.json"]).unwrap();
    let events = list(&world["story"]["events"]).iter().map(|event| event["id"].as_str().unwrap());
    let silent: Vec<_> =
        events.filter(|id| !heard.contains(&format!("radio: Signal: {id}."))).collect();
    assert!(silent.is_empty(), "{silent:?}");
}

#[test]
fn a_game_saved_in_a_story_fight_loads_whole_and_goes_on_to_the_ending() {
    let [_, besieged, _] = &*PLAYED;
    let bytes = Save::of(besieged, 0).to_bytes();
    let mut opened = Save::parse("save", &bytes).unwrap().open(WHOLE.clone(), "save").unwrap();
    assert_eq!((opened.gone, opened.pack_changes), (vec![], vec![]));
    assert_eq!(saved(&opened.game), saved(besieged));
    follow(&mut opened.game, "ending: Open");
}
