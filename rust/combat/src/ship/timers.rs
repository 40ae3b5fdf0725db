//! Cooldowns. One belongs to the power and not to an item, so swapping items never skips it.

use std::collections::BTreeMap;

use suns_base::content::Id;
use suns_base::saved;

/// More than a ship's slots and talents can start, so that a tick allocates nothing for one.
const ROOM: usize = 48;

/// Seconds left by the id of an ability, perk or talent, in the order of the ids.
#[saved]
#[serde(from = "BTreeMap<Id, f32>", into = "BTreeMap<Id, f32>")]
pub struct Timers(#[walk(skip)] Vec<(Id, f32)>);

impl Timers {
    pub fn left(&self, id: Id) -> f32 {
        self.0.iter().find(|timer| timer.0 == id).map_or(0.0, |timer| timer.1)
    }

    pub fn start(&mut self, id: Id, seconds: f32) {
        if seconds > 0.0 && seconds > self.left(id) {
            match self.place_of(id) {
                Ok(place) => self.0[place].1 = seconds,
                Err(place) => self.0.insert(place, (id, seconds)),
            }
        }
    }

    /// Moves every timer on by `seconds`, and reports those that end.
    #[inline]
    pub fn advance(&mut self, seconds: f32, mut ended: impl FnMut(Id)) {
        if self.0.is_empty() {
            return;
        }
        self.0.retain_mut(|(id, left)| {
            *left -= seconds;
            if *left <= 0.0 {
                ended(*id);
            }
            *left > 0.0
        });
    }

    fn place_of(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |timer| timer.0)
    }
}

impl Default for Timers {
    fn default() -> Self {
        Self(Vec::with_capacity(ROOM))
    }
}

impl From<BTreeMap<Id, f32>> for Timers {
    fn from(map: BTreeMap<Id, f32>) -> Self {
        let mut timers = Self::default();
        timers.0.extend(map);
        timers
    }
}

impl From<Timers> for BTreeMap<Id, f32> {
    fn from(timers: Timers) -> Self {
        timers.0.into_iter().collect()
    }
}
