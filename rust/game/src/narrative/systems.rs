//! Which of a story's systems a level is, and the goal that this gives its wormholes.

use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_story::Script;
use suns_story::format::{Place, PlaceKind};
use suns_systems::generator::plans;
use suns_systems::layout::Plan;

use super::Run;
use crate::content::Content;

impl Run {
    /// Of a story that joins the game at `level`.
    pub(crate) fn beginning_at(level: Level) -> Self {
        Self { first_level: level, ..Self::default() }
    }

    /// The one that this level has been before; else one that can wait no longer; else the earliest
    /// that is due, so that a story keeps its order however the ship has come here.
    pub(crate) fn system_due<'a>(&self, script: &'a Script, level: Level) -> Option<&'a Place> {
        let systems = script.world.places.iter().filter(|place| place.kind == PlaceKind::System);
        let rank = |place: &Place| match (self.systems.get(&place.id), place.level?) {
            (Some(known), _) => (*known == level).then_some((0, 0)),
            (None, own) => {
                let in_time = place.until.is_none_or(|until| level <= until);
                let is_due = own == level || (self.first_level..level).contains(&own);
                let urgency = if place.until == Some(level) { 1 } else { 2 };
                (is_due && in_time).then_some((urgency, own))
            }
        };
        let ranked = systems.filter_map(|place| Some((rank(place)?, place)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, place)| place)
    }
}

/// The wormholes to a level that is these `systems` to the stories. The last goal that they name
/// counts, but a landmark keeps its own, since any system may slide onto one.
pub(crate) fn plans_with<'a>(
    content: &Content,
    seed: u64,
    level: Level,
    systems: impl IntoIterator<Item = &'a Place>,
) -> Vec<Plan> {
    let mut plans = plans(content, seed, level);
    let is_free = content.campaign.landmark(level).is_none_or(|landmark| landmark.goal.is_none());
    let named = systems.into_iter().filter_map(|place| content.goals.find(place.goal.as_ref()?));
    if let Some(goal) = named.last().filter(|_| is_free) {
        let mut dice = Dice::new(seed, Stream::Story, level);
        for plan in &mut plans {
            *plan = plan.with_goal(content, level, Some(goal), &mut dice);
        }
    }
    plans
}
