//! The whole replay of a run.

use std::fs;

use suns_game::expedition::Outcome;
use suns_storage::expedition::{Keeper, REPLAYS_KEPT};
use suns_storage::replay::{Ledger, Playback, Series, Verdict};

use crate::desk::{CONTENT, Desk, Sitting};

#[track_caller]
fn assert_whole(desk: &Desk, run: &Sitting) {
    let (mut game, mut playback) = desk.watch(run.game.state().seed);
    assert_eq!(game.state().progress.record.ticks, 0);
    assert_eq!(playback.finish(&mut game), Verdict::Matched);
    assert!(game.state() == run.game.state());
    assert_eq!(playback.series().stops().count(), run.stop());
}

#[test]
fn a_won_run_plays_as_one_though_it_was_killed_at_every_stop_and_its_items_add_up() {
    let desk = Desk::new();
    let mut run = desk.embark(3);
    while run.rush().outcome().is_none() {
        // What follows the last write is lost with the process.
        run.fly(7).keep().fly(11);
        run = desk.resume();
    }
    assert_eq!(run.finish().run.outcome, Some(Outcome::Won));
    assert_whole(&desk, &run);
    for part in Series::read(&desk.replay_of(3).unwrap()).unwrap().parts() {
        let (mut game, mut playback) = Playback::begin(part.clone(), CONTENT.clone(), "").unwrap();
        assert_eq!(Ledger::audit(&mut playback, &mut game), Ok(Verdict::Matched));
    }
}

#[test]
fn play_that_damage_has_undone_is_not_in_the_replay() {
    let desk = Desk::new();
    desk.embark(1).fly(30).keep().rush().rush().keep();
    desk.damage();
    let mut run = desk.resume();
    run.fly(5).die().finish();
    assert_whole(&desk, &run);
}

#[test]
fn neither_a_second_keeper_nor_an_idle_sitting_adds_a_part() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.rush().fly(10).keep().fly(10);
    Keeper::new(desk.files()).keep(&run.game, run.save()).unwrap();
    run.fly(10).keep();
    for _ in 0..3 {
        desk.resume().keep();
    }
    let mut run = desk.resume();
    run.fly(10).finish();
    assert_whole(&desk, &run);
    assert_eq!(desk.watch(1).1.series().parts().count(), 3);
}

#[test]
fn a_long_stay_at_one_stop_does_not_swell_the_runs_file() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.game.apply(suns_game::Command::Assist(0.0)).unwrap();
    (0..5 * 60 * 60 + 10).for_each(|_| run.game.step());
    run.finish();
    let (_, playback) = desk.watch(1);
    assert!(playback.series().parts().map(|part| part.ticks()).eq([18_000, 10]));
    assert!(playback.series().stops().eq([0]));
}

#[test]
fn a_stop_can_be_skipped_to_and_a_missing_or_swapped_part_is_noticed() {
    let desk = Desk::new();
    let mut run = desk.embark(1);
    run.rush().rush().fly(5).finish();
    let (_, mut playback) = desk.watch(1);
    let stops: Vec<_> = playback.series().stops().collect();
    let mut game = playback.go_to_stop(2).unwrap();
    assert_eq!((playback.stop(), playback.tick()), (2, stops[2]));
    assert_eq!(playback.finish(&mut game), Verdict::Matched);
    assert!(game.state() == run.game.state() && playback.go_to_stop(3).is_none());

    let folder = desk.replay_of(1).unwrap();
    let [second, third] = [2, 3].map(|number| Series::part_path(&folder, number));
    fs::remove_file(&second).unwrap();
    assert!(Series::read(&folder).err().unwrap().to_string().contains("002.json"));
    fs::rename(third, second).unwrap();
    let (mut game, mut playback) = desk.watch(1);
    assert!(matches!(playback.finish(&mut game), Verdict::Differs(gap) if gap.tick == stops[1]));
}

#[test]
fn only_the_latest_replays_are_kept() {
    let (desk, runs) = (Desk::new(), REPLAYS_KEPT as u64 + 2);
    (1..=runs).for_each(|seed| drop(desk.embark(seed).fly(1).finish()));
    assert!((1..=runs).filter(|seed| desk.replay_of(*seed).is_some()).eq(3..=runs));
    assert_eq!(fs::read_dir(desk.path("expedition/replays")).unwrap().count(), REPLAYS_KEPT);
}
