//! The profile: what runs earn, the shared codex, and its file.

use std::fs;
use std::path::{Path, PathBuf};

use suns_base::content::Id;
use suns_game::Game;
use suns_game::content::PackStamp;
use suns_game::expedition::Setup;
use suns_game::state::State;
use suns_game::tracker::Chapter;
use suns_storage::file::{SaveError, Stored};
use suns_storage::profile::{History, Intake, Profile, ProfileFiles, RunNews};
use suns_storage::saves::{CampaignId, Save, SaveFolder};

use crate::feats::{run_of, setup, win};
use crate::scene::{CONTENT, FIXTURES, PLAYER, Scene};

struct Player {
    folder: tempfile::TempDir,
    files: ProfileFiles,
    runs: u64,
}

impl Player {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { files: ProfileFiles::new(folder.path(), CONTENT.clone()), folder, runs: 0 }
    }

    fn path(&self) -> PathBuf {
        ProfileFiles::path_in(self.folder.path())
    }

    fn profile(&self) -> Profile {
        ProfileFiles::read_in(self.folder.path()).0
    }

    fn has(&self, feat: &str) -> bool {
        self.profile().earned().contains(&Id::new(feat))
    }

    fn kills(&self) -> u32 {
        self.profile()
            .codex()
            .get(Chapter::Enemies, Id::new("strafer"))
            .map_or(0, |page| page.kills)
    }

    fn save_of(&mut self, game: &Game) -> Save {
        self.runs += 1;
        let mut save = Save::of(game, 1_800_000_000 + self.runs);
        save.campaign = CampaignId::new(self.runs);
        save
    }

    fn ends(&mut self, setup: Setup, change: impl FnOnce(&mut State)) -> RunNews {
        let mut save = self.save_of(&run_of(setup));
        change(&mut save.state);
        self.files.enter_run(&save, String::new()).unwrap()
    }
}

fn destroy(state: &mut State, count: u32) {
    state.progress.tracker.codex.meet(Chapter::Enemies, Id::new("strafer"), count);
}

#[test]
fn a_lost_run_is_entered_once_with_all_the_feats_of_its_way() {
    let (mut player, mut scene) = (Player::new(), run_of(setup("ox", 0)));
    scene.edit(|state| state.progress.credits = 1_000_000);
    let id = CampaignId::new(1);
    assert_eq!(player.files.note(&scene, &id).unwrap(), [Id::new("nest_egg")]);
    assert_eq!(player.files.note(&scene, &id).unwrap(), []);
    scene.edit(|state| (state.progress.credits = 0, destroy(state, 3)));
    scene.kill(PLAYER);
    // A script's damage has marked it.
    scene.edit(|state| state.expedition.as_mut().unwrap().setup.sandbox = false);

    // As it comes from the disk, with no key linked.
    let text = player.save_of(&scene).to_bytes();
    let save = Save::parse("run.json", &text).unwrap();
    let news = player.files.enter_run(&save, "CODE".into()).unwrap();
    assert_eq!(news.feats, ["maiden_voyage", "nest_egg"].map(Id::new));
    assert_eq!((news.run.is_won(), news.run.stop, news.run.code.as_str()), (false, 1, "CODE"));
    let written = fs::read(player.path()).unwrap();
    assert_eq!(player.files.enter_run(&save, "CODE".into()).unwrap(), news);
    scene.edit(|state| (win(state), destroy(state, 5)));
    assert_eq!(player.files.note(&scene, &id).unwrap(), []);
    assert_eq!((fs::read(player.path()).unwrap(), player.kills()), (written, 3));
}

#[test]
fn an_abandoned_run_is_listed_but_has_not_been_flown_to_its_end() {
    let mut player = Player::new();
    let news = player.ends(setup("ox", 0), |_| {});
    assert_eq!((news.run.outcome, news.feats), (None, vec![]));
    assert_eq!(player.profile().history.ships[&Id::new("ox")].runs, 1);
    let campaign = player.save_of(&Scene::system(7, 1));
    assert!(player.files.enter_run(&campaign, String::new()).is_err());
}

#[test]
fn a_win_opens_one_step_of_heat_for_every_ship_and_sets_its_own_ships_best() {
    let mut player = Player::new();
    let mut wins = |ship, heat| {
        let run = player.ends(setup(ship, heat), win).run;
        (run.heat_opened, run.is_best)
    };
    assert_eq!(wins("ox", 0), (Some(1), true));
    assert_eq!(wins("ox", 0), (None, false));
    assert_eq!(wins("aegis", 0), (None, true));
    assert_eq!(wins("aegis", 1), (Some(2), true));
    assert_eq!(wins("shade", 9), (Some(3), true), "a code's ship and Heat");
    assert!(player.has("squadron") && player.has("red_hot") && !player.has("out_of_the_dark"));
    let opened = (0..20).filter_map(|_| player.ends(setup("ox", 20), win).run.heat_opened);
    assert!(opened.eq(4..=20));
}

