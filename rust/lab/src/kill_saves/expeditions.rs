//! The child plays short expeditions, numbered from 1, which end in a death or are abandoned for the
//! next. It prints how many stages it has stored in all. No stage may be lost, each run must be in
//! the profile once, and its replay must play from its first tick to its last. A campaign lies in the
//! same folder, and must not change.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_game::command::Route;
use suns_game::expedition::{Outcome, Setup};
use suns_game::{Command, Content, Game, PLAYER_SHIP, Start};
use suns_storage::expedition::{ExpeditionFiles, Keeper, REPLAYS_KEPT};
use suns_storage::file::Stored;
use suns_storage::profile::{History, PastRun, Profile, ProfileFiles};
use suns_storage::replay::{Reach, Recorded, Series, SeriesPlayback, Verdict};
use suns_storage::saves::{BACKUPS, CampaignId, Save, SaveFolder, SaveSlot, SlotKind};

use super::Victim;

const SLOT: SaveSlot = SaveSlot::first(SlotKind::Auto);
/// In a run. The last is its end.
const STAGES: u64 = 4;
const STAGE_TICKS: u64 = 40;
/// One run in so many stops before its last stage.
const ABANDONED_EVERY: u64 = 3;

pub struct Expeditions {
    /// The campaign's file.
    bystander: Vec<u8>,
    /// How many runs have been checked.
    checked: u64,
}

impl Victim for Expeditions {
    const MODE: &str = "expedition";
    const MOST_SAVES: usize = STAGES as usize;

    fn prepare(folder: &Path, content: &Arc<Content>) -> Result<Self> {
        let saves = SaveFolder::new(folder);
        saves.store(SLOT, &Save::of(&Game::new(Arc::clone(content), Start::new(1)), 0), content)?;
        Ok(Self { bystander: fs::read(saves.path(SLOT))?, checked: 0 })
    }

    fn save_for_ever(folder: &Path, content: &Arc<Content>) -> Result<()> {
        let mut keeper = Keeper::new(ExpeditionFiles::new(folder, Arc::clone(content)));
        let mut game = match keeper.files().suspended()? {
            Some(run) => recorded(run.save.resume(Arc::clone(content), "the run")?),
            None => embark(content, history(folder)?.runs.first().map_or(0, number_of) + 1),
        };
        loop {
            let number = game.state().seed;
            let stage = game.state().progress.record.ticks / STAGE_TICKS + 1;
            if stage == STAGES && number.is_multiple_of(ABANDONED_EVERY) {
                game = embark(content, number + 1);
                continue;
            }
            play_stage(&mut game);
            if stage < STAGES {
                keeper.keep(&game, save_of(&game))?;
            } else {
                game.apply(Command::Harm { ship: PLAYER_SHIP, damage: f32::MAX })?;
                game.step();
                keeper.finish(&game, save_of(&game))?;
                game = embark(content, number + 1);
            }
            writeln!(io::stdout(), "{}", (number - 1) * STAGES + stage)?;
        }
    }

    fn inspect(&mut self, folder: &Path, content: &Arc<Content>, finished: u64) -> Result<()> {
        let files = ExpeditionFiles::new(folder, Arc::clone(content));
        let stored = Save::read_if_there(files.run_path())?.and_then(|save| save.state.expedition);
        let has_ended = stored.is_some_and(|run| run.outcome.is_some());
        let backup = Save::read_if_there(&files.backup_path())?;
        ensure!(!has_ended || backup.is_none(), "a run that has ended has a backup");

        let suspended = files.suspended()?;
        let history = history(folder)?;
        let over = history.runs.first().map_or(0, number_of);
        let entered: Vec<_> = history.runs.iter().map(number_of).collect();
        let is_each_once = entered.iter().copied().eq((1..=over).rev().take(History::RUNS));
        ensure!(is_each_once, "the history has the runs {entered:?}");

        let mut stages = over * STAGES;
        if let Some(run) = suspended {
            let state = &run.save.state;
            ensure!(!run.from_backup, "the run's own file does not load");
            ensure!(state.seed == over + 1, "run {} is offered after run {over}", state.seed);
            stages += state.progress.record.ticks / STAGE_TICKS;
        }
        ensure!(stages >= finished, "stage {finished} was finished, but the files hold {stages}");

        let fresh = usize::try_from(over - self.checked)?.min(REPLAYS_KEPT);
        for run in &history.runs[..fresh] {
            check(run, &files, content).with_context(|| format!("run {}", number_of(run)))?;
        }
        self.checked = over;
        let campaign = fs::read(SaveFolder::new(folder).path(SLOT))?;
        ensure!(campaign == self.bystander, "the campaign has changed");
        Ok(())
    }

    /// The campaign and its order; the run and the profile, each with its backups and a draft; and
    /// the replays, in which each stage may have ended one part by a jump and one by a kill.
    fn room(&self) -> usize {
        2 + 3 + (2 + BACKUPS) + (REPLAYS_KEPT + 2) * 2 * STAGES as usize
    }
}

/// A run's seed is its number.
fn embark(content: &Arc<Content>, number: u64) -> Game {
    recorded(Game::embark(Arc::clone(content), Setup::new(number, content.usual_ship())))
}

fn number_of(run: &PastRun) -> u64 {
    run.setup.seed
}

fn recorded(mut game: Game) -> Game {
    game.record(Reach::System);
    game
}

fn save_of(game: &Game) -> Save {
    Save::of(game, 0).with_id(CampaignId::new(game.state().seed))
}

/// It jumps if it can, so that parts of the replay end.
fn play_stage(game: &mut Game) {
    game.apply(Command::Jump(Route::STEP)).ok();
    game.apply(Command::Undock).ok();
    for _ in 0..STAGE_TICKS {
        let enemies: Vec<_> = game.state().system.enemies().map(|enemy| enemy.id).collect();
        for ship in enemies {
            game.apply(Command::Harm { ship, damage: f32::MAX }).ok();
        }
        game.step();
        game.take_events().for_each(drop);
    }
}

/// Fails unless the profile and each of its backups can be read.
fn history(folder: &Path) -> Result<History> {
    for backup in ProfileFiles::backup_paths(folder) {
        Profile::read_if_there(&backup)?;
    }
    Ok(Profile::read_if_there(&ProfileFiles::path_in(folder))?.unwrap_or_default().history)
}

fn check(run: &PastRun, files: &ExpeditionFiles, content: &Arc<Content>) -> Result<()> {
    let outcome = (!number_of(run).is_multiple_of(ABANDONED_EVERY)).then_some(Outcome::Lost);
    ensure!(run.outcome == outcome, "it was entered as {:?}", run.outcome);
    let series = Series::read(&files.replay_of(&run.id).context("it has no replay")?)?;
    let (mut game, mut playback) = SeriesPlayback::begin(series, Arc::clone(content))?;
    let first = game.state().progress.record.ticks;
    let verdict = playback.finish(&mut game);
    let (last, ticks) = (game.state().progress.record.ticks, playback.series().ticks());
    ensure!(verdict == Verdict::Matched, "its replay does not match: {verdict:?}");
    let is_whole = (first, last) == (0, run.ticks) && u64::from(ticks).abs_diff(last) <= 1;
    ensure!(is_whole, "its replay has {ticks} ticks, from {first} to {last} of {}", run.ticks);
    Ok(())
}
