//! Whether an event's trigger has fired in this turn.

use super::turn::Turn;
use crate::format::{Event, Trigger};
use crate::words::same_name;

impl Turn<'_, '_> {
    pub(super) fn is_triggered(&self, event: &Event) -> bool {
        let (progress, moment) = (&*self.progress, self.moment);
        let among = |places: &[String], place: &Option<String>| {
            place.as_ref().is_none_or(|place| places.contains(place))
        };
        match &event.when {
            Trigger::Start => progress.turns == 1,
            Trigger::Turn { turn } => progress.turns >= *turn,
            Trigger::Day { day } => progress.day() >= *day,
            Trigger::Arrive { place } => {
                progress.is_at(place) && !progress.spent.contains(&event.id)
            }
            Trigger::Leave { place } => self.left.contains(place),
            Trigger::Travel { from, to } => {
                self.journeys.iter().any(|(before, after)| among(before, from) && among(after, to))
            }
            Trigger::Step { place, x, y } => {
                moment.step.as_ref().is_some_and(|(on, cell)| on == place && *cell == [*x, *y])
            }
            Trigger::Meet { person } => self.met.contains(person),
            Trigger::Deed { deed, place } => {
                self.deeds.iter().any(|(done, places)| done == deed && among(places, place))
            }
            Trigger::Fight { outcome, fight } => moment
                .fights_ended
                .iter()
                .any(|end| end.outcome == *outcome && (fight.is_none() || *fight == end.fight)),
            Trigger::Broke { prop } => moment.broken.iter().any(|name| same_name(name, prop)),
            Trigger::Rest { rest } => moment.rest.is_some_and(|taken| {
                rest.as_ref().is_none_or(|rest| same_name(rest, taken.word()))
            }),
            Trigger::Idle { turns } => self.fired.is_empty() && progress.quiet_turns >= *turns,
            Trigger::Flags => !progress.spent.contains(&event.id),
            Trigger::Gm => false,
        }
    }
}