#[test]
fn an_assisted_or_modded_run_unlocks_but_sets_no_record_and_a_sandbox_earns_nothing() {
    let assist = |state: &mut State| state.expedition.as_mut().unwrap().assisted = true;
    let modify = |state: &mut State| {
        let (id, name, version) = (Id::new("gone"), "Gone".into(), "1".into());
        state.packs.push(PackStamp { id, name, version, absent: false });
    };
    for mark in [assist, modify] as [fn(&mut State); 2] {
        let mut player = Player::new();
        let run = player.ends(setup("ox", 0), |state| _ = (win(state), mark(state))).run;
        assert_eq!((run.is_marked(), run.heat_opened, run.is_best), (true, Some(1), false));
        let ship = player.profile().history.ships[&Id::new("ox")];
        assert_eq!((ship.wins, ship.best_heat), (1, None));
        assert_eq!(player.has("homecoming"), run.assisted, "it is judged only with its packs");
    }

    let (mut player, sandbox) = (Player::new(), Setup { sandbox: true, ..setup("ox", 0) });
    let mut scene = run_of(sandbox.clone());
    scene.edit(win);
    assert_eq!(player.files.note(&scene, &CampaignId::new(1)).unwrap(), []);
    let news = player.ends(sandbox, |state| _ = (win(state), destroy(state, 2)));
    let history = player.profile().history;
    assert_eq!((news.feats, player.kills(), history.open_heat), (vec![], 0, 0));
    assert!(history.ships.is_empty() && history.runs[0].is_marked());
}

#[test]
fn a_days_result_is_its_best_try_and_one_with_no_mark_comes_first() {
    let mut player = Player::new();
    let daily = Setup { daily: Some("2027-01-02".into()), ..setup("ox", 0) };
    let best = |player: &Player| player.profile().history.dailies["2027-01-02"].id.clone();
    let assisted =
        |state: &mut State| (win(state), state.expedition.as_mut().unwrap().assisted = true);
    let first = player.ends(daily.clone(), |state| _ = assisted(state)).run.id;
    assert_eq!(best(&player), first);
    let second = player.ends(daily.clone(), |_| {}).run.id;
    assert_eq!(best(&player), second);
    let third = player.ends(daily.clone(), win).run.id;
    player.ends(daily, |_| {});
    assert_eq!(best(&player), third);
}

#[test]
fn no_kill_counts_twice_however_a_campaign_is_saved_and_loaded() {
    let (player, early) = (Player::new(), Scene::system(7, 1));
    let after = |kills| {
        let mut scene = early.clone();
        scene.edit(|state| destroy(state, kills));
        scene
    };
    for (campaign, kills, total) in
        [(1, 4, 4), (1, 4, 4), (1, 10, 10), (1, 6, 10), (2, 3, 13), (1, 11, 14)]
    {
        player.files.note(&after(kills), &CampaignId::new(campaign)).unwrap();
        assert_eq!(player.kills(), total);
    }
    // As Survival's runs do, these share an id.
    for seed in 100..112 {
        let mut scene = run_of(Setup { seed, ..setup("ox", 0) });
        scene.edit(|state| destroy(state, 1));
        player.files.note(&scene, &CampaignId::new(3)).unwrap();
    }
    player.files.note(&after(11), &CampaignId::new(1)).unwrap();
    assert_eq!(player.kills(), 26, "runs do not push a campaign out of memory");
}

#[test]
fn released_saves_are_taken_in_once_and_stay_as_they_are() {
    let player = Player::new();
    let saves = SaveFolder::new(player.folder.path());
    assert!(Intake::of(&saves, &player.profile()).is_none());
    let fixture = fs::read(Path::new(FIXTURES).join("save-format-6.json")).unwrap();
    let mut released: serde_json::Value = serde_json::from_slice(&fixture).unwrap();
    let enemies = &mut released["state"]["progress"]["tracker"]["codex"]["enemies"];
    enemies.as_object_mut().unwrap().values_mut().for_each(|page| page["kills"] = 3.into());
    let released = serde_json::to_vec(&released).unwrap();
    for (file, bytes) in
        [("auto.json", &released[..]), ("slot-1.json", &released), ("slot-2.json", b"{")]
    {
        fs::write(player.folder.path().join(file), bytes).unwrap();
    }
    let mut intake = Intake::of(&saves, &player.profile()).unwrap();
    assert_eq!(std::iter::from_fn(|| intake.read_next().then_some(())).count(), 3);
    player.files.take_in(&intake).unwrap();

    let opened = Save::parse("", &released).unwrap().open(CONTENT.clone(), "").unwrap();
    let kills = |codex: &suns_game::tracker::Codex| -> Vec<_> {
        codex.pages().map(|(chapter, id, page)| (chapter, id, page.kills)).collect()
    };
    let own = kills(&Save::parse("", &released).unwrap().state.progress.tracker.codex);
    assert!(own.iter().any(|(.., kills)| *kills > 0));
    assert_eq!(kills(player.profile().codex()), own);
    player.files.note(&opened.game, &opened.campaign).unwrap();
    assert!(own.iter().all(|page| kills(player.profile().codex()).contains(page)));
    assert!(Intake::of(&saves, &player.profile()).is_none());
    assert_eq!(fs::read(player.folder.path().join("auto.json")).unwrap(), released);
}

