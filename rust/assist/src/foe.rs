//! The enemies and creatures that are worth a shot.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::intercept;
use suns_combat::ship::{Ship, ShipId};
use suns_combat::space::Body;
use suns_game::Game;

use crate::cover::is_covered;

#[derive(Clone, Copy)]
pub(crate) struct Foe<'a> {
    pub id: ShipId,
    pub body: &'a Body,
    /// From the player's ship to its rim.
    pub gap: f32,
    pub awake: bool,
    /// `None` for a creature.
    ship: Option<&'a Ship>,
}

/// Those in sight that can be hurt.
pub(crate) fn foes(game: &Game) -> impl Iterator<Item = Foe<'_>> {
    let (fight, from) = (&game.state().system.fight, game.player().body.position);
    let foe = move |id, body, awake, ship| Foe {
        id,
        body,
        gap: Body::circle(body).gap_to(from),
        awake,
        ship,
    };
    let is_open = |ship: &&Ship| {
        ship.is_visible() && !(ship.is_dead() || ship.is_shielded() || ship.is_disabled())
    };
    let ships = fight.ships.enemies().filter(is_open);
    let creatures = fight.creatures.iter().filter(|creature| creature.is_target());
    (ships.map(move |ship| foe(ship.id, &ship.body, ship.awake, Some(ship))))
        .chain(
            creatures.map(move |creature| foe(creature.id, &creature.body, creature.awake, None)),
        )
        .filter(|foe| foe.gap < game.content().assists.sight)
}

impl Foe<'_> {
    pub fn is_covered(&self, game: &Game) -> bool {
        let rocks = &game.state().system.layout.rocks;
        match self.ship {
            Some(ship) => is_covered(game, ship),
            None => !rocks.is_clear(game.player().body.position, self.body.position),
        }
    }

    /// The aim that meets it with a shot of `speed`, or with one that takes no time.
    pub fn lead(&self, game: &Game, speed: Option<f32>) -> Vec2 {
        let (ship, velocity) = (&game.player().body, self.body.velocity);
        // The ship flies on for a tick before its guns fire.
        let way = self.body.position - ship.position - ship.velocity * TICK;
        speed.map_or(way, |speed| intercept(Vec2::ZERO, way, velocity, speed))
    }
}
