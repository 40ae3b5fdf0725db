//! What a subject's numbers come to. Everything here is read from the simulation's own types, as a
//! game would make them. It is for designers, and so in English alone.

mod entry;
mod film;
mod loot;
mod ship;
mod system;
mod weapon;

use std::sync::Arc;

use suns_base::geometry::Circle;
use suns_game::Content;
use suns_systems::layout::Layout;

use crate::subject::{PLAYER_KIND, Subject, find, read_seed};
use crate::trial::{self, Duel};

pub use film::{FILM_RATE, Frame};
pub use loot::ROLLS;

/// Long enough for a round of most bosses' attacks.
const PATTERN_SECONDS: u32 = 15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub title: String,
    pub figures: Vec<Figure>,
    pub rings: Vec<Ring>,
    pub charts: Vec<Chart>,
    /// Its attacks or its shots, as a game plays them.
    pub film: Vec<Frame>,
    pub layout: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The name that scripts know it by.
    pub id: &'static str,
    pub label: &'static str,
    pub value: f32,
}

/// A distance to draw, in the subject's own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub label: String,
    pub circle: Circle,
    /// How much of the circle it covers, centred on +X.
    pub arc_degrees: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: &'static str,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub label: String,
    pub count: usize,
}

impl Preview {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    fn add_figure(&mut self, id: &'static str, label: &'static str, value: f32) {
        self.figures.push(Figure { id, label, value });
    }

    fn add_ring(&mut self, label: impl Into<String>, circle: Circle) {
        self.rings.push(Ring { label: label.into(), circle, arc_degrees: 360.0 });
    }
}

impl Subject {
    pub fn preview(&self, content: &Arc<Content>) -> Result<Preview, String> {
        Ok(match *self {
            Self::Ship { ref kind, level, .. } if kind == PLAYER_KIND => {
                ship::player(content, level)
            }
            Self::Ship { ref kind, rank, level, phase } => {
                let mut preview = ship::enemy(content, find(&content.enemies, kind)?, rank, level);
                let duel = Duel { phase, ..Duel::new(kind, rank, level) };
                preview.film = film::of(trial::target_practice(content, duel)?, PATTERN_SECONDS);
                preview
            }
            Self::Entry { ref kind, .. } => self.check(content).map(|()| Preview::new(kind))?,
            Self::Weapon { ref kind, .. } if kind.is_empty() => {
                Preview::new("An empty slot: pick a Kind")
            }
            Self::Weapon { ref kind, level } => {
                weapon::of(content, find(&content.weapons, kind)?, level)?
            }
            Self::Loot { ref seed, rank, level } => {
                loot::of(content, read_seed(seed)?, rank, level)
            }
            Self::System { ref seed, level } => system::of(content, read_seed(seed)?, level),
        })
    }
}

fn around_origin(radius: f32) -> Circle {
    Circle::new(glam::Vec2::ZERO, radius)
}