#[test]
fn a_damaged_or_newer_profile_gives_way_to_its_backup_and_is_kept() {
    let newer = br#"{ "format": "thousand-suns-profile", "version": 99 }"#;
    for bytes in [&b""[..], b"{ \"format\": \"thousand-su", &[0; 64], newer] {
        let mut player = Player::new();
        player.ends(setup("ox", 0), win);
        player.ends(setup("aegis", 0), |_| {});
        fs::write(player.path(), bytes).unwrap();
        let (profile, error) = ProfileFiles::read_in(player.folder.path());
        assert_eq!(matches!(error.unwrap(), SaveError::TooNew { .. }), bytes == newer);
        assert_eq!(
            (profile.history.runs.len(), fs::read(player.path()).unwrap()),
            (1, bytes.into())
        );

        player.ends(setup("ox", 1), win);
        assert_eq!(Profile::read(&player.path()).unwrap().history.open_heat, 2);
        assert_eq!(fs::read(player.folder.path().join("profile.kept-1.json")).unwrap(), bytes);
    }
}

#[test]
fn the_small_writes_of_one_game_leave_the_older_backups() {
    let mut player = Player::new();
    for _ in 0..5 {
        player.ends(setup("ox", 0), |_| {});
    }
    let mut scene = Scene::system(7, 1);
    for _ in 0..4 {
        scene.edit(|state| destroy(state, 1));
        player.files.note(&scene, &CampaignId::new(99)).unwrap();
    }
    let backups = ProfileFiles::backup_paths(player.folder.path());
    let runs = backups.each_ref().map(|path| Profile::read(path).unwrap().history.runs.len());
    assert_eq!(runs, [5, 3, 2]);

    fs::write(&backups[0], "torn").unwrap();
    player.ends(setup("ox", 0), |_| {});
    assert_eq!(fs::read(backups[0].with_extension("kept-1.json")).unwrap(), b"torn");
    assert_eq!(SaveFolder::new(player.folder.path()).slots(), []);
}

#[test]
fn the_history_keeps_its_latest_runs_and_a_longer_one_is_refused() {
    let mut player = Player::new();
    let run = player.ends(setup("ox", 0), win).run;
    let mut profile = player.profile();
    profile.history.runs = vec![run.clone(); History::RUNS];
    profile.write(&player.path()).unwrap();
    let latest = player.ends(setup("aegis", 0), |_| {}).run;
    let runs = player.profile().history.runs;
    assert_eq!((runs.len(), &runs[0]), (History::RUNS, &latest));

    profile.history.runs.push(run);
    let fault = Profile::parse("profile.json", &serde_json::to_vec(&profile).unwrap()).unwrap_err();
    assert!(fault.to_string().contains("history.runs"), "{fault}");
}

/// Players hold files like these. Never edit one: when the format changes, migrate.
#[test]
fn a_profile_of_every_format_opens_whole_and_keeps_what_a_missing_pack_gave() {
    for version in 1..=Profile::FORMAT.version() {
        let mut player = Player::new();
        let fixture = Path::new(FIXTURES).join(format!("profile-format-{version}.json"));
        fs::copy(fixture, player.path()).unwrap();
        player.ends(setup("ox", 0), |_| {});
        let profile = Profile::read(&player.path()).unwrap();
        assert!(player.has("homecoming") && player.has("tides.high_water"));
        assert_eq!(profile.codex().get(Chapter::Enemies, Id::new("tides.eel")).unwrap().kills, 4);
        let History { open_heat, ships, runs, dailies } = profile.history;
        assert_eq!((open_heat, runs.len(), dailies.len()), (2, 6, 1));
        assert_eq!(
            (ships[&Id::new("aegis")].best_heat, ships[&Id::new("skiff")].runs),
            (Some(1), 1)
        );
        assert!(runs.iter().any(|run| run.setup.ship.id() == "skiff" && run.is_marked()));
    }
}
