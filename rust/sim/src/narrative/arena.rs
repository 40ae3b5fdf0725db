//! A battlefield, laid out in space: its walls are rocks, and its props break under fire.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use suns_story::format::{Battlefield, Tile};

use super::director::Director;
use super::news::News;
use crate::dice::Dice;
use crate::geometry::Circle;
use crate::ship::Pool;
use crate::{Event, TICK};

/// The side of a cell, in pixels.
pub const CELL: f32 = 128.0;
/// Neighbours leave no gap that a shot can find, and every open cell lets a ship through.
const WALL_RADIUS: f32 = 62.0;
const PROP_RADIUS: f32 = 36.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    pub battlefield: String,
    /// The top left corner of its top left cell.
    pub corner: Vec2,
    /// Columns and rows.
    pub size: [u32; 2],
    pub entrance: Vec2,
    pub props: Vec<Prop>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub name: String,
    pub look: Option<String>,
    pub position: Vec2,
    /// Empty once it is broken.
    pub hull: Pool,
}

impl Prop {
    /// Whether breaking it would answer a trigger that names `name`.
    pub fn is_whole_and_called(&self, name: &str) -> bool {
        !self.hull.is_empty() && self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn outline(&self) -> Circle {
        Circle::new(self.position, PROP_RADIUS)
    }
}

impl Arena {
    pub fn extent(&self) -> Vec2 {
        Vec2::new(self.size[0] as f32, self.size[1] as f32) * CELL
    }

    pub fn bounds(&self) -> Circle {
        Circle::new(self.corner + self.extent() / 2.0, self.extent().length() / 2.0)
    }

    pub fn middle_of(&self, [x, y]: [u32; 2]) -> Vec2 {
        self.corner + (Vec2::new(x as f32, y as f32) + 0.5) * CELL
    }

    pub fn cell_at(&self, point: Vec2) -> Option<[u32; 2]> {
        let offset = point - self.corner;
        let inside = offset.cmpge(Vec2::ZERO).all() && offset.cmplt(self.extent()).all();
        inside.then(|| (offset / CELL).to_array().map(|along| along as u32))
    }
}

impl Director<'_> {
    /// Returns its place among the stage's arenas.
    pub(super) fn lay_arena(&mut self, field: &Battlefield, dice: &mut Dice) -> usize {
        let (battlefield, size) = (field.id.clone(), field.size());
        let mut arena = Arena {
            battlefield,
            corner: Vec2::ZERO,
            size,
            entrance: Vec2::ZERO,
            props: Vec::new(),
        };
        let space = self.open_space(arena.bounds().radius, dice);
        arena.corner = space.centre - arena.extent() / 2.0;
        arena.entrance = arena.middle_of(field.cells(Tile::Entrance).next().unwrap_or_default());

        let health = self.content.threat.health.at(self.game.level());
        let prop = |prop: &suns_story::format::Prop| Prop {
            name: prop.name.clone(),
            look: prop.look.clone(),
            position: arena.middle_of([prop.x, prop.y]),
            hull: Pool::full(health * prop.hull.unwrap_or(1.0) as f32),
        };
        arena.props = field.props.iter().map(prop).collect();

        // A lane is cleared all round it, so that no stray rock bars a way in.
        let reach = arena.extent() / 2.0 + 1.5 * CELL;
        let walls =
            field.cells(Tile::Rock).map(|cell| Circle::new(arena.middle_of(cell), WALL_RADIUS));
        let others = self.run.stage.arenas.clone();
        let in_the_way = |point: Vec2| {
            (point - space.centre).abs().cmple(reach).all()
                && others.iter().all(|other| other.cell_at(point).is_none())
        };
        self.replace_rocks(in_the_way, walls.collect());
        self.game.events.push(Event::ArenaLaid);
        self.run.stage.arenas.push(arena);
        self.run.stage.arenas.len() - 1
    }

    /// Props stop ships and shots, and the player's side wears them down.
    pub(super) fn batter_props(&mut self, news: &mut News) {
        let props = self.run.stage.arenas.iter_mut().flat_map(|arena| &mut arena.props);
        for prop in props.filter(|prop| !prop.hull.is_empty()) {
            let (outline, world) = (prop.outline(), self.game.world());
            world.player.body.slide_out_of(outline.grown(world.player.body.radius));
            world.system.shots.retain(|shot| {
                let Some(share) = outline.entry(shot.position, shot.velocity * TICK) else {
                    return true;
                };
                let at = shot.position + shot.velocity * TICK * share;
                world.events.push(Event::ShotStopped { at, course: shot.course(), guarded: false });
                prop.hull.drain(if shot.is_hostile() { 0.0 } else { shot.damage });
                false
            });
            for (gun, spec) in world.player.guns.iter_mut().zip(&world.stats.guns) {
                let (Some(beam), Some(spec)) = (&mut gun.beam, spec) else { continue };
                if let Some(share) = outline.entry(beam.from, beam.to - beam.from) {
                    (beam.to, beam.hitting) = (beam.from.lerp(beam.to, share), true);
                    prop.hull.drain(spec.damage * world.content.weapons[spec.weapon].rate * TICK);
                }
            }
            if prop.hull.is_empty() {
                world
                    .events
                    .push(Event::Blast { area: outline.grown(2.0 * PROP_RADIUS), hostile: false });
                world.events.push(Event::RockShattered { rock: outline });
                news.moment.broken.push(prop.name.clone());
            }
        }
    }
}
