//! What a subject's numbers come to. Everything here is read from the simulation's own types, as a
//! game would make them. It is for designers, and so in English alone.

pub(crate) mod loot;
pub(crate) mod ship;
pub(crate) mod system;
pub(crate) mod weapon;

pub use loot::ROLLS;
use suns_sim::geometry::Circle;
use suns_sim::system::Layout;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub title: String,
    pub figures: Vec<Figure>,
    pub rings: Vec<Ring>,
    pub charts: Vec<Chart>,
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

    pub fn figure(&self, id: &str) -> Option<f32> {
        self.figures.iter().find(|figure| figure.id == id).map(|figure| figure.value)
    }

    fn add_figure(&mut self, id: &'static str, label: &'static str, value: f32) {
        self.figures.push(Figure { id, label, value });
    }

    fn add_ring(&mut self, label: impl Into<String>, circle: Circle) {
        self.rings.push(Ring { label: label.into(), circle, arc_degrees: 360.0 });
    }
}

fn around_origin(radius: f32) -> Circle {
    Circle::new(glam::Vec2::ZERO, radius)
}
