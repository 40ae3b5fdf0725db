//! What drills have found. A drill follows from the content and a loadout alone, so remembering one
//! saves time and changes no result.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use suns_combat::ship::Loadout;

/// More than a full hold, a shop and an offer of talents ask for, with every weapon's own drill.
const ROOM: usize = 160;

/// What a ship did in a drill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Findings {
    /// What it dealt a second.
    pub damage: f32,
    /// The damage that it survived, as a multiple of what its hull and shield hold.
    pub endurance: f32,
    /// The mean factor that statuses and conditions put on its speed, beside its opponents'.
    pub speed: f32,
    /// The same for its shield's recharge.
    pub recharge: f32,
    /// How fast its abilities became ready, beside the clock.
    pub readiness: f32,
}

/// The latest drills, the most recently used last. A copy starts empty, as its content may be edited.
#[derive(Default)]
pub struct Memo(Mutex<Vec<(Loadout, Findings)>>);

impl Memo {
    pub(crate) fn recall(
        &self,
        loadout: Loadout,
        drill: impl FnOnce(&Loadout) -> Findings,
    ) -> Findings {
        // Guns and bonuses tell most loadouts apart sooner than their long lists do.
        let is_same = |known: &Loadout| known.guns == loadout.guns && *known == loadout;
        let mut drills = self.drills();
        if let Some(place) = drills.iter().rposition(|known| is_same(&known.0)) {
            let findings = drills[place].1;
            drills[place..].rotate_left(1);
            return findings;
        }
        drop(drills);
        let (findings, mut drills) = (drill(&loadout), self.drills());
        if drills.len() >= ROOM {
            drills.remove(0);
        }
        drills.push((loadout, findings));
        findings
    }

    fn drills(&self) -> MutexGuard<'_, Vec<(Loadout, Findings)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for Memo {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Memo")
    }
}
