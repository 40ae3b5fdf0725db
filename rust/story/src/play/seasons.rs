//! Which season it is where the party is.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::Script;
use crate::format::{Season, SeasonChange, Verb};

const DAYS_A_SEASON: u32 = 90;

/// A season that an action holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hold {
    place: Option<String>,
    season: Season,
    over: bool,
}

impl Progress {
    /// A story that never speaks of seasons has none.
    pub fn season(&self, script: &Script) -> Option<Season> {
        let outwards = || self.places.iter().map(Some).chain([None]);
        let held =
            |place: Option<&String>| self.holds.iter().find(|hold| hold.place.as_ref() == place);
        let written = |place: Option<&String>| {
            script
                .story
                .seasons
                .iter()
                .find(|hold| hold.place.as_ref() == place)
                .map(|hold| hold.season)
        };
        let over = outwards().rev().filter_map(held).find(|hold| hold.over).map(|hold| hold.season);
        let nearest = |place| held(place).map(|hold| hold.season).or_else(|| written(place));
        over.or_else(|| outwards().find_map(nearest)).or_else(|| {
            let seasonal = !script.story.seasons.is_empty()
                || script.verbs().any(|verb| matches!(verb, Verb::Season { .. }));
            let quarter = (self.day() - 1) / DAYS_A_SEASON;
            seasonal.then(|| Season::ALL[quarter as usize % Season::ALL.len()])
        })
    }

    pub(super) fn hold_season(&mut self, SeasonChange { place, to, over }: &SeasonChange) {
        self.holds.retain(|hold| hold.place != *place);
        self.holds.extend(to.map(|season| Hold { place: place.clone(), season, over: *over }));
    }
}
