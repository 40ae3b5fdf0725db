//! Survival, and the file of its records.

use std::fs;
use std::path::Path;

use suns_base::content::Id;
use suns_game::state::{HiveStage, Mode};
use suns_game::{Command, Refusal, Start};
use suns_loot::items::{Item, Slot};
use suns_storage::file::Stored;
use suns_storage::replay::Ledger;
use suns_storage::saves::{CampaignId, Save};
use suns_storage::survival::{Choice, Records, SurvivalFiles, SurvivalRun};

use crate::scene::*;

fn run(round: u32, kills: u32) -> SurvivalRun {
    let choice = Choice { ship: Id::new("ox"), kit: Some(Id::new("sapper")) };
    SurvivalRun { choice, round, kills, ticks: 600, assisted: false, old_rules: false, ended_at: 0 }
}

fn begin(ship: &str, kit: Option<&str>) -> Scene {
    let start = Start::new(1).in_mode(Mode::Survival).flying(CONTENT.ships.find(ship));
    let kit = kit.map(|id| CONTENT.kits.find(id).expect(id));
    Scene(suns_game::Game::new(CONTENT.clone(), start.with_kit(kit)))
}

fn guns(scene: &Scene) -> Vec<String> {
    scene.loadout().guns.iter().flatten().map(|gun| gun.weapon.id().to_owned()).collect()
}

fn stock(scene: &Scene) -> Vec<Item> {
    scene.space().shop.stock.iter().flatten().cloned().collect()
}

#[test]
fn a_kit_is_fitted_whole_and_one_with_no_weapon_keeps_the_ships_own() {
    assert_eq!(guns(&begin("ox", None)), ["autocannon", "missile"]);
    assert_eq!(guns(&begin("ox", Some("sapper"))), ["mortar", "mine_rack"]);
    assert_eq!(guns(&begin("ox", Some("purist"))), ["scatter", "blades"]);
    for (key, kit) in CONTENT.kits.iter() {
        let scene = begin("needle", Some(key.id()));
        let fitted: Vec<_> =
            scene.state().inventory.fitted().map(|(_, it)| (it.kind, it.perk)).collect();
        assert!(kit.items.iter().all(|it| fitted.contains(&(it.kind, it.perk))), "{}", kit.id);
    }
}

#[test]
fn a_run_begins_docked_with_picks_and_a_purse_and_waits_for_the_player() {
    let mut scene = begin("wayfarer", None);
    scene.run(10.0);
    assert!(scene.player().docked && scene.picks_waiting() > 0);
    assert_eq!((scene.hive().stage, scene.hive().ticks), (HiveStage::Resting, 0));
    assert!(scene.state().progress.credits >= scene.price_unit());
    scene.order(Command::Undock);
    assert_eq!(scene.hive().stage, HiveStage::Lull);
    assert!(scene.check(Command::Restock).is_err() && scene.check(Command::Dock).is_err());
}

#[test]
fn every_round_pays_one_pick_and_a_new_shop_even_where_pilot_levels_grow_apart() {
    let mut scene = begin("wayfarer", None);
    for round in 1..=30 {
        let (picks, level, goods) = (scene.picks_waiting(), scene.level(), stock(&scene));
        let credits = scene.state().progress.credits;
        scene.order(Command::Undock);
        scene.edit(|state| state.system.hive.as_mut().unwrap().stage = HiveStage::Fighting);
        scene.run(0.05);
        assert_eq!((scene.hive().cleared, scene.picks_waiting()), (round, picks + 1));
        assert!(scene.player().docked && scene.level() > level && scene.hull().is_full());
        assert!(scene.state().progress.credits >= credits + scene.price_unit());
        assert!(
            stock(&scene).iter().all(|item| item.level == scene.level()) && stock(&scene) != goods
        );
        Save::of(&scene, 0).open(CONTENT.clone(), "run").unwrap();
    }
}

#[test]
fn a_rest_fills_the_shield_and_leaves_the_hull_to_be_paid_for() {
    let mut scene = Scene::survival(1);
    scene.edit(|state| {
        state.system.hive.as_mut().unwrap().stage = HiveStage::Fighting;
        let vitals = &mut state.player_mut().vitals;
        (vitals.shield.charge.current, vitals.hull.current) = (0.0, 1.0);
    });
    scene.run(0.05);
    let hurt = scene.hull().share();
    assert!(scene.player().vitals.shield.charge.is_full() && hurt < 0.25, "{hurt}");
    assert_eq!(scene.check(BANK), Err(Refusal::Docked));
    scene.order(Command::Repair);
    assert!(scene.hull().share() > hurt);
}

