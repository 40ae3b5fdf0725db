//! Gives each cluster its job in a goal. No ship is added or lost, so a system's counts stay as the
//! campaign plans them.

use suns_combat::content::Rank;

use crate::content::GoalDef;
use crate::layout::Staging;

/// What each cluster does for the goal.
pub(super) struct Casting {
    /// The cluster that has the goal's own quarry.
    pub quarry: Option<usize>,
    pub staging: Staging,
}

/// Bosses lead the first of the `clusters`. A finale's boss is first split from its escorts.
pub(super) fn cast(goal: Option<&GoalDef>, clusters: &mut Vec<Vec<Rank>>) -> Casting {
    let mut casting = Casting { quarry: None, staging: Staging::default() };
    let Some(goal) = goal else { return casting };
    let has_finale = goal.finale && clusters[0][0] == Rank::Boss;
    if has_finale && clusters[0].len() > 1 {
        let escorts = clusters[0].split_off(1);
        clusters.push(escorts);
    }
    let mut free: Vec<usize> =
        (0..clusters.len()).filter(|index| clusters[*index][0] != Rank::Boss).collect();
    if goal.quarry.is_some()
        && let Some(host) = free.iter().rposition(|index| clusters[*index].contains(&Rank::Normal))
    {
        casting.quarry = Some(free.remove(host));
    }
    if let Some(waves) = goal.waves {
        let count = (free.len() as f32 * waves.share).ceil() as usize;
        casting.staging.waves = free.split_off(free.len() - count);
    }
    if goal.rivals {
        casting.staging.rivals = free.into_iter().filter(|index| index % 2 == 1).collect();
    }
    casting.staging.waves.extend(has_finale.then_some(0));
    casting
}
