//! What a story has put in a system: its sites, and its battlefields as they lie in space.

use glam::Vec2;
use suns_base::geometry::Circle;
use suns_base::{Level, saved};
use suns_combat::ship::{Pool, ShipId};

/// The side of a cell, in pixels.
pub const CELL: f32 = 128.0;
const PROP_RADIUS: f32 = 36.0;

#[saved(Default)]
pub struct Stage {
    pub level: Level,
    /// The story's place that this system is.
    pub system: Option<String>,
    pub sites: Vec<Site>,
    pub arenas: Vec<Arena>,
}

#[saved]
pub struct Site {
    pub place: String,
    pub area: Circle,
    /// If it has a battlefield: its place among the stage's arenas, which is then its extent.
    pub arena: Option<usize>,
}

impl Stage {
    pub(crate) fn areas(&self) -> impl Iterator<Item = Circle> {
        self.sites.iter().map(|site| site.area).chain(self.arenas.iter().map(Arena::bounds))
    }

    pub fn arena_of(&self, site: &Site) -> Option<&Arena> {
        self.arenas.get(site.arena?)
    }

    /// Where a ship that is bound for the site should fly to.
    pub fn door_of(&self, site: &Site) -> Vec2 {
        self.arena_of(site).map_or(site.area.centre, |arena| arena.entrance)
    }

    pub fn holds(&self, site: &Site, point: Vec2) -> bool {
        self.arena_of(site)
            .map_or(site.area.contains(point), |arena| arena.cell_at(point).is_some())
    }
}

#[saved(Default)]
pub struct Arena {
    pub battlefield: String,
    /// The top left corner of its top left cell.
    pub corner: Vec2,
    /// Columns and rows.
    pub size: [u32; 2],
    pub entrance: Vec2,
    pub props: Vec<Prop>,
}

#[saved]
pub struct Prop {
    pub name: String,
    pub look: Option<String>,
    pub position: Vec2,
    /// Empty once it is broken.
    pub hull: Pool,
    /// What stands for it in the fight, while it is whole.
    #[serde(default)]
    pub ship: Option<ShipId>,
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
