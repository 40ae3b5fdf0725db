//! The golden replays must play as they were recorded, in a debug and in a release build alike.

use std::path::Path;
use std::sync::Arc;

use suns_game::{Content, Game};
use suns_storage::replay::{Ledger, Playback, Replay, Verdict};

const ADVICE: &str =
    "if the rules were meant to change, raise RULES_VERSION and run `cargo lab golden`";

/// Plays a golden replay to its end, and returns the game as it was at the start and at the end.
#[track_caller]
fn play(name: &str) -> (Game, Game) {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let content = Arc::new(Content::from_dir(&here.join("../../godot/content")).unwrap());
    let replay = Replay::read(&here.join("tests/golden").join(name)).expect(ADVICE);
    assert!(!replay.has_other_rules(), "{name}: {ADVICE}");
    let changed = replay.changed_content(&content);
    let (start, mut playback) = Playback::begin(replay, content, name).expect(ADVICE);
    let mut end = start.clone();
    if let Verdict::Differs(mismatch) = Ledger::audit(&mut playback, &mut end).unwrap() {
        panic!("{name}: {mismatch}\nchanged content: {changed:?}\n{ADVICE}");
    }
    (start, end)
}

#[test]
fn the_first_system_and_its_jump() {
    let (start, end) = play("early.json");
    assert_eq!([start.level(), end.level()], [1, 2]);
}

#[test]
fn a_boss_fight() {
    let (start, end) = play("boss.json");
    let awake = start.state().system.enemies().filter(|enemy| enemy.awake);
    let boss = awake.max_by_key(|enemy| enemy.rank()).unwrap();
    assert_eq!(boss.rank(), suns_combat::content::Rank::Boss);
    assert_ne!(
        end.state().system.enemy(boss.id).map(|boss| boss.vitals.hull),
        Some(boss.vitals.hull)
    );
}

#[test]
fn a_late_fight_with_perks() {
    let (start, end) = play("late.json");
    assert!(start.state().inventory.fitted().all(|(_, item)| item.perk.is_some()));
    assert!(end.state().progress.record.kills > start.state().progress.record.kills);
}
