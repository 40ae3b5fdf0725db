//! Survival, and the file of its records.

use std::fs;
use std::path::Path;

use suns_game::state::{HiveStage, Mode};
use suns_game::{Command, Refusal, Start};
use suns_loot::items::Slot;
use suns_storage::file::Stored;
use suns_storage::saves::{CampaignId, Save};
use suns_storage::survival::{Records, SurvivalFiles, SurvivalRun};

use crate::scene::*;

fn run(round: u32, kills: u32) -> SurvivalRun {
    SurvivalRun { round, kills, ticks: 600, assisted: false, ended_at: 0 }
}

#[test]
fn survival_has_one_kit_that_cannot_be_changed() {
    let scene = Scene::survival(1);
    assert_eq!(scene.loadout(), Scene::survival(u64::MAX).loadout());
    assert_eq!(scene.loadout().guns[0].unwrap().weapon.id(), "autocannon");
    let (from, to) = (Slot::Weapon(0), Slot::Cargo(0));
    for command in [Command::Move { from, to }, Command::Scrap(from)] {
        assert_eq!(scene.check(command), Err(Refusal::FixedKit));
    }
}

#[test]
fn its_rounds_follow_each_other_until_a_death_and_a_retry_begins_anew() {
    let mut scene = Scene::survival(1);
    for _ in 0..2 {
        scene.win_round();
        assert_eq!(
            (scene.hive().stage, scene.check(BANK)),
            (HiveStage::Lull, Err(Refusal::NoStake))
        );
    }
    scene.kill(PLAYER);
    let ended = SurvivalRun::of(scene.state(), 7).unwrap();
    assert_eq!((ended.round, ended.kills, ended.assisted), (3, scene.hive().kills, false));
    scene.order(Command::Retry);
    assert_eq!(
        (scene.hive().round(), scene.hive().kills, scene.hive().stage),
        (1, 0, HiveStage::Lull)
    );
    assert!(scene.hive().arena.contains(scene.position()) && scene.hull().is_full());
    scene.order(Command::Assist(0.5));
    scene.run(0.1);
    assert!(SurvivalRun::of(scene.state(), 7).unwrap().assisted);
}

#[test]
fn a_late_round_holds_a_thousand_and_queues_the_rest_without_allocating() {
    let mut scene = Scene::survival(1);
    scene.edit(|state| {
        let hive = state.system.hive.as_mut().unwrap();
        (hive.cleared, hive.countdown) = (19, 0.0);
    });
    scene.order(Command::Assist(0.0));
    scene.run_until(8.0, |scene, _| scene.space().fight.creatures.len() == 1000);
    scene.run(0.2);
    let allocations = allocation_counter::measure(|| (0..12).for_each(|_| scene.0.step()));
    assert_eq!((scene.space().fight.creatures.len(), allocations.count_total), (1000, 0));
    assert!(scene.hive().queued > 0);
}

#[test]
fn records_keep_the_best_runs_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/records.json");
    let enter = |run| Records::update(&path, |records| records.enter(run)).unwrap();
    assert_eq!(Records::read_if_there(&path).unwrap(), None);
    let assisted = SurvivalRun { assisted: true, ..run(50, 9000) };
    let places = [run(3, 40), run(5, 10), run(3, 41), run(3, 40), assisted].map(enter);
    assert_eq!(places, [0, 0, 1, 3, 4].map(Some));
    (0..Records::KEPT).for_each(|_| _ = enter(run(4, 0)));
    assert_eq!(enter(run(1, 0)), None);
    let records = Records::read(&path).unwrap();
    assert_eq!((records.runs().len(), records.runs()[0]), (Records::KEPT, run(5, 10)));
}

#[test]
fn the_fixture_of_records_is_read() {
    let records = Records::read(&Path::new(FIXTURES).join("records-format-1.json")).unwrap();
    assert_eq!(records.runs().iter().map(|run| run.round).collect::<Vec<_>>(), [9, 14]);
}

#[test]
fn damaged_or_newer_records_are_named_and_kept() {
    let newer = r#"{"format": "thousand-suns-records", "version": 9}"#;
    for (text, cause) in [("", "empty"), ("{\"format\": ", "records.json"), (newer, "newer")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.json");
        fs::write(&path, text).unwrap();
        assert!(Records::read(&path).unwrap_err().to_string().contains(cause), "{text}");
        assert_eq!(Records::update(&path, |records| records.enter(run(1, 1))).unwrap(), Some(0));
        assert_eq!(fs::read_to_string(folder.path().join("records.kept-1.json")).unwrap(), text);
    }
}

/// A run with so many rounds behind it.
fn unfinished(id: u64, cleared: u32) -> Save {
    let mut save =
        Save::of(&suns_game::Game::new(CONTENT.clone(), Start::new(1).in_mode(Mode::Survival)), 0);
    save.campaign = CampaignId::new(id);
    save.state.system.hive.as_mut().unwrap().cleared = cleared;
    save
}

#[test]
fn each_run_enters_the_records_once_whether_it_ends_or_is_displaced() {
    let folder = tempfile::tempdir().unwrap();
    let files = SurvivalFiles::new(folder.path(), CONTENT.clone());
    let rounds = || files.records().unwrap().iter().map(|run| run.round).collect::<Vec<_>>();
    let suspended = || files.suspended().unwrap().map(|run| run.round);
    (1..=9).for_each(|cleared| files.suspend(&unfinished(1, cleared)).unwrap());
    assert_eq!((suspended(), rounds()), (Some(10), vec![]));
    files.suspend(&unfinished(2, 1)).unwrap();
    assert_eq!((suspended(), rounds()), (Some(2), vec![10]));
    assert_eq!(files.finish(&unfinished(3, 4)).unwrap(), Some(1));
    assert_eq!((suspended(), rounds()), (Some(2), vec![10, 5]));
    files.finish(&unfinished(2, 2)).unwrap();
    assert_eq!((suspended(), rounds()), (None, vec![10, 5, 3]));
}

#[test]
fn a_run_that_cannot_be_played_on_outlasts_the_next_one() {
    let mut impossible = unfinished(1, 3);
    impossible.state.player_mut().vitals.hull.current = -1.0;
    let campaign = Save::of(&Scene::system(1, 5), 0);
    let [impossible, campaign] =
        [impossible, campaign].map(|save| serde_json::to_string(&save).unwrap());
    for text in [r#"{"format": "thousand-suns-save", "version": 99}"#, "", &impossible, &campaign] {
        let folder = tempfile::tempdir().unwrap();
        let files = SurvivalFiles::new(folder.path(), CONTENT.clone());
        fs::write(files.run_path(), text).unwrap();
        assert!(files.suspended().is_err());
        files.finish(&unfinished(2, 0)).unwrap();
        files.suspend(&unfinished(2, 1)).unwrap();
        assert_eq!(files.suspended().unwrap().unwrap().round, 2);
        let kept = folder.path().join("survival-run.kept-1.json");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}
