//! Finds the way through or round an arena's walls, which steering by the nearest rock cannot.

use std::collections::{BTreeMap, VecDeque};

use glam::{IVec2, Vec2};
use suns_game::Game;
use suns_game::narrative::{Arena, CELL};
use suns_story::format::{Battlefield, Tile};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The course to take, if the ship is by an arena whose walls stand between it and `goal`.
pub(crate) fn through_arenas(game: &Game, goal: Vec2) -> Option<Vec2> {
    let (ship, rocks) = (&game.player().body, &game.state().system.layout.rocks);
    game.stories().find_map(|story| {
        story.run.stage.arenas.iter().find_map(|arena| {
            let maze = Maze { arena, field: story.script.battlefield(&arena.battlefield)? };
            let here = maze.cell_at(ship.position);
            if maze.clamped(here) != here {
                return None;
            }
            rocks.cast(ship.position, goal - ship.position, ship.radius)?;
            let next = maze.step(here, maze.clamped(maze.cell_at(goal)))?;
            (arena.corner + (next.as_vec2() + 0.5) * CELL - ship.position).try_normalize()
        })
    })
}

/// An arena's cells, with a lane of open ones all round.
struct Maze<'a> {
    arena: &'a Arena,
    field: &'a Battlefield,
}

impl Maze<'_> {
    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.arena.corner) / CELL).floor().as_ivec2()
    }

    fn clamped(&self, cell: IVec2) -> IVec2 {
        cell.clamp(IVec2::NEG_ONE, IVec2::from(self.arena.size.map(|side| side as i32)))
    }

    fn is_open(&self, cell: IVec2) -> bool {
        let mut props = self.arena.props.iter().filter(|prop| !prop.hull.is_empty());
        self.clamped(cell) == cell
            && self.field.tile(cell.to_array().map(|along| along as u32)) != Some(Tile::Rock)
            && props.all(|prop| self.cell_at(prop.position) != cell)
    }

    /// The cell beside `from` that is nearest to `to`, unless the ship is there already.
    fn step(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        let (mut steps, mut edge) = (BTreeMap::from([(to.to_array(), 0)]), VecDeque::from([to]));
        while let Some(cell) = edge.pop_front() {
            let count = steps[&cell.to_array()] + 1;
            for next in SIDES.map(|side| cell + side) {
                if self.is_open(next) && !steps.contains_key(&next.to_array()) {
                    steps.insert(next.to_array(), count);
                    edge.push_back(next);
                }
            }
        }
        let beside = SIDES.map(|side| from + side).into_iter().filter(|_| from != to);
        let ways = beside.filter_map(|next| Some((steps.get(&next.to_array())?, next)));
        ways.min_by_key(|(count, _)| *count).map(|(_, next)| next)
    }
}
