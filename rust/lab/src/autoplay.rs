//! `lab autoplay`

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use suns_autopilot::{Autopilot, Drafting, Flight, Skill, SystemReport};
use suns_base::Level;
use suns_game::command::Passage;
use suns_game::state::Mode;
use suns_game::{Content, Game, Start};
use suns_storage::file::{Stored, file_name};
use suns_storage::replay::{Reach, Recorded, Replay};
use suns_storage::saves::{CampaignId, Save};

use crate::autoplay_story::StoryArgs;
use crate::output::{Output, id_or_dash, progress};
use crate::setup::{Setup, find};

#[derive(clap::Args)]
pub struct Args {
    /// Of a new game, and of the bot's own luck
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start here, with a pilot and typical gear of this level
    #[arg(long, default_value_t = 1, value_parser = crate::parse_level)]
    from: Level,
    /// Go on from this save, with its own packs
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["from", "difficulty", "ship"])]
    load: Option<PathBuf>,
    /// Stop after clearing this level
    #[arg(long, value_parser = crate::parse_level)]
    to: Level,
    #[arg(long, value_enum, default_value_t = SkillName::Typical)]
    skill: SkillName,
    #[arg(long, value_enum, default_value_t = RouteName::Convoy)]
    route: RouteName,
    /// Play each Hive for up to this many rounds, and then bank
    #[arg(long, value_name = "ROUNDS", default_value_t = 0)]
    hives: u32,
    /// The id of a difficulty [default: the content's usual one]
    #[arg(long)]
    difficulty: Option<String>,
    /// The id of a ship [default: the content's first]
    #[arg(long, value_name = "ID")]
    ship: Option<String>,
    /// How it takes talents: `synergy`, `random`, or the id of a family to favour
    #[arg(long, value_name = "WAY", default_value = "synergy")]
    draft: String,
    #[command(flatten)]
    story: StoryArgs,
    /// Write the game to this save file at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write the whole run to this replay file. One of over two hours goes on in NAME.2.json and so on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SkillName {
    Novice,
    Typical,
    Expert,
}

