//! All that a game remembers of its stories.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use suns_story::Progress;
use suns_story::format::Season;

use super::gifts::Parcel;
use super::whereabouts::Whereabouts;
use super::{Encounter, Keepsake, Record, Stage, Wingman};
use crate::Level;
use crate::content::Id;
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Narrative {
    /// By the id of the story's pack.
    pub runs: BTreeMap<Id, Run>,
    pub record: Record,
    /// The shield has been low, and its refilling will be a short rest.
    pub(super) winded: bool,
    pub(super) dice: Dice,
}

/// One story, as it stands in this game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Run {
    pub progress: Progress,
    /// What it has put in the current system.
    pub stage: Stage,
    /// Its fights that have been started and not settled, oldest first.
    pub fights: Vec<Encounter>,
    pub wingmen: Vec<Wingman>,
    pub keepsakes: Vec<Keepsake>,
    /// With the groups that a deed has touched.
    pub standing: BTreeMap<String, i32>,
    /// The knowledge that has been read.
    pub asked: BTreeSet<String>,
    /// The star's phase where the ship is.
    pub season: Option<Season>,
    /// The level at which the story joined the game.
    pub(super) first_level: Level,
    /// The level that each of its systems turned out to be.
    pub(super) systems: BTreeMap<String, Level>,
    /// What it had put in the last cleared system, for a retreat.
    pub(super) refuge: Option<Stage>,
    pub(super) parcels: Vec<Parcel>,
    /// As at the last look round.
    pub(super) whereabouts: Whereabouts,
    /// Of flight, since the last turn.
    pub(super) ticks: u32,
}
