//! Recording, playing back, and what a replay says when the game has gone another way.

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};
use suns_combat::ship::Controls;
use suns_game::command::Route;
use suns_game::{Command, Content, Game, Refusal};
use suns_loot::items::Slot;
use suns_storage::replay::{
    Ledger, MAX_COMMANDS, MAX_TICKS, Mismatch, Part, Playback, Reach, Recorded, Replay, Verdict,
};

use crate::scene::{CONTENT, CONTENT_FOLDER, FIXTURES, PLAYER, Scene, item};

/// Thrust and fire, with a cursor that never rests.
fn fly(game: &mut Game, ticks: u32) {
    for tick in 0..ticks {
        let aim = Vec2::from_angle(tick as f32 / 40.0) * 300.0;
        let controls = Controls { thrust: Vec2::X, aim, fire: [tick % 90 < 60; 2] };
        game.apply(Command::Steer(controls)).unwrap();
        game.step();
        game.take_events().for_each(drop);
    }
}

fn recording(mut scene: Scene, reach: Reach) -> Scene {
    scene.0.record(reach);
    scene
}

/// 200 ticks of flight, with a blow to the ship after 100.
fn short_flight() -> Replay {
    let mut scene = recording(Scene::system(1, 15), Reach::System);
    fly(&mut scene.0, 100);
    scene.harm(PLAYER, 5.0);
    fly(&mut scene.0, 100);
    scene.replay().unwrap()
}

fn play(replay: &Replay) -> (Game, Verdict) {
    let read = Replay::parse("r.json", &replay.to_bytes()).unwrap();
    let (mut game, mut playback) = Playback::begin(read, CONTENT.clone(), "r.json").unwrap();
    let verdict = Ledger::audit(&mut playback, &mut game).unwrap();
    (game, verdict)
}

#[track_caller]
fn assert_leads_to(replay: &Replay, end: &Game) {
    let (game, verdict) = play(replay);
    assert_eq!(verdict, Verdict::Matched);
    assert!(game.state() == end.state());
}

fn edited(replay: &Replay, pointer: &str, value: Value) -> Result<Replay, String> {
    let mut whole: Value = serde_json::from_slice(&replay.to_bytes()).unwrap();
    *whole.pointer_mut(pointer).unwrap() = value;
    Replay::parse("r.json", whole.to_string().as_bytes()).map_err(|faults| faults.to_string())
}

fn mismatch_after(pointer: &str, value: Value) -> Mismatch {
    match play(&edited(&short_flight(), pointer, value).unwrap()).1 {
        Verdict::Differs(mismatch) => mismatch,
        Verdict::Matched => panic!("a change of {pointer} went unseen"),
    }
}

#[test]
fn a_game_records_only_when_asked() {
    assert_eq!(Scene::system(1, 1).replay(), None);
}

#[test]
fn commands_between_ticks_and_after_the_last_are_replayed_in_order() {
    let mut scene =
        recording(Scene::arena().with(item("plasma")).with(item("afterburner")), Reach::System);
    fly(&mut scene.0, 900);
    scene.thrust(Vec2::Y);
    scene.order(Command::Activate(0));
    scene.thrust(Vec2::NEG_X * 7.0);
    scene.run(1.0);
    assert_eq!(scene.0.apply(Command::Undock), Err(Refusal::NotDocked));
    scene.order(Command::Move { from: Slot::Module(0), to: Slot::Cargo(3) });
    scene.order(Command::Scrap(Slot::Cargo(3)));
    scene.thrust(Vec2::ZERO);
    assert_leads_to(&scene.replay().unwrap(), &scene);
}

#[test]
fn a_death_stays_in_its_systems_replay() {
    let mut scene = recording(Scene::system(1, 1), Reach::System);
    scene.kill(PLAYER);
    fly(&mut scene.0, 70);
    scene.order(Command::Retry);
    fly(&mut scene.0, 70);
    assert_eq!(scene.0.take_replays(), []);
    assert_leads_to(&scene.replay().unwrap(), &scene);
}

