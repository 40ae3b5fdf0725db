//! Plans the wormholes to a level. They differ in kind and, as far as the level allows, in goal and
//! in faction.

use suns_base::Level;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::Faction;

use super::recipe::debuts;
use crate::content::{GoalDef, SystemContent};
use crate::layout::Plan;

/// One at least. A landmark has only one: its fight is the same for every player.
pub fn plans(content: &SystemContent, seed: u64, level: Level) -> Vec<Plan> {
    let mut planner =
        Planner { content, level, dice: Dice::new(seed, Stream::Routes, level), plans: Vec::new() };
    let landmark = content.campaign.landmark(level);
    let is_fixed = landmark.is_some() || level <= 1;
    let count = if is_fixed { 1 } else { planner.dice.round(content.encounters.routes).max(1) };
    while planner.plans.len() < count {
        let is_first = planner.plans.is_empty();
        let route = if is_first {
            content.routes.keys().next().filter(|_| !is_fixed)
        } else {
            let is_new = |key| planner.plans.iter().all(|plan| plan.route != Some(key));
            let open = content
                .routes
                .iter()
                .filter(|(key, route)| route.from_level <= level && is_new(*key));
            let Some(route) = planner.dice.weighted(open.map(|(key, route)| (key, route.weight)))
            else {
                break;
            };
            Some(route)
        };
        let named = landmark
            .and_then(|landmark| landmark.goal)
            .or(route.and_then(|key| content.routes[key].goal));
        let faction = match landmark.and_then(|landmark| landmark.boss) {
            Some(boss) => content.enemies[boss].faction,
            None => planner.faction(),
        };
        let goal = named.or_else(|| planner.goal());
        let plan = Plan { faction, route, ..Plan::default() }.with_goal(
            content,
            level,
            goal,
            &mut planner.dice,
        );
        planner.plans.push(plan);
    }
    planner.plans
}

impl Plan {
    /// With that goal, and a rival if it asks for one.
    #[must_use]
    pub fn with_goal(
        self,
        content: &SystemContent,
        level: Level,
        goal: Option<Key<GoalDef>>,
        dice: &mut Dice,
    ) -> Self {
        let others = factions_at(content, level).filter(|other| Some(*other) != self.faction);
        let rival = goal.filter(|goal| content.goals[*goal].rivals).and_then(|_| dice.pick(others));
        Self { goal, rival, ..self }
    }
}

/// Those that have a role at `level`.
fn factions_at(
    content: &SystemContent,
    level: Level,
) -> impl Iterator<Item = Key<Faction>> + Clone {
    content.factions.keys().filter(move |key| {
        content
            .enemies
            .values()
            .any(|kind| kind.faction == Some(*key) && kind.appears(level, false))
    })
}

struct Planner<'a> {
    content: &'a SystemContent,
    level: Level,
    dice: Dice,
    plans: Vec<Plan>,
}

impl Planner<'_> {
    /// A new role's own faction holds every route, so that no choice passes it by.
    fn faction(&mut self) -> Option<Key<Faction>> {
        let Self { content, level, .. } = *self;
        let newest = debuts(content, level)
            .map(|key| &content.enemies[key])
            .max_by_key(|kind| kind.from_level);
        let open = factions_at(content, level);
        let holder = content.regions[content.region_at(level)].faction;
        let holder = holder.filter(|holder| open.clone().any(|key| key == *holder));
        let odds = |key| {
            let favour = if Some(key) == holder { content.campaign.favour } else { 1.0 };
            let times = self.plans.iter().filter(|plan| plan.faction == Some(key)).count();
            (key, if times == 0 { favour } else { 1.0 / times as f32 })
        };
        let sure =
            newest.and_then(|kind| kind.faction).or(holder.filter(|_| self.plans.is_empty()));
        sure.or_else(|| self.dice.weighted(open.map(odds)))
    }

    /// A new goal is the first route's.
    fn goal(&mut self) -> Option<Key<GoalDef>> {
        let Self { content, level, .. } = *self;
        let open =
            content.goals.iter().filter(|(_, goal)| goal.weight > 0.0 && goal.from_level <= level);
        let unused =
            open.clone().filter(|(key, _)| self.plans.iter().all(|plan| plan.goal != Some(*key)));
        let odds = |(key, goal): (_, &GoalDef)| (key, goal.weight);
        let debut = unused
            .clone()
            .filter(|(_, goal)| content.campaign.is_debut(goal.from_level, level))
            .max_by_key(|(_, goal)| goal.from_level);
        let goal = debut.map(|(key, _)| key).or_else(|| self.dice.weighted(unused.map(odds)));
        goal.or_else(|| self.dice.weighted(open.map(odds)))
    }
}
