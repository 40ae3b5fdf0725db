//! `SimulationProbe`: what the debug overlay shows, read from the state that the rules use.

use std::f32::consts::TAU;

use glam::Vec2;
use godot::prelude::*;
use suns_base::TICK;
use suns_base::geometry::Circle;
use suns_combat::content::Guard;
use suns_combat::ship::Beam;
use suns_combat::space::Body;
use suns_game::Game;
use suns_systems::layout::FindState;

use crate::convert::{array, vector, view};
use crate::simulation::Simulation;

view! {
    /// All within `radius` of the line between `from` and `to`, which for a circle are one point.
    HitShape {
        /// `player`, `enemy`, `guard`, `rock`, `shot`, `hostile_shot`, `hazard` or `find`.
        kind: StringName,
        from: Vector2,
        to: Vector2,
        radius: f32,
        /// How much of a circle counts, in radians, centred on `rotation`.
        arc: f32,
        rotation: f32,
    }
}

view! {
    /// A game at one moment. It exists only in debug builds.
    SimulationProbe {
        ships: i64,
        shots: i64,
        pickups: i64,
        shapes: Array<Gd<HitShape>>,
    }
}

#[godot_api]
impl SimulationProbe {
    /// The counts are of the whole system, and the shapes are those that reach into `area`.
    #[func]
    fn of(simulation: Gd<Simulation>, area: Rect2) -> Gd<Self> {
        let simulation = simulation.bind();
        Gd::from_object(simulation.game().map_or_else(Self::default, |game| {
            let system = &game.state().system;
            let shapes = ships(game).into_iter().chain(shots(game)).chain(surroundings(game));
            Self {
                ships: system.enemies().count() as i64 + i64::from(!game.player().destroyed),
                shots: system.fight.shots.len() as i64,
                pickups: system.pickups.len() as i64,
                shapes: array(shapes.filter(|shape| shape.bounds().intersects(area))),
            }
        }))
    }
}

impl HitShape {
    fn capsule(kind: &str, from: Vec2, to: Vec2, radius: f32) -> Self {
        let (from, to) = (vector(from), vector(to));
        Self { kind: kind.into(), from, to, radius, arc: TAU, rotation: 0.0 }
    }

    fn circle(kind: &str, circle: Circle) -> Self {
        Self::capsule(kind, circle.centre, circle.centre, circle.radius)
    }

    fn guard(guard: Guard, owner: &Body) -> Self {
        Self {
            arc: guard.arc_degrees.to_radians(),
            rotation: owner.heading.to_angle(),
            ..Self::circle("guard", Circle::new(owner.position, guard.radius))
        }
    }

    fn bounds(&self) -> Rect2 {
        Rect2::new(self.from, Vector2::ZERO).expand(self.to).grow(self.radius)
    }
}

/// Each with its guard and its beams.
fn ships(game: &Game) -> Vec<HitShape> {
    let (content, ships) = (game.content(), &game.state().system.fight.ships);
    let mut shapes = Vec::new();
    for ship in ships.friendly.iter().chain(ships.enemies()).filter(|ship| !ship.destroyed) {
        let (kind, shot) =
            if ship.team.is_enemy() { ("enemy", "hostile_shot") } else { ("player", "shot") };
        let beam = |beam: Beam| {
            HitShape::capsule(shot, beam.from, beam.to, content.weapons[beam.weapon].girth())
        };
        shapes.push(HitShape::circle(kind, ship.body.circle()));
        shapes.extend(ship.guard(content).map(|up| HitShape::guard(up, &ship.body)));
        shapes.extend(ship.guns.iter().filter_map(|gun| gun.beam.map(beam)));
    }
    shapes
}

/// Each over the path that the next tick sweeps.
fn shots(game: &Game) -> impl Iterator<Item = HitShape> {
    game.state().system.fight.shots.iter().map(|shot| {
        let kind = if shot.is_hostile() { "hostile_shot" } else { "shot" };
        let end = shot.position + shot.velocity * shot.seconds_left.min(TICK);
        HitShape::capsule(kind, shot.position, end, game.content().weapons[shot.weapon].girth())
    })
}

fn surroundings(game: &Game) -> impl Iterator<Item = HitShape> {
    let (content, system) = (game.content(), &game.state().system);
    let rocks = system.layout.rocks.all().iter().filter(|rock| rock.radius > 0.0);
    let hazards = system.fight.hazards.iter().filter(|at| at.is_active(content) && !system.cleared);
    let finds = system.finds.iter().filter(|find| find.state != FindState::Spent);
    rocks
        .map(|rock| HitShape::circle("rock", *rock))
        .chain(hazards.map(|hazard| {
            let kind = &content.hazards[hazard.kind];
            let end = hazard.position + hazard.heading * kind.length;
            HitShape::capsule("hazard", hazard.position, end, kind.radius)
        }))
        .chain(finds.map(|find| HitShape::circle("find", find.area(content))))
}
