//! Lets the bot play system after system, and reports on each.

use serde::Serialize;
use suns_base::content::Key;
use suns_base::{Level, TICKS_PER_SECOND};
use suns_combat::content::{Faction, WeaponDef};
use suns_combat::ship::{Culprit, Loadout};
use suns_game::Game;
use suns_game::content::Talent;
use suns_storage::replay::{Recorded, Replay};
use suns_systems::content::{GoalDef, RouteDef};

use crate::Autopilot;
use crate::log::{BossFight, Kill, Log};
use crate::meetings::{Acquaintance, Meeting};

/// It gives up on a system after this long without a death or a jump, or after this many deaths.
const PATIENCE_TICKS: u64 = 30 * 60 * TICKS_PER_SECOND as u64;
const MOST_DEATHS: u32 = 100;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SystemReport {
    pub level: Level,
    /// These three are as the layout's plan has them.
    pub goal: Option<Key<GoalDef>>,
    pub faction: Option<Key<Faction>>,
    pub route: Option<Key<RouteDef>>,
    pub cleared: bool,
    /// It earned the goal's bonus.
    pub won: bool,
    /// Game time, from the arrival to the jump.
    pub seconds: f64,
    pub deaths: u32,
    /// The time that a person would have spent in menus, which game time leaves out.
    pub menu_seconds: f64,
    /// It left by a retreat.
    pub retreated: bool,
    /// It gave up, and the flight ends here.
    pub stuck: bool,
    /// A position or an amount stopped being a number, and the flight ends here.
    pub non_finite: bool,
    /// Items fitted that raised its rating by 3% or more.
    pub upgrades: u32,
    pub pilot_level: Level,
    /// As fitted when it left, as is `stats`.
    pub weapons: Vec<Key<WeaponDef>>,
    pub killed_by: Vec<Culprit>,
    /// The talents that it took here, in order.
    pub picks: Vec<Key<Talent>>,
    /// The roles, bosses, goals, regions and weapons that it met here for the first time.
    pub met: Vec<Meeting>,
    /// The seconds that it flew before the clear, and those of them with no enemy near.
    #[serde(skip)]
    pub before_clear: f64,
    #[serde(skip)]
    pub alone: f64,
    /// The seconds of flight and menus from the arrival to each of the `picks`.
    #[serde(skip)]
    pub picked_at: Vec<f64>,
    #[serde(skip)]
    pub stats: Loadout,
    #[serde(skip)]
    pub kills: Vec<Kill>,
    #[serde(skip)]
    pub boss_fights: Vec<BossFight>,
}

/// An iterator over the systems that the bot plays, until it has cleared level `last` or beyond.
pub struct Flight {
    game: Game,
    pilot: Autopilot,
    last: Level,
    over: bool,
    acquaintance: Acquaintance,
}

impl Flight {
    pub fn new(game: Game, pilot: Autopilot, last: Level) -> Self {
        Self { acquaintance: Acquaintance::of(&game), game, pilot, last, over: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// If its game is recording: the replays that have ended since the last call, and the one so far.
    pub fn take_replays(&mut self) -> Vec<Replay> {
        self.game.take_replays().into_iter().chain(self.game.replay()).collect()
    }

    fn has_ended(&self) -> bool {
        self.pilot.has_finished_story(&self.game)
            || self.game.expedition().is_some_and(|run| run.outcome.is_some())
    }

    fn play_system(&mut self) -> SystemReport {
        let (level, quartermaster) = (self.game.level(), &mut self.pilot.quartermaster);
        (quartermaster.menu_seconds, quartermaster.upgrades) = (0.0, 0);
        let (mut log, plan) = (Log::new(&self.game), self.game.state().system.layout.plan);
        let (mut ticks, mut ticks_alive) = (0, 0);
        let (mut picks, mut picked_at, mut met) = (Vec::new(), Vec::new(), Vec::new());
        let mut cleared = self.game.state().system.cleared;
        let stuck = loop {
            // A convoy would carry it past the level that it was asked to reach.
            let overshoots =
                cleared && self.game.convoy().is_some_and(|convoy| convoy.destination > self.last);
            self.pilot.quartermaster.steps_only |= overshoots;
            let owned = self.game.state().pilot.talents.len();
            self.pilot.drive(&mut self.game);
            let now = seconds(ticks) + f64::from(self.pilot.quartermaster.menu_seconds);
            for talent in self.game.state().pilot.talents.iter().skip(owned) {
                picks.push(*talent);
                picked_at.push(now);
            }
            if self.game.level() != level {
                break false;
            }
            self.game.step();
            cleared = self.game.state().system.cleared;
            log.note(&mut self.game, self.pilot.target());
            met.extend(self.acquaintance.news(&self.game, now));
            ticks += 1;
            ticks_alive = if self.game.player().destroyed { 0 } else { ticks_alive + 1 };
            if self.has_ended() {
                break false;
            }
            if ticks_alive > PATIENCE_TICKS || log.deaths >= MOST_DEATHS {
                break true;
            }
        };
        let (game, quartermaster) = (&self.game, &self.pilot.quartermaster);
        SystemReport {
            level,
            goal: plan.goal,
            faction: plan.faction,
            route: plan.route,
            cleared,
            won: cleared && log.won,
            seconds: seconds(ticks),
            deaths: log.deaths,
            menu_seconds: quartermaster.menu_seconds.into(),
            retreated: game.level() < level,
            stuck,
            non_finite: log.non_finite,
            upgrades: quartermaster.upgrades,
            pilot_level: game.state().pilot.level(game.content()),
            weapons: game.loadout().guns.iter().flatten().map(|gun| gun.weapon).collect(),
            killed_by: log.killed_by,
            picks,
            met,
            before_clear: seconds(log.ticks_before_clear),
            alone: seconds(log.ticks_alone),
            picked_at,
            stats: game.loadout().clone(),
            kills: log.kills,
            boss_fights: log.boss_fights,
        }
    }
}

impl Iterator for Flight {
    type Item = SystemReport;

    fn next(&mut self) -> Option<SystemReport> {
        if self.over {
            return None;
        }
        let report = self.play_system();
        self.over =
            report.stuck || report.non_finite || (report.cleared && report.level >= self.last);
        self.over |= self.has_ended();
        Some(report)
    }
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