impl From<SkillName> for Skill {
    fn from(name: SkillName) -> Self {
        match name {
            SkillName::Novice => Self::Novice,
            SkillName::Typical => Self::Typical,
            SkillName::Expert => Self::Expert,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum RouteName {
    /// Take every convoy on offer
    Convoy,
    /// Play every system
    Step,
}

pub fn run(args: &Args, setup: &Setup, output: Output) -> Result<()> {
    ensure!(args.from <= args.to, "--from {} is above --to {}", args.from, args.to);
    let (game, campaign) = args.game(setup)?;
    let mut flight = args.flight(game)?;
    let bar = progress(args.to.into(), "level");
    output.note(&format!(
        "{:>5}  {:<11} {:<9} {:>7} {:>6} {:>5}  {:<24}  picks",
        "level", "goal", "outcome", "seconds", "deaths", "pilot", "weapons"
    ))?;
    let mut reports = Vec::new();
    let flown = catch_unwind(AssertUnwindSafe(|| {
        flight.try_for_each(|report| {
            bar.set_position(report.level.into());
            bar.suspend(|| output.row(&report, || for_people(&report)))
                .map(|()| reports.push(report))
        })
    }));
    bar.finish_and_clear();

    // Before any failure is passed on, since that is when a replay is wanted most.
    if let Some(path) = &args.record {
        write_replays(&flight.take_replays(), path, output)?;
    }
    flown.map_err(|_| anyhow!("the game halted at level {}", flight.game().level()))??;
    if let Some(path) = &args.save {
        let mut save = Save::of(flight.game(), crate::now()?);
        save.campaign = campaign.unwrap_or(save.campaign);
        save.write(path)?;
    }
    if let Some(report) = reports.iter().find(|report| report.non_finite) {
        bail!("a number stopped being finite at level {}", report.level);
    }
    if let Some(report) = reports.iter().find(|report| report.stuck) {
        bail!("the autopilot gave up at level {} after {} deaths", report.level, report.deaths);
    }
    args.story.judge(flight.game(), output)?;
    let cleared = reports.iter().filter(|report| report.cleared).count();
    let minutes = reports.iter().map(|report| report.seconds).sum::<f64>() / 60.0;
    let deaths: u32 = reports.iter().map(|report| report.deaths).sum();
    output.note(&format!(
        "Systems cleared: {cleared}. Minutes of game time: {minutes:.1}. Deaths: {deaths}."
    ))
}

impl Args {
    /// A loaded game comes with its campaign.
    fn game(&self, setup: &Setup) -> Result<(Game, Option<CampaignId>)> {
        let Some(path) = &self.load else { return Ok((self.new_game(setup.content()?)?, None)) };
        let opened = setup.open(Save::read(path)?, &file_name(path))?;
        let level = opened.game.level();
        ensure!(
            opened.game.mode() == Mode::Campaign,
            "--load: this is a run of Survival, not a campaign"
        );
        ensure!(level <= self.to, "--load: the save is in system {level}, above --to {}", self.to);
        Ok((opened.game, Some(opened.campaign)))
    }

    fn new_game(&self, content: Arc<Content>) -> Result<Game> {
        let difficulty =
            self.difficulty.as_ref().map(|id| find(&content.difficulties, "difficulty", id));
        let ship = self.ship.as_ref().map(|id| find(&content.ships, "ship", id));
        let start = Start::new(self.seed).at_level(self.from).seasoned();
        let start = start.on(difficulty.transpose()?).flying(ship.transpose()?);
        Ok(Game::new(content, start))
    }

    fn flight(&self, mut game: Game) -> Result<Flight> {
        let route = match self.route {
            RouteName::Convoy => Passage::Convoy,
            RouteName::Step => Passage::Step,
        };
        let wishes = self.story.wishes(game.content())?;
        let drafting = drafting(game.content(), &self.draft)?;
        if self.record.is_some() {
            game.record(Reach::Run);
        }
        let mut pilot = Autopilot::new(self.skill.into(), self.seed)
            .braving_hives(self.hives)
            .by(route)
            .drafting(drafting);
        if let Some(wishes) = wishes {
            pilot = pilot.following_stories(wishes);
        }
        Ok(Flight::new(game, pilot, self.to))
    }
}

fn write_replays(replays: &[Replay], first: &Path, output: Output) -> Result<()> {
    for (number, replay) in (1..).zip(replays) {
        let path =
            if number == 1 { first.into() } else { first.with_extension(format!("{number}.json")) };
        replay.write(&path)?;
        let (ticks, level) = (replay.ticks(), replay.level());
        output.note(&format!("Recorded {}: {ticks} ticks from level {level}.", path.display()))?;
    }
    Ok(())
}

fn for_people(report: &SystemReport) -> String {
    let outcome = match report {
        SystemReport { stuck: true, .. } => "stuck",
        SystemReport { retreated: true, .. } => "retreated",
        SystemReport { won: true, .. } => "won",
        // A story's ending stops the flight at once.
        SystemReport { cleared: false, .. } => "uncleared",
        _ => "cleared",
    };
    let weapons: Vec<&str> = report.weapons.iter().map(|weapon| weapon.id()).collect();
    let SystemReport { level, seconds, deaths, pilot_level, .. } = report;
    let picks: Vec<&str> = report.picks.iter().map(|talent| talent.id()).collect();
    let (weapons, picks) = (weapons.join(", "), picks.join(", "));
    let goal = id_or_dash(&report.goal);
    let row = format!(
        "{level:>5}  {goal:<11} {outcome:<9} {seconds:>7.1} {deaths:>6} {pilot_level:>5}  {weapons:<24}  {picks}"
    );
    row.trim_end().to_owned()
}

/// What `--draft` names.
pub fn drafting(content: &Content, name: &str) -> Result<Drafting> {
    match name {
        "synergy" => Ok(Drafting::Synergy),
        "random" => Ok(Drafting::Random),
        id => find(&content.families, "family", id)
            .map(Drafting::Favouring)
            .context("--draft takes `synergy`, `random` or a family"),
    }
}
