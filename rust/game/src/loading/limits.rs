//! How long the lists in a save may be. They are checked first, so that nothing works through a
//! list that no game could have made.

use std::any::Any;

use suns_base::content::{Audit, Key};
use suns_base::geometry::Circle;
use suns_base::walk::{List, Place, Visitor, Walk};
use suns_base::{Faults, message};
use suns_combat::fight::{Creature, MAX_SHOTS, Shot};
use suns_combat::ship::Origin;
use suns_combat::space::{MAX_CREATURES, Rocks};

use crate::content::{PackStamp, Talent};
use crate::narrative::{Keepsake, Parcel};
use crate::player::PLAYER_SHIP;
use crate::state::{Pickup, State};

const MAX_TALENT_POINTS: usize = u8::MAX as usize;
/// Of ships, planets, hazards and any other thing that has no limit of its own.
pub(super) const MAX_THINGS: usize = 4096;
const MAX_PICKUPS: usize = 32_768;
const MAX_GIFTS: usize = 65_536;
const MAX_SET_ASIDE: usize = 65_536;

pub fn audit_counts(state: &mut State, source: &str) -> Result<(), Faults> {
    let mut counter = Counter(Audit::default());
    counter.0.in_file(source);
    counter.limit("progress.prizes", state.progress.prizes.iter().flatten().count(), MAX_THINGS);
    counter.limit("set_aside", state.set_aside.len(), MAX_SET_ASIDE);
    let has_player = state.system.fight.ships.friendly.first().is_some_and(|ship| {
        ship.id == PLAYER_SHIP && ship.is_manual() && ship.origin == Origin::Placed
    });
    counter.0.require(
        has_player,
        "system.fight.ships.friendly",
        message!("the first must be the player's ship"),
    );
    state.walk(&Place::ROOT, &mut counter);
    counter.0.finish()
}

struct Counter(Audit);

impl Counter {
    fn limit(&mut self, place: impl std::fmt::Display, found: usize, most: usize) {
        if found > most {
            self.0.refuse(
                place,
                message!("expected {most} entries at most, found {found}", most, found),
            );
        }
    }
}

impl Visitor for Counter {
    fn list(&mut self, place: &Place<'_>, list: &mut dyn List) {
        let (count, list) = (list.count(), &*list as &dyn Any);
        let own_limits = [
            (list.is::<Vec<Shot>>(), MAX_SHOTS),
            (list.is::<Vec<Pickup>>(), MAX_PICKUPS),
            (list.is::<Vec<Creature>>(), MAX_CREATURES),
            (list.is::<Vec<Keepsake>>() || list.is::<Vec<Parcel>>(), MAX_GIFTS),
            (list.is::<Vec<Circle>>(), Rocks::MAX),
            (list.is::<Vec<Key<Talent>>>(), MAX_TALENT_POINTS),
            (list.is::<Vec<PackStamp>>(), PackStamp::MAX_PACKS),
        ];
        let own = own_limits.into_iter().find_map(|(is_that, most)| is_that.then_some(most));
        self.limit(place, count, own.unwrap_or(MAX_THINGS));
    }
}
