//! The best runs of Survival.

use std::cmp::Reverse;

use suns_base::{message, saved};
use suns_game::state::{Mode, State};

use crate::file::{Format, Stored};

#[saved(Copy, Eq)]
pub struct SurvivalRun {
    /// The round that it ended in.
    pub round: u32,
    pub kills: u32,
    pub ticks: u64,
    /// It was played with less than full enemy damage.
    pub assisted: bool,
    /// Seconds since 1970, from the caller's clock.
    pub ended_at: u64,
}

impl SurvivalRun {
    /// `None` unless the game is Survival.
    pub fn of(state: &State, ended_at: u64) -> Option<Self> {
        let hive = state.system.hive.as_ref().filter(|_| state.mode == Mode::Survival)?;
        let (kills, ticks, assisted) = (hive.kills, hive.ticks, hive.assisted);
        Some(Self { round: hive.round(), kills, ticks, assisted, ended_at })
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
    runs: Vec<SurvivalRun>,
}

impl Default for Records {
    fn default() -> Self {
        let (format, version) = (Self::FORMAT.name.to_owned(), Self::FORMAT.version());
        Self { format, version, runs: Vec::new() }
    }
}

impl Stored for Records {
    const FORMAT: Format =
        Format { name: "thousand-suns-records", noun: &message!("file of records"), steps: &[] };
}

impl Records {
    pub const KEPT: usize = 8;

    /// The best comes first.
    pub fn runs(&self) -> Vec<SurvivalRun> {
        let mut runs = self.runs.clone();
        runs.sort_by_key(SurvivalRun::standing);
        runs.truncate(Self::KEPT);
        runs
    }

    /// Returns the run's place from 0, if it is good enough for one.
    pub fn enter(&mut self, run: SurvivalRun) -> Option<usize> {
        self.runs = self.runs();
        let place = self.runs.partition_point(|other| other.standing() <= run.standing());
        self.runs.insert(place, run);
        self.runs.truncate(Self::KEPT);
        (place < Self::KEPT).then_some(place)
    }
}
