//! The conditions and tracks of one member of the party.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Progress;
use super::turn::Turn;
use crate::Script;
use crate::format::{Rest, Status, TrackChange, Until};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Sheet {
    pub conditions: BTreeSet<String>,
    /// Those that are above 0.
    pub tracks: BTreeMap<String, u32>,
}

impl Status {
    /// A track's top.
    pub fn top(&self) -> u32 {
        self.max.unwrap_or(10)
    }
}

impl Sheet {
    /// Its conditions, and then its tracks with their points.
    pub fn statuses<'s>(
        &self,
        script: &'s Script,
    ) -> impl Iterator<Item = (&'s Status, Option<u32>)> {
        let conditions = script.world.conditions.iter();
        let on = conditions.filter(|status| self.conditions.contains(&status.id));
        let tracks = script.world.tracks.iter();
        let marked = tracks.filter_map(|track| Some((track, Some(*self.tracks.get(&track.id)?))));
        on.map(|status| (status, None)).chain(marked)
    }

    pub(super) fn shift(&mut self, script: &Script, track: &str, by: i32, up_to: Option<u32>) {
        let known = script.world.tracks.iter().find(|known| known.id == track);
        let top = known.map_or(u32::MAX, Status::top).min(up_to.unwrap_or(u32::MAX));
        let before = self.tracks.remove(track).unwrap_or(0);
        // One that is already past the top is left where it is.
        let after = before.saturating_add_signed(by).min(top.max(before));
        if after > 0 {
            self.tracks.insert(track.to_owned(), after);
        }
    }

    pub(super) fn suffer<'a>(
        &mut self,
        script: &Script,
        tracks: &[TrackChange],
        conditions: impl IntoIterator<Item = &'a String>,
    ) {
        tracks.iter().for_each(|change| self.shift(script, &change.track, change.by, change.up_to));
        self.conditions.extend(conditions.into_iter().cloned());
    }
}

impl Progress {
    /// Says whether they were in the party.
    pub(super) fn part_with(&mut self, person: &str) -> bool {
        self.sheets.remove(person);
        let place = self.party.iter().position(|member| member == person);
        place.map(|place| self.party.remove(place)).is_some()
    }
}

impl Turn<'_, '_> {
    pub(super) fn fighters(&self) -> Vec<String> {
        self.progress.fighters(self.script).map(str::to_owned).collect()
    }

    /// Clears what a rest or a jump mends. A long rest does all that a short one does.
    pub(super) fn recover(&mut self) {
        let (world, moment) = (&self.script.world, self.moment);
        let mended = |statuses: &[Status], id: &String, usual: Until| {
            let status = statuses.iter().find(|status| status.id == *id);
            match status.and_then(|status| status.until).unwrap_or(usual) {
                Until::Never => false,
                Until::Short => moment.rest.is_some(),
                Until::Long => moment.rest == Some(Rest::Long),
                Until::Jump => moment.jumped,
            }
        };
        for sheet in self.progress.sheets.values_mut() {
            sheet.conditions.retain(|id| !mended(&world.conditions, id, Until::Long));
            sheet.tracks.retain(|id, _| !mended(&world.tracks, id, Until::Never));
        }
    }
}
