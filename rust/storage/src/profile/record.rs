//! What the profile holds, and how a game adds to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use suns_base::content::Id;
use suns_base::{Fault, message};
use suns_game::expedition::Locks;
use suns_game::feats::{self, Career};
use suns_game::state::State;
use suns_game::tracker::Codex;
use suns_game::{Content, Game};

use super::codex::{SharedCodex, Sightings};
use super::{History, PastRun};
use crate::file::{Format, Stored};
use crate::saves::CampaignId;

/// None of its ids is linked, so what belongs to a missing pack stays in it, unseen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    format: String,
    version: u32,
    /// Each feat that has been earned, with the game that it was earned in.
    feats: BTreeMap<Id, Option<CampaignId>>,
    pub history: History,
    pub(super) codex: SharedCodex,
    /// The saves that were there before it have been taken in.
    pub(super) has_old_saves: bool,
}

/// What an expedition has brought the profile.
#[derive(Clone, Debug, PartialEq)]
pub struct RunNews {
    pub run: PastRun,
    /// On its way and at its end.
    pub feats: Vec<Id>,
}

impl Default for Profile {
    fn default() -> Self {
        let (format, version) = (Self::FORMAT.name.to_owned(), Self::FORMAT.version());
        let (feats, history, codex) = Default::default();
        Self { format, version, feats, history, codex, has_old_saves: false }
    }
}

impl Stored for Profile {
    const FORMAT: Format =
        Format { name: "thousand-suns-profile", noun: &message!("profile"), steps: &[] };

    fn check(&self, file: &str) -> Result<(), Fault> {
        let History { runs, dailies, .. } = &self.history;
        let lists = [
            ("history.runs", runs.len(), History::RUNS),
            ("history.dailies", dailies.len(), History::DAILIES),
        ];
        let overlong = lists.into_iter().find(|(_, length, most)| length > most);
        overlong.map_or(Ok(()), |(place, _, most)| {
            Err(Fault::new(file, place, message!("more than {most} entries", most)))
        })
    }
}

impl Profile {
    pub fn earned(&self) -> BTreeSet<Id> {
        self.feats.keys().copied().collect()
    }

    pub fn locks(&self, content: &Content) -> Locks {
        feats::locks(content, &self.earned())
    }

    pub fn codex(&self) -> &Codex {
        &self.codex.pages
    }

    pub fn career(&self) -> Career<'_> {
        let wins = self.history.ships.values().map(|ship| ship.wins);
        Career {
            wins: wins.clone().fold(0, u32::saturating_add),
            ships_won: wins.filter(|wins| *wins > 0).count(),
            dailies: self.history.dailies.len(),
            codex: self.codex(),
        }
    }

    /// Its codex with all that a game has met so far, a sandbox's too.
    pub fn codex_with(&self, game: &Game, id: &CampaignId) -> Codex {
        let mut codex = self.codex.clone();
        codex.take_in(&Sightings::of(id, game.state()));
        codex.pages
    }

    /// Takes in a game as it stands, and returns the feats that this earns. A sandbox gives nothing,
    /// nor does a run that is in the history.
    pub fn note(&mut self, game: &Game, id: &CampaignId) -> Vec<Id> {
        let is_sandbox = game.state().expedition.as_ref().is_some_and(|run| run.setup.sandbox);
        if is_sandbox || self.history.find(id).is_some() {
            return Vec::new();
        }
        self.codex.take_in(&Sightings::of(id, game.state()));
        self.award(game.content(), Some(game), Some(id))
    }

    /// Enters a run unless it has been, and says what it brought. Without its `game`, it earns only
    /// those further feats that ask nothing of a game.
    pub(super) fn enter(
        &mut self,
        content: &Content,
        run: PastRun,
        state: &State,
        game: Option<&Game>,
    ) -> RunNews {
        let id = run.id.clone();
        if self.history.find(&id).is_none() {
            self.history.enter(run.clone(), content.most_heat());
            if !run.setup.sandbox {
                self.codex.take_in(&Sightings::of(&id, state));
                self.award(content, game, Some(&id));
            }
        }
        let run = self.history.find(&id).cloned().unwrap_or(run);
        let own = self.feats.iter().filter(|(_, game)| game.as_ref() == Some(&id));
        RunNews { run, feats: own.map(|(feat, _)| *feat).collect() }
    }

    pub(super) fn award(
        &mut self,
        content: &Content,
        game: Option<&Game>,
        id: Option<&CampaignId>,
    ) -> Vec<Id> {
        let career = self.career();
        let unearned = content.feats.values().filter(|feat| !self.feats.contains_key(&feat.id));
        let due = unearned.filter(|feat| feats::holds(feat, game, &career));
        let due: Vec<_> = due.map(|feat| feat.id).collect();
        self.feats.extend(due.iter().map(|feat| (*feat, id.cloned())));
        due
    }
}
