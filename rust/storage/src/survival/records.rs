//! The best runs of Survival.

use std::cmp::Reverse;

use serde_json::{Map, Value, json};
use suns_base::content::Id;
use suns_base::{Message, message, saved};
use suns_game::state::{Mode, State};

use crate::file::{Format, Stored};

/// What a run is begun with. The content may no longer have either.
#[saved(Copy, Eq)]
pub struct Choice {
    pub ship: Id,
    /// `None` is the standard one.
    pub kit: Option<Id>,
}

#[saved(Copy, Eq)]
pub struct SurvivalRun {
    pub choice: Choice,
    /// The round that it ended in.
    pub round: u32,
    pub kills: u32,
    pub ticks: u64,
    /// It was played with less than full enemy damage.
    pub assisted: bool,
    /// It had no draft and no shop, so its rounds do not compare with today's.
    pub old_rules: bool,
    /// Seconds since 1970, from the caller's clock.
    pub ended_at: u64,
}

impl SurvivalRun {
    /// `None` unless the game is Survival.
    pub fn of(state: &State, ended_at: u64) -> Option<Self> {
        let hive = state.system.hive.as_ref().filter(|_| state.mode == Mode::Survival)?;
        let (ship, kit) = (state.pilot.ship.id(), state.kit.as_ref().map(|kit| kit.id()));
        Some(Self {
            choice: Choice { ship: Id::new(ship), kit: kit.map(Id::new) },
            round: hive.round(),
            kills: hive.kills,
            ticks: hive.ticks,
            assisted: hive.assisted,
            // A run of the old rules gets its locks with its first shop.
            old_rules: state.pilot.locks.is_none(),
            ended_at,
        })
    }

    /// The least is the best. An assisted run never displaces one without.
    fn standing(&self) -> impl Ord + use<> {
        (self.assisted, Reverse(self.round), Reverse(self.kills), self.ticks)
    }
}

#[saved(Eq)]
pub struct Records {
    format: String,
    version: u32,
    /// Of the run that ended last, whether or not it earned a place.
    pub last_choice: Option<Choice>,
    runs: Vec<SurvivalRun>,
}

impl Default for Records {
    fn default() -> Self {
        let (format, version) = (Self::FORMAT.name.to_owned(), Self::FORMAT.version());
        Self { format, version, last_choice: None, runs: Vec::new() }
    }
}

impl Stored for Records {
    const FORMAT: Format = Format {
        name: "thousand-suns-records",
        noun: &message!("file of records"),
        steps: &[mark_old_rules],
    };
}

/// Every run of version 1 flew the Wayfarer with the one kit that there was.
fn mark_old_rules(file: &mut Map<String, Value>) -> Result<(), Message> {
    let runs = file.get_mut("runs").and_then(Value::as_array_mut).into_iter().flatten();
    for run in runs.filter_map(Value::as_object_mut) {
        run.insert("choice".to_owned(), json!({ "ship": "wayfarer" }));
        run.insert("old_rules".to_owned(), json!(true));
    }
    Ok(())
}

impl Records {
    /// Under today's rules, and as many again under the old.
    pub const KEPT: usize = 8;

    /// Those of today's rules and then those of the old, each with the best first.
    pub fn runs(&self) -> Vec<SurvivalRun> {
        [self.ranked(false), self.ranked(true)].concat()
    }

    /// Returns the run's place from 0 among those of its rules, if it is good enough for one.
    pub fn enter(&mut self, run: SurvivalRun) -> Option<usize> {
        let rivals = self.ranked(run.old_rules);
        let place = rivals.partition_point(|other| other.standing() <= run.standing());
        self.runs.push(run);
        (self.runs, self.last_choice) = (self.runs(), Some(run.choice));
        (place < Self::KEPT).then_some(place)
    }

    fn ranked(&self, old_rules: bool) -> Vec<SurvivalRun> {
        let mut runs = self.runs.clone();
        runs.retain(|run| run.old_rules == old_rules);
        runs.sort_by_key(SurvivalRun::standing);
        runs.truncate(Self::KEPT);
        runs
    }
}
