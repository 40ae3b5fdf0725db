//! Which wormhole the bot takes: what is new first, and then the best reward for the risk.

use suns_base::dice::Dice;
use suns_game::Game;
use suns_game::tracker::Chapter;
use suns_systems::content::Reward;
use suns_systems::layout::Plan;

/// Worths are in the pay of one system. A goal or a faction that it has not met outweighs any reward.
const NOVELTY: f32 = 10.0;
const PRIZE: f32 = 1.5;
/// By rank.
const ITEM: [f32; 3] = [0.15, 0.25, 0.5];
/// Its liking for a route strays by up to this much, as a player's does.
const WHIM: f32 = 0.5;
/// What enemies twice as strong cost it. Just after a death they cost `SHAKEN` more.
const CAUTION: f32 = 0.6;
const SHAKEN: f32 = 4.0;

/// The index of its choice among `plans`.
pub(crate) fn choose(game: &Game, plans: &[Plan], dice: &mut Dice) -> u8 {
    let appeals = plans.iter().map(|plan| appeal(game, plan) + dice.around_zero(WHIM));
    (0..=u8::MAX).zip(appeals).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

fn appeal(game: &Game, plan: &Plan) -> f32 {
    let (content, tracker) = (game.content(), game.tracker());
    let pages = [
        plan.goal.map(|key| (Chapter::Goals, content.goals[key].id)),
        plan.faction.map(|key| (Chapter::Factions, content.factions[key].id)),
    ];
    let is_new = |&(chapter, id): &_| tracker.codex.get(chapter, id).is_none();
    let news = pages.into_iter().flatten().filter(is_new).count() as f32;
    let has_died = game.state().progress.record.deaths > 0;
    let shaken = if has_died { SHAKEN / tracker.statistics.streak.max(1) as f32 } else { 0.0 };
    let bargain = plan.route.map(|key| &content.routes[key]).map_or(0.0, |route| {
        let might = route.enemies.health * route.enemies.damage * route.enemies.speed;
        worth(&route.reward) - (might - 1.0) * (CAUTION + shaken)
    });
    NOVELTY * news + bargain
}

pub(crate) fn worth(reward: &Reward) -> f32 {
    let items: f32 = reward.items.iter().map(|rank| ITEM[*rank as usize]).sum();
    (reward.credits + reward.exp) / 2.0 + items + if reward.prize { PRIZE } else { 0.0 }
}
