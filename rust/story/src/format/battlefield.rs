//! Hand-made arenas.

use std::collections::{BTreeMap, BTreeSet};

use super::Season;
use super::shape::{LABEL, NAME, Shape, list_of, may, need, part, record};

const CELL: Shape = Shape::Whole(0, Battlefield::MAX_SIDE as i64 - 1);

record! {
    /// An arena of 128 px cells.
    pub struct Battlefield {
        /// Its name in fights and places.
        id: String = need(Shape::Id);
        /// What the player reads.
        name: Option<String> = may(NAME);
        /// `.` is open, `#` a rock, `E` the one entrance, and `X` where enemies appear.
        rows: Vec<String> = need(list_of(1, Battlefield::MAX_SIDE, LABEL));
        /// Things that break under fire.
        props: Vec<Prop> = may(list_of(0, 32, part::<Prop>()));
        /// The grid again, with `.` or a letter of `seasonKeys` in each cell.
        seasons: Vec<String> = may(list_of(0, Battlefield::MAX_SIDE, LABEL));
        /// The star phase that each letter stands for.
        season_keys as "seasonKeys": BTreeMap<String, Season> = may(Shape::Map(Box::new(part::<Season>())));
    }

    /// A thing that breaks under the player's fire.
    pub struct Prop {
        /// What the player reads, and a `broke` trigger names.
        name: String = need(NAME);
        /// Its column, from 0.
        x: u32 = need(CELL);
        /// Its row, from 0.
        y: u32 = need(CELL);
        /// In Normals' healths. Without it, 1.
        hull: Option<f64> = may(Shape::Number(0.01, 1000.0));
        /// A picture of the pack's `pictures/props`, or `cache`, `beacon`, `buoy` or `wreck`.
        look: Option<String> = may(Shape::Id);
    }
}

/// A cell of a battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    Rock,
    Entrance,
    EnemyStart,
}

impl Tile {
    pub(crate) fn of(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Open),
            '#' => Some(Self::Rock),
            'E' => Some(Self::Entrance),
            'X' => Some(Self::EnemyStart),
            _ => None,
        }
    }
}

impl Battlefield {
    pub const MAX_SIDE: usize = 16;

    /// Columns and rows.
    pub fn size(&self) -> [u32; 2] {
        [self.rows.first().map_or(0, |row| row.chars().count()) as u32, self.rows.len() as u32]
    }

    pub fn tile(&self, cell: [u32; 2]) -> Option<Tile> {
        letter_at(&self.rows, cell).and_then(Tile::of)
    }

    pub fn season(&self, cell: [u32; 2]) -> Option<Season> {
        let letter = letter_at(&self.seasons, cell)?;
        self.season_keys.get(&*letter.encode_utf8(&mut [0; 4])).copied()
    }

    /// Every cell that is a `tile`, row by row.
    pub fn cells(&self, tile: Tile) -> impl Iterator<Item = [u32; 2]> {
        let [columns, rows] = self.size().map(|side| side.min(Self::MAX_SIDE as u32));
        let cells = (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]));
        cells.filter(move |cell| self.tile(*cell) == Some(tile))
    }

    /// The cells that a ship can fly to from the entrance without leaving the battlefield.
    pub fn reachable(&self) -> BTreeSet<[u32; 2]> {
        let (mut reached, mut edge) = (BTreeSet::new(), Vec::from_iter(self.cells(Tile::Entrance)));
        while let Some(cell @ [x, y]) = edge.pop() {
            let inside = x.max(y) < Self::MAX_SIDE as u32;
            if inside
                && self.tile(cell).is_some_and(|tile| tile != Tile::Rock)
                && reached.insert(cell)
            {
                edge.extend([
                    [x + 1, y],
                    [x.wrapping_sub(1), y],
                    [x, y + 1],
                    [x, y.wrapping_sub(1)],
                ]);
            }
        }
        reached
    }
}

fn letter_at(rows: &[String], [x, y]: [u32; 2]) -> Option<char> {
    rows.get(y as usize)?.chars().nth(x as usize)
}
