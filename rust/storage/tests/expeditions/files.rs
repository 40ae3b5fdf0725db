//! The run's file: what a kill, damage or another run does to it.

use std::fs;

use suns_game::expedition::Outcome::Lost;
use suns_game::expedition::Setup;
use suns_storage::expedition::{Keeper, read_code};
use suns_storage::file::{SaveError, Stored};
use suns_storage::replay::{Replay, Series};
use suns_storage::saves::{CampaignId, Save, SaveFolder};

use crate::desk::{CONTENT, Desk};

#[test]
fn a_run_is_resumed_exactly_and_is_no_campaigns_save() {
    let desk = Desk::new();
    let mut first = desk.embark(1);
    first.rush().fly(200).keep();
    assert!(desk.resume().game.state() == first.game.state());
    assert_eq!(SaveFolder::new(desk.path("")).slots(), []);
    assert_eq!(desk.history(), []);
}

#[test]
fn a_write_that_is_not_waited_for_arrives_and_an_unchanged_game_is_not_written_again() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.fly(30);
    for _ in 0..2 {
        run.keeper.keep_soon(&run.game, run.save()).unwrap();
        assert!(!run.keeper.files().backup_path().exists());
        assert_eq!(desk.offer(), Some((30, false)));
    }
    run.fly(1);
    run.keeper.keep_soon(&run.game, run.save()).unwrap();
    drop(run);
    assert_eq!(desk.offer(), Some((31, false)));
}

#[test]
fn a_damaged_run_goes_on_from_its_backup_and_the_file_is_kept() {
    let desk = Desk::new();
    desk.embark(1).fly(10).keep().fly(10).keep().fly(10).keep();
    desk.damage();
    assert_eq!(desk.offer(), Some((20, true)));
    desk.resume().fly(5).keep();
    assert_eq!(desk.offer(), Some((25, false)));
    assert!(desk.path("expedition/run.kept-1.json").exists());
    desk.damage();
    assert_eq!(desk.offer(), Some((20, true)), "the damaged file has not become the backup");
}

#[test]
fn a_run_of_a_newer_game_is_not_traded_for_its_backup_and_outlasts_the_next_run() {
    let desk = Desk::new();
    desk.embark(1).fly(10).keep().fly(10).keep();
    let newer = r#"{"format": "thousand-suns-save", "version": 99}"#;
    fs::write(desk.files().run_path(), newer).unwrap();
    assert!(matches!(desk.files().suspended(), Err(SaveError::TooNew { .. })));
    desk.embark(2).fly(3).keep();
    assert_eq!(desk.offer(), Some((3, false)));
    assert_eq!(fs::read_to_string(desk.path("expedition/run.kept-1.json")).unwrap(), newer);
}

#[test]
fn a_death_leaves_no_backup_to_go_back_to() {
    let desk = Desk::new();
    desk.embark(1).fly(10).keep().fly(10).keep().die().keep();
    desk.damage();
    assert_eq!(desk.offer(), None);
}

#[test]
fn a_kill_after_the_end_is_stored_loses_nothing_and_enters_nothing_twice() {
    let desk = Desk::new();
    desk.embark(1).fly(10).keep().die().keep();
    let (path, end) = (desk.files().run_path().to_owned(), fs::read(desk.files().run_path()));
    assert_eq!(desk.history(), []);
    for _ in 0..2 {
        // The second time, it is as if the kill had come just before the file was removed.
        fs::write(&path, end.as_ref().unwrap()).unwrap();
        assert_eq!((desk.offer(), desk.history()), (None, vec![(1, Some(Lost))]));
        assert!(!path.exists() && desk.replay_of(1).is_some());
    }
}

#[test]
fn a_copy_of_a_run_that_is_over_is_not_offered() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.fly(10).keep();
    let copy = fs::read(desk.files().run_path()).unwrap();
    run.die().finish();
    fs::write(desk.files().backup_path(), copy).unwrap();
    assert_eq!((desk.offer(), desk.history()), (None, vec![(1, Some(Lost))]));
}

#[test]
fn an_end_that_the_profile_cannot_take_is_no_retry_and_is_entered_later() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.fly(10).keep().die();
    let obstacle = desk.path(".profile.json.draft");
    fs::create_dir(&obstacle).unwrap();
    assert!(run.keeper.finish(&run.game, run.save()).is_err());
    assert_eq!((desk.offer(), desk.history()), (None, vec![]));
    fs::remove_dir(obstacle).unwrap();
    let news = run.finish();
    assert_eq!((run.finish(), desk.history()), (news.clone(), vec![(1, Some(Lost))]));
    assert!(!desk.files().run_path().exists());
    assert_eq!(read_code(&CONTENT, &news.run.code), Ok(Setup::new(1, CONTENT.usual_ship())));
}

#[test]
fn another_run_abandons_the_suspended_one_which_is_never_stored_again() {
    let desk = Desk::new();
    let mut first = desk.embark(1);
    first.fly(10).keep().fly(10).keep();
    desk.embark(2).fly(5).keep();
    assert!(!desk.files().backup_path().exists());
    first.fly(10).keep();
    assert_eq!((desk.offer(), desk.history()), (Some((5, false)), vec![(1, None)]));
    desk.files().abandon().unwrap();
    assert_eq!((desk.offer(), desk.history()), (None, vec![(2, None), (1, None)]));
}

#[test]
fn a_run_of_older_rules_goes_on() {
    let desk = Desk::new();
    desk.embark(1).fly(10).keep();
    let mut save = Save::read(desk.files().run_path()).unwrap();
    save.state.expedition.as_mut().unwrap().setup.rules -= 1;
    save.write(desk.files().run_path()).unwrap();
    desk.resume().fly(10).keep();
    assert_eq!(desk.offer(), Some((20, false)));
}

#[test]
fn a_runs_id_is_never_a_path() {
    let desk = Desk::new();
    let (mut run, id) = (desk.embark(1), CampaignId::from("../../x/y".to_owned()));
    run.fly(1);
    Keeper::new(desk.files()).finish(&run.game, run.save().with_id(id.clone())).unwrap();
    assert_eq!(desk.files().replay_of(&id), Some(desk.path("expedition/replays/1-xy")));
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn a_run_of_format_7_goes_on_and_keeps_its_replay() {
    let desk = Desk::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/tests/fixtures/save-format-7.json");
    fs::create_dir(desk.path("expedition")).unwrap();
    fs::copy(fixture, desk.files().run_path()).unwrap();
    let id = desk.files().suspended().unwrap().unwrap().save.campaign;
    let mut run = desk.resume();
    run.fly(60);
    let entered = run.keeper.finish(&run.game, run.save().with_id(id.clone())).unwrap().run;
    assert_eq!((entered.setup.ship.id(), entered.setup.heat), ("ox", 2));
    assert!(entered.sector == 2 && !entered.talents.is_empty());
    let series = Series::read(&desk.files().replay_of(&id).unwrap()).unwrap();
    assert!(series.parts().map(Replay::ticks).eq([200, 60]));
}
