//! What the bot does at an expedition's stops, and which it goes on to.

use suns_base::dice::Dice;
use suns_base::geometry::Circle;
use suns_game::Game;
use suns_game::content::StopDef;
use suns_game::expedition::{Expedition, Stop};
use suns_game::state::{HiveStage, Loot};
use suns_systems::layout::FindState;

use crate::routing;

/// With less hull than this it leaves a Hive and a field's finds alone, and buys repairs.
pub(crate) const WARY_BELOW: f32 = 0.65;
const HIVE_ROUNDS: u32 = 2;

// Worths are in the pay of one system, as a route's are.
/// Of a whole hull, when none is left.
const HULL: f32 = 8.0;
/// The share of the hull that it expects each Normal's worth of a fight to cost.
const RISK: f32 = 0.25;
const SIDE_SHOW: f32 = 0.8;
/// Of each system's pay that it has to spend, up to three.
const SPENDING: f32 = 0.5;
/// The weight of the best stop that follows.
const FORESIGHT: f32 = 0.6;
const WHIM: f32 = 0.4;

/// The wormhole of its choice.
pub(crate) fn choose(game: &Game, run: &Expedition, dice: &mut Dice) -> u8 {
    let (content, after) = (game.content(), run.path.len() + 1);
    let appeals = run.onward().map(|stop| {
        let seen =
            stop.onward.iter().filter(|row| run.kind_in_sight(content, after, **row).is_some());
        let next = seen.map(|row| appeal(game, &run.chart.columns[after].stops[usize::from(*row)]));
        appeal(game, stop)
            + FORESIGHT * next.reduce(f32::max).unwrap_or(0.0)
            + dice.around_zero(WHIM)
    });
    (0..=u8::MAX).zip(appeals).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

fn appeal(game: &Game, stop: &Stop) -> f32 {
    let (content, hurt) = (game.content(), 1.0 - game.player().vitals.hull.share());
    let (kind, hull) = (&content.stops[stop.kind], HULL * hurt);
    let route = stop.plan.route.map(|key| &content.routes[key]);
    let might = route
        .map_or(1.0, |route| route.enemies.health * route.enemies.damage * route.enemies.speed);
    let fight = kind.enemies + f32::from(kind.elites) / 3.0;
    let purse = (game.state().progress.credits as f32 / game.income().max(1) as f32).min(3.0);
    let mended = (kind.reward.repair
        + f32::from(kind.shop) * purse * content.expedition.repair_share)
        .min(hurt);
    kind.enemies - fight * might * RISK * hull
        + routing::worth(&kind.reward)
        + route.map_or(0.0, |route| routing::worth(&route.reward))
        + f32::from(kind.shop) * purse * SPENDING
        + f32::from(kind.is_peaceful() && has_side_show(kind)) * SIDE_SHOW
        + mended * hull
}

fn has_side_show(kind: &StopDef) -> bool {
    kind.hive || kind.event || kind.finds > 0.0 || kind.crystals.is_some()
}

fn is_daring(game: &Game) -> bool {
    game.expedition()
        .is_some_and(|run| run.hull_limit >= WARY_BELOW && run.kind(game.content()).is_peaceful())
}

/// The rounds that it means to play of this stop's Hive.
pub(crate) fn hive_rounds(game: &Game) -> u32 {
    if is_daring(game) { HIVE_ROUNDS } else { 0 }
}

/// The nearest find that it means to open. It goes out of its way only where finds are all there is.
pub(crate) fn next_find(game: &Game) -> Option<Circle> {
    let (content, ship) = (game.content(), game.player().body.position);
    let finds = game.state().system.finds.iter().filter(|find| {
        let is_safe = content.finds[find.kind].ambush == 0 || is_daring(game);
        matches!(find.state, FindState::Waiting { .. }) && is_safe
    });
    let nearest =
        finds.min_by(|a, b| a.position.distance(ship).total_cmp(&b.position.distance(ship)));
    nearest
        .filter(|_| game.expedition().is_some_and(|run| run.kind(content).is_peaceful()))
        .map(|find| find.area(content))
}

/// Whether loot is on its way to the ship, or a Hive or a find waits for it.
pub(crate) fn has_business(game: &Game) -> bool {
    let (state, system) = (game.state(), &game.state().system);
    let is_coming = |loot: &Loot| match loot {
        Loot::Credits(_) | Loot::Exp(_) => true,
        Loot::Repair(_) => !game.player().vitals.hull.is_full(),
        Loot::Item(_) => state.inventory.free_cargo().is_some(),
    };
    let has_hive = system.hive.as_ref().is_some_and(|hive| hive.stage == HiveStage::Dormant);
    system.pickups.iter().any(|pickup| is_coming(&pickup.loot))
        || (has_hive && hive_rounds(game) > 0)
        || next_find(game).is_some()
}
