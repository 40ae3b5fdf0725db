//! Where the HUD must not hide the world.

use glam::Vec2;
use godot::prelude::*;
use suns_base::geometry::Circle;
use suns_game::Game;

use super::track::crossing;
use crate::convert::vector;
use crate::simulation::Simulation;

/// A panel has this long to fade before a shot flies behind it.
const LEAD_SECONDS: f32 = 0.25;
/// A hazard with a greater radius shows round any panel.
const SMALL_HAZARD: f32 = 150.0;

/// A circle, swept along a path.
struct Danger {
    circle: Circle,
    path: Vec2,
}

impl Danger {
    fn touches(&self, area: Rect2) -> bool {
        let (from, path) = (vector(self.circle.centre), vector(self.path));
        let (enters, leaves) = crossing(area.grow(self.circle.radius), from, path);
        enters.max(0.0) <= leaves.min(1.0)
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// For each of these parts of the world, 1 if the player's ship, an enemy, a hostile shot or
    /// beam or a small hazard is there or about to be, and otherwise 0.
    #[func]
    fn find_dangers(&self, areas: Array<Rect2>) -> PackedByteArray {
        let areas: Vec<Rect2> = areas.iter_shared().collect();
        let all = areas.iter().copied().reduce(Rect2::merge).unwrap_or_default();
        let near: Vec<Danger> =
            self.read(|game| dangers(game).filter(|danger| danger.touches(all)).collect());
        areas.iter().map(|area| u8::from(near.iter().any(|danger| danger.touches(*area)))).collect()
    }
}

fn dangers(game: &Game) -> impl Iterator<Item = Danger> {
    let (content, system) = (game.content(), &game.state().system);
    let along = |at, radius, path| Danger { circle: Circle::new(at, radius), path };

    let ships = system.enemies().filter(|enemy| enemy.is_visible()).chain([game.player()]);
    let creatures = system.fight.creatures.iter().map(|creature| &creature.body);
    let bodies = (ships.filter(|ship| !ship.destroyed).map(|ship| &ship.body).chain(creatures))
        .map(move |body| along(body.position, body.radius, body.velocity * LEAD_SECONDS));
    let shots = system.fight.shots.iter().filter(|shot| shot.is_hostile()).map(move |shot| {
        let weapon = &content.weapons[shot.weapon];
        let radius = weapon.field.map_or(weapon.girth(), |field| field.radius * shot.area);
        along(shot.position, radius, shot.velocity * shot.seconds_left.min(LEAD_SECONDS))
    });
    let beams = (system.enemies().flat_map(|enemy| &enemy.guns).filter_map(|gun| gun.beam)).map(
        move |beam| along(beam.from, content.weapons[beam.weapon].girth(), beam.to - beam.from),
    );
    let hazards = system.fight.hazards.iter().filter_map(move |hazard| {
        let kind = &content.hazards[hazard.kind];
        let is_small = hazard.core == 0.0 && kind.radius < SMALL_HAZARD;
        let threatens = hazard.is_active(content) || hazard.warning(content) > 0.0;
        (is_small && threatens && system.is_live(content, hazard))
            .then(|| along(hazard.position, kind.radius, hazard.heading * kind.length))
    });
    bodies.chain(shots).chain(beams).chain(hazards)
}
