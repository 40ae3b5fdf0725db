//! Held Ground is a stasis field: a ship that loses its hull there is disabled for a while, and
//! then goes on.

use suns_base::TICK;
use suns_combat::ship::{Ship, Status, StatusRule};

use crate::content::NarrativeRules;
use crate::event::Event;

/// Runs before a death is judged.
pub(crate) fn hold_in_stasis(rules: &NarrativeRules, ship: &mut Ship, events: &mut Vec<Event>) {
    if ship.is_dead() {
        ship.vitals.hull.current = ship.vitals.hull.capacity.min(1.0);
        disable(rules, ship);
        events.push(Event::Disabled);
    } else if ship.is_disabled() {
        ship.vitals.hull.restore_share(rules.revived_hull * TICK / rules.disabled_seconds);
    }
}

pub(crate) fn disable(rules: &NarrativeRules, ship: &mut Ship) {
    ship.take_status(Status::new("disabled", rules.disabled_seconds, Some(StatusRule::Disable)));
}
