//! The sound files that the cases start from: the content, and games that the bot has just played,
//! so that they never fall behind the formats.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::Value;
use suns_autopilot::Ordeal;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_base::{disk, json};
use suns_combat::content::Rank;
use suns_combat::ship::Ship;
use suns_game::state::GoalStage;
use suns_game::{Command, Content, Game, Start};
use suns_storage::replay::{Reach, Recorded};
use suns_storage::saves::Save;
use suns_systems::content::GoalDef;

use super::mutate::Sample;
use super::packs::Packs;
use super::runs::Runs;
use super::stage::embarked;
use crate::golden::Shoot;

const REPLAY_TICKS: u32 = 130;
/// How many seeds are searched for a system with each goal.
const SEARCH: u64 = 2000;
/// How many are sampled, each at a random stop.
const EXPEDITIONS: usize = 5;

pub struct Corpus {
    pub content: Arc<Content>,
    pub content_bytes: BTreeMap<&'static str, Vec<u8>>,
    pub content_files: Vec<Sample>,
    pub packs: Packs,
    pub runs: Runs,
    pub saves: Vec<Sample>,
    pub replays: Vec<Sample>,
    /// Every word that is a value anywhere, by the key that it stands under.
    pub words: BTreeMap<String, Vec<String>>,
}

impl Corpus {
    pub fn gather(folder: &Path) -> Result<Self> {
        let content = Arc::new(Content::from_dir(folder)?);
        let mut corpus = Self {
            runs: Runs::gather(&content)?,
            content,
            content_bytes: BTreeMap::new(),
            content_files: Vec::new(),
            packs: Packs::gather()?,
            saves: Vec::new(),
            replays: Vec::new(),
            words: BTreeMap::new(),
        };
        for file in Content::file_names() {
            let bytes = disk::read_bytes(&folder.join(file))?;
            corpus.content_files.push(Sample::new(file, json::parse(file, &bytes)?));
            corpus.content_bytes.insert(file, bytes);
        }
        for level in [1, 25, 100, 1000] {
            corpus.play(Game::new(corpus.content.clone(), Start::new(1).at_level(level)))?;
        }
        for goal in corpus.content.goals.keys().collect::<Vec<_>>() {
            corpus.play_goal(goal)?;
        }
        let mut dice = Dice::new(1, Stream::Autopilot, 0);
        for _ in 0..EXPEDITIONS {
            let mut shoot = Shoot::new(embarked(corpus.content.clone(), &mut dice));
            corpus.sample("expedition", shoot.game.level(), &mut shoot)?;
        }
        for sample in corpus.content_files.iter().chain(&corpus.saves).chain(&corpus.packs.samples)
        {
            collect_words("", &sample.value, &mut corpus.words);
        }
        Ok(corpus)
    }

    /// The content with one file changed, if it is accepted.
    pub fn content_with(&self, file: &str, bytes: &[u8]) -> Option<Content> {
        let read =
            |name: &str| Ok(if name == file { bytes } else { &self.content_bytes[name] }.to_vec());
        Content::load(read).ok()
    }

    /// Takes samples in a fight, among its loot, and in the next system.
    fn play(&mut self, game: Game) -> Result<()> {
        let (level, mut shoot) = (game.level(), Shoot::new(game));
        shoot.game.apply(Command::Assist(0.1))?;
        shoot.play_until(|game, _| {
            let system = &game.state().system;
            let boss_sleeps = |enemy: &Ship| enemy.rank() == Rank::Boss && !enemy.awake;
            system.fight.shots.len() > 1 && !system.enemies().any(boss_sleeps)
        })?;
        self.sample("fight", level, &mut shoot)?;
        let enemies: Vec<_> = shoot.game.state().system.enemies().map(|ship| ship.id).collect();
        for ship in enemies {
            shoot.game.apply(Command::Harm { ship, damage: f32::MAX })?;
        }
        shoot.game.step();
        self.sample("loot", level, &mut shoot)?;
        shoot.play_until(|game, _| game.state().system.wormhole_open)?;
        self.sample("trade", level, &mut shoot)?;
        shoot.play_until(|game, _| game.level() > level)?;
        self.sample("arrival", level, &mut shoot)
    }

    /// Takes a sample in the middle of a system with this goal, if one is soon found.
    fn play_goal(&mut self, goal: Key<GoalDef>) -> Result<()> {
        let mut ordeals = (1..=SEARCH).map(|seed| Ordeal::new(&self.content, seed));
        let Some(ordeal) = ordeals.find(|ordeal| ordeal.goal == Some(goal)) else { return Ok(()) };
        let mut shoot = Shoot::new(ordeal.arrival(&self.content)?);
        shoot.game.apply(Command::Assist(0.1))?;
        shoot.play_until(|game, _| {
            game.goal_report().is_none_or(|goal| goal.done > 0.0 || goal.stage == GoalStage::Failed)
        })?;
        self.sample(goal.id(), ordeal.level, &mut shoot)
    }

    fn sample(&mut self, moment: &str, level: u32, shoot: &mut Shoot) -> Result<()> {
        let save = serde_json::to_value(Save::of(&shoot.game, 0))?;
        self.saves.push(Sample::new(&format!("save-{level}-{moment}.json"), save));

        shoot.game.record(Reach::Run);
        shoot.game.apply(Command::Sort)?;
        shoot.play_until(|_, ticks| ticks == REPLAY_TICKS)?;
        let replay = serde_json::to_value(shoot.game.replay())?;
        self.replays.push(Sample::new(&format!("replay-{level}-{moment}.json"), replay));
        Ok(())
    }
}

fn collect_words(key: &str, value: &Value, words: &mut BTreeMap<String, Vec<String>>) {
    match value {
        Value::String(word) => {
            let known = words.entry(key.to_owned()).or_default();
            if !known.contains(word) {
                known.push(word.clone());
            }
        }
        Value::Array(list) => list.iter().for_each(|entry| collect_words(key, entry, words)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| collect_words(key, field, words));
        }
        _ => {}
    }
}
