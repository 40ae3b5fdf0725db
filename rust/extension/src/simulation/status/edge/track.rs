//! The line that edge markers ride on: inside the screen's edge, and round the HUD's panels.

use godot::prelude::*;

/// The gap kept from a panel, so that rounding never makes a marker touch it.
const GAP: f32 = 1.0;

#[derive(Default)]
pub struct Track {
    pub screen: Rect2,
    pub panels: Vec<Rect2>,
    /// Words in the world. A marker passes them, but does not stop on them.
    pub labels: Vec<Rect2>,
}

impl Track {
    pub fn is_clear(&self, room: Rect2) -> bool {
        !self.panels.iter().chain(&self.labels).any(|taken| taken.intersects_exclude_borders(room))
    }

    /// The square that stands as far from `origin` along `direction` as it can get.
    pub fn room(&self, origin: Vector2, direction: Vector2, clearance: f32) -> Rect2 {
        let (_, to_edge) = crossing(self.screen.grow(-clearance - GAP), origin, direction);
        let meet = |area: &Rect2| {
            let (enters, leaves) = crossing(area.grow(clearance + GAP), origin, direction);
            (enters > 0.0 && enters <= leaves).then_some(enters..leaves)
        };
        let panels = self.panels.iter().filter_map(meet);
        let reach = panels.map(|span| span.start).fold(to_edge.max(0.0), f32::min);
        let label = self.labels.iter().filter_map(meet).find(|span| span.contains(&reach));
        let reach = label.map_or(reach, |span| span.start);
        Rect2::new(origin + direction * reach, Vector2::ZERO).grow(clearance)
    }
}

/// The distances at which a line enters and leaves a box. It misses if the first is the greater.
pub fn crossing(area: Rect2, origin: Vector2, direction: Vector2) -> (f32, f32) {
    let (to_start, to_end) =
        ((area.position - origin) / direction, (area.end() - origin) / direction);
    let (enters, leaves) = (to_start.coord_min(to_end), to_start.coord_max(to_end));
    (enters.x.max(enters.y), leaves.x.min(leaves.y))
}
