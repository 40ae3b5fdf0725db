//! The cases that damage what expeditions leave behind: a run's files, the profile and a code.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use suns_base::dice::Dice;
use suns_base::json;
use suns_game::expedition::Setup;
use suns_game::{Content, Game, feats};
use suns_storage::expedition::{
    CODE_LENGTH, CODE_SEEDS, CODE_SIGNS, CodeError, ExpeditionFiles, Keeper, code_of, read_code,
};
use suns_storage::file::file_name;
use suns_storage::profile::ProfileFiles;
use suns_storage::replay::{Reach, Recorded, Series, SeriesPlayback};
use suns_storage::saves::{CampaignId, Save};

use super::mutate::{self, Sample, one_of};
use crate::golden::Shoot;

pub const CODE: &str = "code.txt";
/// The ids of the run that is suspended, and of one that takes its place.
const SUSPENDED: u64 = 2;
const NEXT: u64 = 3;
const SITTING_TICKS: u32 = 70;
/// The signs at the end of a code that are its check.
const CHECK_SIGNS: usize = 3;

/// A folder with a profile, and a run that has been suspended three times.
pub struct Runs {
    content: Arc<Content>,
    /// Each by its path within the folder.
    files: Vec<(PathBuf, Vec<u8>)>,
    /// The run's file, and the parts of its replay.
    pub samples: Vec<Sample>,
    pub profile: Vec<Sample>,
}

impl Runs {
    pub fn gather(content: &Arc<Content>) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut keeper = Keeper::new(ExpeditionFiles::new(folder.path(), Arc::clone(content)));
        let daily = suns_storage::expedition::daily(content, "2027-01-01")?;
        for id in [1, SUSPENDED] {
            let mut shoot = Shoot::new(Game::embark(Arc::clone(content), daily.clone()));
            for _ in 0..3 {
                shoot.record_until(|_, ticks| ticks == SITTING_TICKS)?;
                keeper.keep(&shoot.game, save_of(&shoot.game, id))?;
            }
        }
        let (files, profile) = (keeper.files(), ProfileFiles::path_in(folder.path()));
        let parts = files.run_path().with_file_name("replay");
        let damaged =
            [files.run_path().into(), Series::part_path(&parts, 1), Series::part_path(&parts, 2)];
        let sample = |path: &PathBuf| -> Result<Sample> {
            let name = file_name(path);
            Ok(Sample::new(&name, json::parse(&name, &fs::read(path)?)?))
        };
        let file = |path: &PathBuf| Ok((path.strip_prefix(&folder)?.to_owned(), fs::read(path)?));
        let backup = files.backup_path();
        Ok(Self {
            content: Arc::clone(content),
            files: damaged.iter().chain([&backup, &profile]).map(file).collect::<Result<_>>()?,
            samples: damaged.iter().map(sample).collect::<Result<_>>()?,
            profile: vec![sample(&profile)?],
        })
    }

    /// Goes on with the run among the damaged files, begins another, and watches the first. Whatever
    /// the damage, both must end in the history. Gives a game if the file was accepted.
    pub fn try_files(&self, file: &str, bytes: &[u8]) -> Result<Option<Game>> {
        let folder = tempfile::tempdir()?;
        self.lay_out(folder.path(), file, bytes)?;
        let is_profile_sound = ProfileFiles::read_in(folder.path()).1.is_none();
        let mut keeper = Keeper::new(ExpeditionFiles::new(folder.path(), self.content.clone()));
        let suspended = keeper.files().suspended().ok().flatten();
        let is_run_sound = suspended.as_ref().is_some_and(|run| !run.from_backup);
        let mut resumed = None;
        if let Some(run) = suspended {
            let id = run.save.campaign.clone();
            let mut game = run.save.resume(self.content.clone(), file)?;
            game.record(Reach::System);
            game.step();
            // A damaged game may drift out of range, and is then refused.
            keeper.keep(&game, Save::of(&game, 0).with_id(id.clone())).ok();
            resumed = Some((id, game));
        }

        let (profile, _) = ProfileFiles::read_in(folder.path());
        let locks = profile.locks(&self.content);
        let setup = Setup { locks, ..Setup::new(NEXT, self.content.usual_ship()) };
        let next = Game::embark(self.content.clone(), setup);
        let news = keeper.finish(&next, save_of(&next, NEXT)).context("no other run can follow")?;
        let (profile, fault) = ProfileFiles::read_in(folder.path());
        let is_entered = |id: &CampaignId| fault.is_none() && profile.history.find(id).is_some();
        ensure!(is_entered(&news.run.id), "the next run is not in the history");
        let Some((id, game)) = resumed else { return Ok(None) };
        ensure!(is_entered(&id), "the abandoned run is not in the history");

        let series = keeper.files().replay_of(&id).and_then(|path| Series::read(&path).ok());
        let begun = series.and_then(|all| SeriesPlayback::begin(all, self.content.clone()).ok());
        let watched = begun.map(|(mut game, mut playback)| playback.finish(&mut game));
        Ok((is_profile_sound && is_run_sound && watched.is_some()).then_some(game))
    }

    /// A code with a slip. Half get a check that fits, as one from another game would have.
    pub fn damaged_code(&self, dice: &mut Dice) -> (Vec<u8>, String) {
        let content = &self.content;
        let ship = dice.pick(content.ships.keys()).unwrap_or(content.usual_ship());
        let mut setup = Setup::new(u64::from(dice.bits()) % CODE_SEEDS, ship);
        setup.locks = feats::lockable(content);
        setup.locks.families.retain(|_| dice.chance(0.5));
        let sound = code_of(content, &setup).unwrap_or_default();
        let mut code = sound.clone().into_bytes();
        if dice.chance(0.5) {
            let change = mutate::bytes(&mut code, dice);
            return (code, format!("{sound}: {change}"));
        }
        code.retain(u8::is_ascii_alphanumeric);
        code.resize(CODE_LENGTH, b'0');
        let signs = CODE_SIGNS.as_bytes();
        code[dice.bits() as usize % (CODE_LENGTH - CHECK_SIGNS)] = *one_of(dice, signs);
        for mut check in 0..signs.len().pow(CHECK_SIGNS as u32) {
            for sign in code.iter_mut().rev().take(CHECK_SIGNS) {
                (*sign, check) = (signs[check % signs.len()], check / signs.len());
            }
            if read_code(content, &String::from_utf8_lossy(&code)) != Err(CodeError::Slip) {
                break;
            }
        }
        let change = format!("{sound} became {}", String::from_utf8_lossy(&code));
        (code, change)
    }

    /// The run of a code that is accepted, which must be shared as the same run again.
    pub fn try_code(&self, bytes: &[u8]) -> Result<Option<Game>> {
        let content = &self.content;
        let Ok(setup) = read_code(content, &String::from_utf8_lossy(bytes)) else {
            return Ok(None);
        };
        let game = Game::embark(Arc::clone(content), setup.clone());
        let code = game.expedition().and_then(|run| code_of(content, &run.setup));
        let again = code.map(|code| read_code(content, &code));
        ensure!(again == Some(Ok(setup)), "its run's code is that of another run");
        Ok(Some(game))
    }

    fn lay_out(&self, folder: &Path, file: &str, damaged: &[u8]) -> Result<()> {
        for (path, sound) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, if file_name(&path) == file { damaged } else { sound })?;
        }
        Ok(())
    }
}

fn save_of(game: &Game, id: u64) -> Save {
    Save::of(game, 0).with_id(CampaignId::new(id))
}