#[test]
fn a_retry_begins_anew_with_the_same_ship_and_kit() {
    let (fresh, mut scene) = (begin("ox", Some("sapper")), begin("ox", Some("sapper")));
    for _ in 0..2 {
        scene.order(Command::Undock);
        scene.win_round();
    }
    scene.order(Command::Learn(CONTENT.talents[scene.talent_offer()[0]].id));
    scene.order(Command::Undock);
    scene.kill(PLAYER);
    let ended = SurvivalRun::of(scene.state(), 0).unwrap();
    assert_eq!(ended, SurvivalRun { ticks: ended.ticks, ..run(3, scene.hive().kills) });

    scene.order(Command::Retry);
    assert_eq!(SurvivalRun::of(scene.state(), 0), SurvivalRun::of(fresh.state(), 0));
    assert_eq!((scene.loadout(), scene.picks_waiting()), (fresh.loadout(), fresh.picks_waiting()));
    assert!(scene.hive().arena.contains(scene.position()) && scene.hull().is_full());
    scene.order(Command::Undock);
    scene.order(Command::Assist(0.5));
    scene.run(0.1);
    assert!(SurvivalRun::of(scene.state(), 7).unwrap().assisted);
}

#[test]
fn the_ledger_accounts_for_each_new_shop_and_for_a_new_run() {
    let mut scene = begin("ox", None);
    let mut ledger = Ledger::open(&scene).unwrap();
    for command in [Command::Sell(Slot::Weapon(1)), Command::Undock] {
        scene.order(command);
        ledger.note(&scene, Some(command)).unwrap();
    }
    scene.win_round();
    ledger.note(&scene, None).unwrap();
    scene.order(Command::Undock);
    scene.kill(PLAYER);
    scene.order(Command::Retry);
    ledger.note(&scene, Some(Command::Retry)).unwrap();

    scene.edit(|state| state.system.shop.stock.fill(None));
    assert!(ledger.note(&scene, None).is_err(), "goods that go with no round won");
}

#[test]
fn a_late_round_holds_a_thousand_and_queues_the_rest_without_allocating() {
    let mut scene = Scene::survival(1);
    scene.edit(|state| {
        let hive = state.system.hive.as_mut().unwrap();
        (hive.cleared, hive.countdown) = (19, 0.0);
    });
    scene.order(Command::Assist(0.0));
    scene.run_until(15.0, |scene, _| scene.space().fight.creatures.len() == 1000);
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

fn fixture(version: u32) -> Records {
    Records::read(&Path::new(FIXTURES).join(format!("records-format-{version}.json"))).unwrap()
}

#[test]
fn the_records_of_version_1_stay_whole_below_any_number_of_new_runs() {
    let mut records = fixture(1);
    let old = records.runs();
    let choice = Choice { ship: Id::new("wayfarer"), kit: None };
    let first =
        SurvivalRun { choice, ticks: 11520, old_rules: true, ended_at: 1798200000, ..run(9, 1104) };
    let second = SurvivalRun {
        round: 14,
        kills: 5230,
        ticks: 24010,
        assisted: true,
        ended_at: 1798203600,
        ..first
    };
    assert_eq!((&old[..], records.last_choice), (&[first, second][..], None));
    assert_eq!(records.enter(run(2, 1)), Some(0));
    (20..40).for_each(|round| _ = records.enter(run(round, 9000)));
    assert_eq!(records.runs()[Records::KEPT..], old);
    assert_eq!(records.enter(SurvivalRun { round: 8, ..first }), Some(1));
}

#[test]
fn the_records_of_version_2_name_ships_and_kits_and_remember_a_run_without_a_place() {
    let mut records = fixture(2);
    let named =
        |choice: Choice| format!("{} {:?}", choice.ship, choice.kit.as_ref().map(Id::as_str));
    let runs: Vec<_> =
        records.runs().iter().map(|run| (named(run.choice), run.old_rules)).collect();
    assert_eq!(runs, [(r#"needle Some("sapper")"#.into(), false), ("wayfarer None".into(), true)]);
    assert_eq!(named(records.last_choice.unwrap()), r#"ox Some("reaper")"#);
    (0..Records::KEPT).for_each(|_| _ = records.enter(run(4, 0)));
    let choice = Choice { ship: Id::new("anvil"), kit: None };
    assert_eq!(records.enter(SurvivalRun { choice, ..run(1, 0) }), None);
    assert_eq!(records.last_choice, Some(choice));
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
