//! The expeditions that have ended, and the records that they set.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suns_base::TICKS_PER_SECOND;
use suns_base::content::Id;
use suns_combat::ship::Culprit;
use suns_game::expedition::{Outcome, Setup};

use crate::saves::{CampaignId, Save};

/// None of its ids is linked, so it outlasts the packs that it was played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub id: CampaignId,
    pub setup: Setup,
    /// Empty if its set-up has none.
    pub code: String,
    pub packs: Vec<Id>,
    pub assisted: bool,
    /// `None` if it was abandoned.
    pub outcome: Option<Outcome>,
    /// The last stop that it came to, from 1.
    pub stop: u32,
    pub stops: u32,
    pub sector: u32,
    pub ticks: u64,
    pub kills: u32,
    /// One entry for each pick.
    pub talents: Vec<Id>,
    pub weapons: Vec<Id>,
    pub killer: Option<Culprit>,
    /// Seconds since 1970, from the caller's clock.
    pub ended_at: u64,
    /// The Heat that its win opened.
    pub heat_opened: Option<u8>,
    /// It raised its ship's best Heat.
    pub is_best: bool,
}

impl PastRun {
    /// `None` unless the game is an expedition.
    pub(super) fn of(save: &Save, code: String) -> Option<Self> {
        let (state, run) = (&save.state, save.state.expedition.as_deref()?);
        let weapons = state.inventory.fitted().filter(|(_, item)| item.is_weapon());
        let last_hit = state.player().last_hit.filter(|_| run.outcome == Some(Outcome::Lost));
        Some(Self {
            id: save.campaign.clone(),
            setup: run.setup.clone(),
            code,
            packs: state.packs.iter().map(|pack| pack.id).collect(),
            assisted: run.assisted,
            outcome: run.outcome,
            stop: run.path.len() as u32,
            stops: run.chart.columns.len() as u32,
            sector: run.depth() as u32,
            ticks: state.progress.record.ticks,
            kills: state.progress.record.kills,
            talents: state.pilot.talents.iter().map(|key| Id::new(key.id())).collect(),
            weapons: weapons.map(|(_, item)| Id::new(item.kind.id())).collect(),
            killer: last_hit.and_then(|hit| hit.owner.culprit),
            ended_at: save.saved_at,
            heat_opened: None,
            is_best: false,
        })
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// An assisted, modded or sandbox run sets no record.
    pub fn is_marked(&self) -> bool {
        self.assisted || self.setup.sandbox || !self.packs.is_empty()
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(TICKS_PER_SECOND)
    }

    /// Among the tries at one daily, the least is the best.
    fn standing(&self) -> impl Ord + use<> {
        (self.is_marked(), !self.is_won(), Reverse(self.stop), self.ticks)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipRecord {
    pub runs: u32,
    pub wins: u32,
    /// The highest at which it has won with no mark.
    pub best_heat: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// The highest Heat that any ship may choose.
    pub open_heat: u8,
    pub ships: BTreeMap<Id, ShipRecord>,
    /// The latest first.
    pub runs: Vec<PastRun>,
    /// The best try of each day, by its date.
    pub dailies: BTreeMap<String, PastRun>,
}

impl History {
    /// Older ones are dropped. What they earned, and their records, stay.
    pub const RUNS: usize = 200;
    pub const DAILIES: usize = 400;

    pub fn find(&self, id: &CampaignId) -> Option<&PastRun> {
        self.runs.iter().find(|run| run.id == *id)
    }

    /// `most_heat` is the highest that there is.
    pub(super) fn enter(&mut self, mut run: PastRun, most_heat: u8) {
        if !run.setup.sandbox {
            self.credit(&mut run, most_heat);
        }
        self.runs.insert(0, run);
        self.runs.truncate(Self::RUNS);
    }

    fn credit(&mut self, run: &mut PastRun, most_heat: u8) {
        let heat = run.setup.heat;
        let ship = self.ships.entry(Id::new(run.setup.ship.id())).or_default();
        ship.runs = ship.runs.saturating_add(1);
        if run.is_won() {
            ship.wins = ship.wins.saturating_add(1);
            run.is_best = !run.is_marked() && Some(heat) > ship.best_heat;
            if run.is_best {
                ship.best_heat = Some(heat);
            }
            // A code may set any Heat, but its win climbs one step like any other.
            if heat >= self.open_heat && self.open_heat < most_heat {
                self.open_heat += 1;
                run.heat_opened = Some(self.open_heat);
            }
        }
        if let Some(date) = &run.setup.daily {
            if self.dailies.get(date).is_none_or(|best| run.standing() < best.standing()) {
                self.dailies.insert(date.clone(), run.clone());
            }
            while self.dailies.len() > Self::DAILIES {
                self.dailies.pop_first();
            }
        }
    }
}
