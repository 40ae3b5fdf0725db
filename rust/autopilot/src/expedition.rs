//! Lets the bot fly an expedition to its end, and reports on it.

use serde::Serialize;
use suns_base::content::Key;
use suns_combat::content::{EnemyDef, WeaponDef};
use suns_combat::ship::Culprit;
use suns_game::Game;
use suns_game::content::{Sector, ShipDef, StopDef, Talent};
use suns_game::expedition::Outcome;

use crate::{Autopilot, Flight};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RunReport {
    pub seed: u64,
    pub ship: Key<ShipDef>,
    pub heat: u8,
    pub won: bool,
    /// With the time that a person would have spent in menus.
    pub seconds: f64,
    /// How many it has come to.
    pub stops: usize,
    pub picks: usize,
    /// As fitted at the end.
    pub weapons: Vec<Key<WeaponDef>>,
    pub route: Vec<Key<StopDef>>,
    /// Those that it has entered.
    pub sectors: Vec<Key<Sector>>,
    pub talents: Vec<Key<Talent>>,
    /// The share of its hull that it left each stop with.
    pub hull: Vec<f32>,
    /// The seconds of flight at each stop.
    pub flown: Vec<f64>,
    pub killed_by: Option<Culprit>,
    /// Of the stop where it ended.
    pub boss: Option<Key<EnemyDef>>,
    /// It gave up, or a number stopped being one.
    pub stuck: bool,
}

impl RunReport {
    /// `None` unless the game is an expedition.
    pub fn play(game: Game, pilot: Autopilot) -> Option<(Self, Game)> {
        let columns = &game.expedition()?.chart.columns;
        let last = columns.last()?.level;
        let (mut flight, mut systems, mut hull) =
            (Flight::new(game, pilot, last), Vec::new(), Vec::new());
        while let Some(report) = flight.next() {
            systems.push(report);
            hull.push(flight.game().player().vitals.hull.share());
        }
        let game = flight.game();
        let (run, pilot) = (game.expedition()?, &game.state().pilot);
        let report = Self {
            seed: run.setup.seed,
            ship: pilot.ship,
            heat: run.setup.heat,
            won: run.outcome == Some(Outcome::Won),
            seconds: systems.iter().map(|system| system.seconds + system.menu_seconds).sum(),
            stops: run.path.len(),
            picks: pilot.talents.len(),
            weapons: game.loadout().guns.iter().flatten().map(|gun| gun.weapon).collect(),
            route: run.visited().map(|stop| stop.kind).collect(),
            sectors: run
                .chart
                .sectors()
                .take(run.depth())
                .map(|columns| columns[0].sector)
                .collect(),
            talents: pilot.talents.clone(),
            hull,
            flown: systems.iter().map(|system| system.seconds).collect(),
            killed_by: systems.last()?.killed_by.first().copied(),
            boss: run.stop().boss,
            stuck: run.outcome.is_none(),
        };
        Some((report, game.clone()))
    }
}
