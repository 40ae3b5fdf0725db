//! Lets the bot play system after system, and reports on each.

use std::collections::BTreeMap;

use serde::Serialize;
use suns_base::content::Key;
use suns_base::{Level, TICK, TICKS_PER_SECOND};
use suns_combat::content::{Rank, WeaponDef};
use suns_combat::event::FightEvent;
use suns_combat::ship::{Culprit, Loadout, Origin, Pool, ShipId};
use suns_combat::space::Body;
use suns_game::content::Talent;
use suns_game::state::State;
use suns_game::{Event, Game};
use suns_storage::replay::{Recorded, Replay};

use crate::Autopilot;
use crate::meetings::{Acquaintance, Meeting};

/// It gives up on a system after this long without a death or a jump, or after this many deaths.
const PATIENCE_TICKS: u64 = 30 * 60 * TICKS_PER_SECOND as u64;
const MOST_DEATHS: u32 = 100;
/// With no enemy this near, it is only on its way to a fight.
const COMPANY: f32 = 900.0;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SystemReport {
    pub level: Level,
    pub cleared: bool,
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
}

/// An enemy that the bot destroyed as its target.
#[derive(Clone, Copy, Debug)]
pub struct Kill {
    pub rank: Rank,
    /// The time that it was the target, from the first hit on it.
    pub seconds: f32,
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

    fn play_system(&mut self) -> SystemReport {
        let (level, quartermaster) = (self.game.level(), &mut self.pilot.quartermaster);
        (quartermaster.menu_seconds, quartermaster.upgrades) = (0.0, 0);
        let mut log = Log::default();
        let (mut ticks, mut ticks_alive) = (0, 0);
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
                log.picks.push(*talent);
                log.picked_at.push(now);
            }
            if self.game.level() != level {
                break false;
            }
            self.game.step();
            cleared = self.game.state().system.cleared;
            log.note(&mut self.game, self.pilot.target());
            log.met.extend(self.acquaintance.news(&self.game, now));
            ticks += 1;
            ticks_alive = if self.game.player().destroyed { 0 } else { ticks_alive + 1 };
            if self.pilot.has_finished_story(&self.game) {
                break false;
            }
            if ticks_alive > PATIENCE_TICKS || log.deaths >= MOST_DEATHS {
                break true;
            }
        };
        let (game, quartermaster) = (&self.game, &self.pilot.quartermaster);
        SystemReport {
            level,
            cleared,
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
            picks: log.picks,
            met: log.met,
            before_clear: seconds(log.ticks_before_clear),
            alone: seconds(log.ticks_alone),
            picked_at: log.picked_at,
            stats: game.loadout().clone(),
            kills: log.kills,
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
        self.over |= self.pilot.has_finished_story(&self.game);
        Some(report)
    }
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

#[derive(Default)]
struct Log {
    non_finite: bool,
    deaths: u32,
    killed_by: Vec<Culprit>,
    picks: Vec<Key<Talent>>,
    picked_at: Vec<f64>,
    met: Vec<Meeting>,
    ticks_before_clear: u32,
    ticks_alone: u32,
    kills: Vec<Kill>,
    /// The seconds that each ship has been under fire as the target.
    engaged: BTreeMap<ShipId, f32>,
}

impl Log {
    fn note(&mut self, game: &mut Game, target: Option<ShipId>) {
        self.non_finite |= !is_finite(game.state());
        if !game.state().system.cleared && !game.player().destroyed {
            self.ticks_before_clear += 1;
            self.ticks_alone += u32::from(is_alone(game.state()));
        }
        let enemy = target.and_then(|id| game.state().system.enemy(id));
        let counted =
            enemy.filter(|enemy| matches!(enemy.origin, Origin::Layout(_))).map(|enemy| enemy.id);
        if let Some(seconds) = target.and_then(|id| self.engaged.get_mut(&id)) {
            *seconds += TICK;
        }
        for event in game.take_events() {
            match event {
                Event::Fight(FightEvent::Hit { ship, .. }) if Some(ship) == counted => {
                    self.engaged.entry(ship).or_default();
                }
                Event::Fight(FightEvent::Destroyed { ship, rank, .. }) => {
                    self.kills
                        .extend(self.engaged.remove(&ship).map(|seconds| Kill { rank, seconds }));
                }
                Event::PlayerDied { culprit } => {
                    self.deaths += 1;
                    self.killed_by.extend(culprit);
                }
                _ => {}
            }
        }
    }
}

fn is_alone(state: &State) -> bool {
    let ships = state.system.enemies().map(|enemy| enemy.body);
    let mut bodies = ships.chain(state.system.fight.creatures.iter().map(|creature| creature.body));
    !bodies.any(|body| body.position.distance(state.player().body.position) <= COMPANY)
}

fn is_finite(state: &State) -> bool {
    let ship = |body: &Body, pools: &[Pool]| {
        (body.position + body.velocity + body.heading).is_finite()
            && pools.iter().all(|pool| pool.current.is_finite())
    };
    let (vitals, system) = (&state.player().vitals, &state.system);
    ship(&state.player().body, &[vitals.hull, vitals.shield.charge, vitals.energy.charge])
        && system
            .enemies()
            .all(|enemy| ship(&enemy.body, &[enemy.vitals.hull, enemy.vitals.shield.charge]))
        && system.fight.creatures.iter().all(|creature| ship(&creature.body, &[creature.health]))
        && system
            .fight
            .shots
            .iter()
            .all(|shot| shot.position.is_finite() && shot.damage.is_finite())
        && system.pickups.iter().all(|pickup| pickup.position.is_finite())
}
