//! The cross-sections that a shape can have, chosen in the source by `class`.
//!
//! The SVG parser drops classes. A style sheet therefore repaints each class in a marker colour,
//! from which the relief is read back.

use resvg::usvg::{Color, Paint};
use strum::{Display, EnumIter, IntoEnumIterator};

/// The width of a plate's bevel, in pixels.
const BEVEL: f32 = 1.8;
/// The widest chamfer of a block, in pixels.
const CHAMFER: f32 = 7.0;

/// It is displayed as its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Relief {
    /// A thin sheet that follows the body beneath it. The default.
    Plate,
    /// A rounded body. As a stroke, a pipe.
    Dome,
    /// A body of flat facets that meet in a crest.
    Ridge,
    /// A flat-topped body with a wide chamfer.
    Block,
    /// A recess. As a stroke, a panel line.
    Pit,
    /// Colour alone.
    Paint,
}

impl Relief {
    /// Fills every shape that has a class, or whose group has one, with the marker colour.
    pub fn style_sheet() -> String {
        let rule = |relief: Self| {
            let Color { red, green, blue } = relief.marker();
            let fill = format!("{{ fill: rgb({red}, {green}, {blue}) !important }}");
            format!(".{relief}, .{relief} * {fill}")
        };
        Self::iter().map(rule).collect()
    }

    /// The relief of a shape that was parsed under [`Self::style_sheet`].
    pub fn marked_by(fill: &Paint) -> Self {
        Self::iter().find(|relief| *fill == Paint::Color(relief.marker())).unwrap_or(Self::Plate)
    }

    fn marker(self) -> Color {
        Color::new_rgb(self as u8, 1, 254)
    }

    /// A body has a volume of its own; anything else lies on the body beneath it.
    pub fn is_body(self) -> bool {
        matches!(self, Self::Dome | Self::Ridge | Self::Block)
    }

    /// The height at `depth` pixels inside the outline of a shape whose middle is `deepest` inside.
    pub fn height(self, depth: f32, deepest: f32) -> f32 {
        match self {
            Self::Plate => depth.min(BEVEL) * 0.8,
            Self::Dome => {
                let from_middle = 1.0 - depth / deepest;
                0.6 * deepest * (1.0 - from_middle * from_middle)
            }
            Self::Ridge => depth * 0.45 + depth.min(BEVEL) * 0.4,
            Self::Block => depth.min(CHAMFER.min(deepest * 0.45)) * 0.85,
            Self::Pit => -depth.min(BEVEL) * 0.7,
            Self::Paint => 0.0,
        }
    }

    /// How far the shape's contact shadow reaches, in pixels.
    pub fn shadow_reach(self, deepest: f32) -> f32 {
        match self {
            Self::Dome | Self::Ridge | Self::Block => (2.0 + deepest * 0.6).min(12.0),
            Self::Plate => 2.5,
            Self::Pit | Self::Paint => 0.0,
        }
    }
}