#[test]
fn a_jump_ends_the_replay_of_a_system_but_not_of_a_run() {
    for (reach, ended, level) in [(Reach::System, 1, 2), (Reach::Run, 0, 1)] {
        let mut scene = recording(Scene::system(1, 1).at_wormhole(), reach);
        scene.order(Command::Jump(Route::STEP));
        let replays = scene.0.take_replays();
        assert_eq!(replays.len(), ended);
        replays.iter().for_each(|replay| assert_leads_to(replay, &scene));
        fly(&mut scene.0, 10);
        assert_eq!(scene.replay().unwrap().level(), level);
        assert_leads_to(&scene.replay().unwrap(), &scene);
    }
}

#[test]
fn a_mismatch_names_the_very_tick_and_the_part() {
    let harder = mismatch_after("/commands/0/command/harm/damage", json!(5.5));
    assert_eq!((harder.tick, harder.since, harder.parts), (101, 101, vec![Part::Ship]));
    assert_eq!(mismatch_after("/commands/0/after", json!(33)).tick, 34);
    let richer = mismatch_after("/start/progress/credits", json!(12_345));
    assert_eq!((richer.tick, richer.parts), (0, vec![Part::Progress]));
    let refused = mismatch_after("/commands/0/command", json!("undock"));
    assert_eq!((refused.tick, refused.refusal), (101, Some(Refusal::NotDocked)));
}

#[test]
fn every_full_checksum_is_compared() {
    let middle = mismatch_after("/checksums/2/2", json!(0));
    assert_eq!((middle.since, middle.tick, middle.parts), (61, 120, vec![Part::Shots]));
    let last = mismatch_after("/end/7", json!(0));
    assert_eq!((last.since, last.tick, last.parts), (181, 200, vec![Part::Dice]));
}

#[test]
fn a_broken_replay_is_refused_by_name() {
    let replay = short_flight();
    for (pointer, value, fault) in [
        ("/format", json!("thousand-suns-save"), "format: this is not a Thousand Suns replay"),
        ("/version", json!(99), "a newer game"),
        ("/ticks", json!(MAX_TICKS + 1), "ticks: 432000 at most"),
        ("/ticks", json!(201), "steering: expected 201 ticks, found 200"),
        ("/checksums", json!([]), "checksums: expected 4 entries, found 0"),
        ("/pulses", json!(""), "pulses: expected 400 bytes, found 0"),
        ("/steering", json!("?"), "steering: not Base64"),
        ("/commands/0/after", json!(201), "commands: they are out of order"),
    ] {
        let found = edited(&replay, pointer, value).unwrap_err();
        assert!(found.starts_with("r.json: ") && found.contains(fault), "{found}");
    }
}

#[test]
fn the_content_hash_follows_meaning_and_not_text() {
    let changed = |rewrite: fn(Value, &str) -> Value| {
        let content = Content::load(|file| {
            let bytes = std::fs::read(Path::new(CONTENT_FOLDER).join(file))?;
            let text = format!("{:#}", rewrite(serde_json::from_slice(&bytes)?, file));
            Ok(format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes())
        });
        short_flight().changed_content(&Arc::new(content.unwrap()))
    };
    assert_eq!(changed(|same, _| same), [""; 0]);
    let wider = |mut value: Value, file: &str| {
        if file == "ship.json" {
            value["radius"] = json!(33);
        }
        value
    };
    assert_eq!(changed(wider), ["ship.json"]);
}

