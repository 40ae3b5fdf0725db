//! A folder of saves, and a bot that flies expeditions into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use suns_autopilot::{Autopilot, Skill};
use suns_game::expedition::{Outcome, Setup};
use suns_game::{Command, Content, Game, PLAYER_SHIP};
use suns_storage::expedition::{ExpeditionFiles, Keeper};
use suns_storage::profile::{ProfileFiles, RunNews};
use suns_storage::replay::{Reach, Recorded, Series, SeriesPlayback};
use suns_storage::saves::{CampaignId, Save};
use tempfile::TempDir;

const CONTENT_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content");

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::from_dir(Path::new(CONTENT_FOLDER)).unwrap()));

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn files(&self) -> ExpeditionFiles {
        ExpeditionFiles::new(self.0.path(), CONTENT.clone())
    }

    /// The run's id is its seed.
    pub fn embark(&self, seed: u64) -> Sitting {
        self.sit_down(Game::embark(CONTENT.clone(), Setup::new(seed, CONTENT.usual_ship())))
    }

    pub fn resume(&self) -> Sitting {
        let run = self.files().suspended().unwrap().expect("a run is suspended");
        self.sit_down(run.save.resume(CONTENT.clone(), "run").unwrap())
    }

    /// The ticks of the suspended run, and whether it comes from the backup.
    pub fn offer(&self) -> Option<(u64, bool)> {
        let run = self.files().suspended().ok()??;
        Some((run.save.state.progress.record.ticks, run.from_backup))
    }

    /// Each run's seed and outcome, the latest first.
    pub fn history(&self) -> Vec<(u64, Option<Outcome>)> {
        let runs = ProfileFiles::read_in(self.0.path()).0.history.runs;
        runs.iter().map(|run| (run.setup.seed, run.outcome)).collect()
    }

    pub fn replay_of(&self, seed: u64) -> Option<PathBuf> {
        self.files().replay_of(&CampaignId::new(seed))
    }

    pub fn watch(&self, seed: u64) -> (Game, SeriesPlayback) {
        let series = Series::read(&self.replay_of(seed).expect("the replay is kept")).unwrap();
        SeriesPlayback::begin(series, CONTENT.clone()).unwrap()
    }

    pub fn damage(&self) {
        fs::write(self.files().run_path(), "{ \"format\": \"thousand-su").unwrap();
    }

    fn sit_down(&self, mut game: Game) -> Sitting {
        game.record(Reach::System);
        let bot = Autopilot::new(Skill::Expert, game.state().seed);
        Sitting { game, bot, keeper: Keeper::new(self.files()) }
    }
}

/// One process's time with a run. To drop it is to kill that.
pub struct Sitting {
    pub game: Game,
    pub keeper: Keeper,
    bot: Autopilot,
}

impl Sitting {
    pub fn save(&self) -> Save {
        Save::of(&self.game, 0).with_id(CampaignId::new(self.game.state().seed))
    }

    pub fn fly(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.bot.drive(&mut self.game);
            self.game.step();
            self.game.take_events().for_each(drop);
        }
        self
    }

    /// Flies on to the next stop or the end, unharmed, with enemies that fall at once.
    pub fn rush(&mut self) -> &mut Self {
        let stop = self.stop();
        self.game.apply(Command::Assist(0.0)).unwrap();
        for _ in 0..2000 {
            if self.stop() != stop || self.outcome().is_some() {
                return self;
            }
            let enemies: Vec<_> = self.game.state().system.enemies().map(|ship| ship.id).collect();
            for ship in enemies {
                self.game.apply(Command::Harm { ship, damage: f32::MAX }).ok();
            }
            self.fly(20);
        }
        panic!("the bot is stuck at stop {stop}");
    }

    pub fn die(&mut self) -> &mut Self {
        self.game.apply(Command::Assist(1.0)).unwrap();
        self.game.apply(Command::Undock).ok();
        self.game.apply(Command::Harm { ship: PLAYER_SHIP, damage: f32::MAX }).unwrap();
        self.game.step();
        assert_eq!(self.outcome(), Some(Outcome::Lost));
        self
    }

    pub fn keep(&mut self) -> &mut Self {
        self.keeper.keep(&self.game, self.save()).unwrap();
        self
    }

    pub fn finish(&mut self) -> RunNews {
        self.keeper.finish(&self.game, self.save()).unwrap()
    }

    pub fn stop(&self) -> usize {
        self.game.expedition().unwrap().path.len()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.expedition().unwrap().outcome
    }
}
