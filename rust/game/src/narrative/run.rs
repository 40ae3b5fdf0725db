//! How each story stands, and what it has given or owes.

use std::collections::{BTreeMap, BTreeSet};

use suns_base::content::Id;
use suns_base::dice::Dice;
use suns_base::{Level, saved};
use suns_combat::ship::ShipId;
use suns_story::format::Season;
use suns_story::{Progress, Script, Venue};

use super::{Encounter, Stage, Transcript};
use crate::content::PackStory;

#[saved]
pub struct Narrative {
    /// By the id of the story's pack.
    pub runs: BTreeMap<Id, Run>,
    pub transcript: Transcript,
    /// The shield has been low, and its refilling will be a short rest.
    pub(crate) winded: bool,
    pub(crate) dice: Dice,
}

/// One story, as it stands in this game.
#[saved(Default)]
#[serde(default)]
pub struct Run {
    #[walk(skip)]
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
    #[walk(skip)]
    pub season: Option<Season>,
    /// The level at which the story joined the game.
    pub(crate) first_level: Level,
    /// The level that each of its systems or stops turned out to be.
    pub(crate) systems: BTreeMap<String, Level>,
    /// What it had put in the last cleared system, for a retreat.
    pub(crate) refuge: Option<Stage>,
    pub(crate) parcels: Vec<Parcel>,
    /// As at the last look round.
    pub(crate) whereabouts: Whereabouts,
    /// Of flight, since the last turn.
    pub(crate) ticks: u32,
}

#[saved(Default)]
pub(crate) struct Whereabouts {
    pub places: Vec<String>,
    /// An arena, by its place in the stage, and the cell of it.
    #[walk(skip)]
    pub cell: Option<(usize, [u32; 2])>,
    pub shaded: bool,
}

/// A companion who fights.
#[saved]
pub struct Wingman {
    pub person: String,
    /// Its ship in the fight, unless it is away.
    pub ship: Option<ShipId>,
    /// Seconds until it is back from a withdrawal.
    pub away_for: f32,
}

impl Wingman {
    pub fn is_away(&self) -> bool {
        self.away_for > 0.0
    }
}

#[saved]
pub struct Keepsake {
    pub name: String,
    pub count: u32,
    pub summary: Option<String>,
    /// Who keeps it, if not the player.
    pub keeper: Option<String>,
}

/// Items that are owed. They are rolled only when handed over.
#[saved]
pub(crate) struct Parcel {
    pub kind: String,
    pub count: u32,
}

impl Narrative {
    /// Whether a story has a dialogue to be read, a choice to be made in one, or a fight to be won.
    pub(crate) fn awaits_pilot(&self, story: &PackStory) -> bool {
        self.runs.get(&story.pack).is_some_and(|run| {
            self.transcript.scenes.iter().any(|scene| scene.pack == story.pack)
                || run.progress.undecided.iter().any(|scene| run.asks(&story.script, scene))
                || !run.fights.is_empty()
        })
    }
}

impl Run {
    /// Whether that dialogue has a choice on offer.
    pub(crate) fn asks(&self, script: &Script, scene: &str) -> bool {
        !self.progress.choices(script, Venue::Scene(scene)).is_empty()
    }

    /// The ids and counts of the items that wait at the planet.
    pub fn waiting_gifts(&self) -> impl Iterator<Item = (&str, u32)> {
        self.parcels.iter().map(|parcel| (parcel.kind.as_str(), parcel.count))
    }
}
