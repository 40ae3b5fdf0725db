//! A system is clear once the last of the enemies that it began with has fallen.

use suns_systems::content::Campaign;

use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::state::{Progress, System};

/// Says whether it has just become so.
pub(crate) fn judge_clear(
    campaign: &Campaign,
    system: &mut System,
    progress: &mut Progress,
    events: &mut Vec<Event>,
) -> bool {
    if system.cleared || system.fight.clusters_left().next().is_some() {
        return false;
    }
    let hull = &mut system.fight.ships[PLAYER_INDEX].vitals.hull;
    hull.current = hull.current.max(1.0);
    progress.record.systems = progress.record.systems.saturating_add(1);
    system.cleared = true;
    system.fight.shots.retain(|shot| !shot.is_hostile());
    events.push(Event::SystemCleared);
    if system.layout.level == campaign.last_level
        && !std::mem::replace(&mut progress.finished, true)
    {
        events.push(Event::CampaignFinished);
    }
    true
}