#[test]
fn the_fixture_of_each_format_is_read_and_its_snapshot_keeps_its_checksums() {
    for version in 1..=suns_storage::replay::REPLAY_VERSION {
        let file = format!("replay-format-{version}.json");
        let replay = Replay::read(&Path::new(FIXTURES).join(file)).unwrap();
        assert_eq!(replay.ticks(), 200);
        // That of format 6 is an expedition, whose chart sets its level.
        assert!(version == 6 || replay.level() == 15);
        let (_, playback) = Playback::begin(replay, CONTENT.clone(), "fixture").unwrap();
        // Before format 4 its talents come back as picks, which is all that changes.
        let refund = Verdict::Differs(Mismatch {
            tick: 0,
            since: 0,
            parts: vec![Part::Ship, Part::Progress],
            refusal: None,
        });
        assert_eq!(playback.verdict(), (version < 4).then_some(&refund));
        assert!(version >= 4 || playback.replay().has_other_rules());
    }
}

#[test]
fn a_replay_knows_whether_the_rules_have_changed() {
    let old = Replay::read(&Path::new(FIXTURES).join("replay-format-1.json")).unwrap();
    assert!(old.has_other_rules() && !short_flight().has_other_rules());
}

#[test]
fn recording_allocates_nothing_in_a_tick() {
    let [bare, recorded] = [Scene::system(1, 15), recording(Scene::system(1, 15), Reach::System)]
        .map(|mut scene| allocation_counter::measure(|| fly(&mut scene.0, 600)).count_total);
    assert_eq!(recorded, bare);
}

#[test]
fn two_hours_of_a_restless_mouse_fill_one_small_replay_and_the_next_goes_on() {
    let mut scene = recording(Scene::system(1, 1), Reach::Run);
    // Time stands still for a wreck, which makes this quick.
    scene.kill(PLAYER);
    fly(&mut scene.0, MAX_TICKS + 9);
    let [full] = &scene.0.take_replays()[..] else { panic!("expected one full replay") };
    assert_eq!((full.ticks(), scene.replay().unwrap().ticks()), (MAX_TICKS, 10));
    assert!(full.to_bytes().len() < 6_000_000, "{} bytes", full.to_bytes().len());
    assert_leads_to(&scene.replay().unwrap(), &scene);
}

#[test]
fn a_flood_of_commands_never_makes_a_replay_that_is_refused() {
    let mut scene = recording(Scene::system(1, 1), Reach::System);
    for _ in 0..MAX_COMMANDS / 2 + 1 {
        scene.thrust(Vec2::X);
        scene.order(Command::Assist(0.5));
    }
    let [full] = &scene.0.take_replays()[..] else { panic!("expected one full replay") };
    assert!(Replay::parse("r.json", &full.to_bytes()).is_ok());
}

#[test]
#[cfg(debug_assertions)]
fn a_tick_that_panics_is_in_the_replay() {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let mut scene = recording(Scene::system(1, 1), Reach::System);
    fly(&mut scene.0, 59);
    scene.order(Command::Sabotage);
    catch_unwind(AssertUnwindSafe(|| scene.0.step())).unwrap_err();
    let replay = scene.replay().unwrap();
    assert_eq!((replay.ticks(), replay.halted()), (60, true));
    catch_unwind(AssertUnwindSafe(|| play(&replay))).map(drop).unwrap_err();
    let mended = edited(&replay, "/commands", json!([])).unwrap();
    assert_eq!(play(&mended).1, Verdict::Matched);
}

#[test]
fn the_ledger_objects_to_an_item_that_goes_or_returns_unexplained() {
    let before = Scene::arena().with(item("plasma")).with(item("shield"));
    let (mut after, scrap) = (before.clone(), Command::Scrap(Slot::Module(0)));
    after.order(scrap);
    for cause in [None, Some(Command::Sort), Some(Command::Scrap(Slot::Weapon(0)))] {
        let fault = Ledger::open(&before).unwrap().note(&after, cause).unwrap_err();
        assert!(fault.contains("from Some(Aboard(Module(0))) to None"), "{fault}");
    }
    let mut ledger = Ledger::open(&before).unwrap();
    assert_eq!(ledger.note(&after, Some(scrap)), Ok(()));
    assert!(ledger.note(&before, None).is_err());
}
