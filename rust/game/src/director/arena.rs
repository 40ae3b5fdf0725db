//! A battlefield, laid out in space: its walls are rocks, and its props break under fire.

use glam::Vec2;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;
use suns_combat::event::{Events, FightEvent};
use suns_combat::ship::{Helm, Pool, Ship, Team};
use suns_combat::space::Body;
use suns_story::format::{Battlefield, Tile};

use super::news::News;
use super::turns::Director;
use crate::event::Event;
use crate::narrative::{Arena, CELL, Prop};

/// Neighbours leave no gap that a shot can find, and every open cell lets a ship through.
const WALL_RADIUS: f32 = 62.0;

impl Director<'_> {
    /// Returns its place among the stage's arenas.
    pub(super) fn lay_arena(&mut self, field: &Battlefield, dice: &mut Dice) -> usize {
        let mut arena =
            Arena { battlefield: field.id.clone(), size: field.size(), ..Arena::default() };
        let space = self.open_space(arena.bounds().radius, dice);
        arena.corner = space.centre - arena.extent() / 2.0;
        arena.entrance = arena.middle_of(field.cells(Tile::Entrance).next().unwrap_or_default());

        let level = self.game.level();
        let health =
            self.content.threat.health.at(level) * self.content.draft.enemy_health.at(level);
        let prop = |prop: &suns_story::format::Prop| Prop {
            name: prop.name.clone(),
            look: prop.look.clone(),
            position: arena.middle_of([prop.x, prop.y]),
            hull: Pool::full(health * prop.hull.unwrap_or(1.0) as f32),
            ship: None,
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

    /// Gives each whole prop a neutral ship, and notes what has become of that.
    pub(super) fn tend_props(&mut self, news: &mut News) {
        let (fight, events) = (&mut self.game.state.system.fight, &mut self.game.events);
        let props = self.run.stage.arenas.iter_mut().flat_map(|arena| &mut arena.props);
        for prop in props.filter(|prop| !prop.hull.is_empty()) {
            let outline = prop.outline();
            let Some(index) =
                fight.ships.neutral.iter().position(|ship| Some(ship.id) == prop.ship)
            else {
                let (id, body) =
                    (fight.next_id(), Body::at_rest(outline.centre, Vec2::X, outline.radius));
                let ship = Ship::with_hull(self.content, id, Team::Neutral, body, Helm::Fixed, 1.0);
                fight.ships.add(ship).vitals.hull = prop.hull;
                prop.ship = Some(id);
                continue;
            };
            prop.hull = fight.ships.neutral[index].vitals.hull;
            if prop.hull.is_empty() {
                fight.ships.neutral.remove(index);
                events.announce(FightEvent::Blast {
                    area: outline.grown(2.0 * outline.radius),
                    hostile: false,
                    giver: None,
                });
                events.announce(FightEvent::RockShattered { rock: outline });
                news.moment.broken.push(prop.name.clone());
            }
        }
    }
}
