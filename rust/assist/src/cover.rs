//! What stands in the line of fire, and what a prop does as it breaks.

use suns_base::geometry::Circle;
use suns_combat::content::{Effect, Moment};
use suns_combat::ship::Ship;
use suns_combat::space::Body;
use suns_game::Game;

/// A shot that passes this near to a prop may strike it.
pub(crate) const GRAZE: f32 = 18.0;

/// Whether a rock, a guard, its own host or a prop that would blow up too near is in the way.
pub fn is_covered(game: &Game, target: &Ship) -> bool {
    let (system, from) = (&game.state().system, game.player().body.position);
    let way = target.body.position - from;
    let reached = target.body.circle().entry(from, way).unwrap_or(1.0);
    let blocks = |share: Option<f32>| share.is_some_and(|share| share < reached);
    let would_backfire = |prop: &Ship| {
        death_blast(prop).is_some_and(|blast| blast.contains(from))
            && blocks(prop.body.circle().grown(GRAZE).entry(from, way))
    };
    system.fight.ships.neutral.iter().any(would_backfire)
        || system.enemies().any(|other| {
            blocks(
                other.guard(game.content()).and_then(|guard| guard.entry(&other.body, from, way)),
            )
        })
        || blocks(host_of(game, target).and_then(|host| host.circle().entry(from, way)))
        || !system.layout.rocks.is_clear(from, target.body.position)
}

/// The ship that it is a part of.
pub fn host_of(game: &Game, part: &Ship) -> Option<Body> {
    Some(game.state().system.enemy(part.mount()?.host)?.body)
}

/// What a ship's destruction will hurt, if it goes off.
pub fn death_blast(ship: &Ship) -> Option<Circle> {
    last_acts(ship).find_map(|effect| match effect {
        Effect::Nova { radius, .. } => Some(Circle::new(ship.body.position, radius)),
        _ => None,
    })
}

/// The effects of a ship's destruction.
pub fn last_acts(ship: &Ship) -> impl Iterator<Item = Effect> {
    let reactions = ship.loadout.powers.reactions.iter().map(|(_, reaction)| reaction);
    reactions.filter(|reaction| reaction.on == Moment::Death).map(|reaction| reaction.effect)
}
