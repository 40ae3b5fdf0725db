//! Where a ship is, and the shapes that shots meet.

use glam::Vec2;
use suns_base::content::bounded;
use suns_base::geometry::{Circle, direction, within_arc};
use suns_base::saved;

use crate::content::Guard;

#[saved(Copy)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub heading: Vec2,
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
}

impl Body {
    pub fn at_rest(position: Vec2, heading: Vec2, radius: f32) -> Self {
        Self { position, velocity: Vec2::ZERO, heading, radius }
    }

    pub fn circle(&self) -> Circle {
        Circle::new(self.position, self.radius)
    }

    /// Moves the body's centre out of `solid`, and keeps only the speed along or away from it.
    pub(crate) fn slide_out_of(&mut self, solid: Circle) {
        if solid.contains(self.position) {
            let outward = direction(solid.centre, self.position);
            self.position = solid.centre + outward * solid.radius;
            self.velocity -= outward * self.velocity.dot(outward).min(0.0);
        }
    }

    /// Keeps the whole body within `wall`, and only the speed along or away from it.
    pub(crate) fn stay_inside(&mut self, wall: Circle) {
        let room = wall.grown(-self.radius);
        if !room.contains(self.position) {
            let outward = direction(room.centre, self.position);
            self.position = room.centre + outward * room.radius;
            self.velocity -= outward * self.velocity.dot(outward).max(0.0);
        }
    }
}

impl Guard {
    /// The share of `path` that a shot covers before the arc stops it.
    pub fn entry(self, owner: &Body, from: Vec2, path: Vec2) -> Option<f32> {
        let share = Circle::new(owner.position, self.radius).entry(from, path)?;
        let bearing = direction(owner.position, from + path * share);
        within_arc(owner.heading, self.arc_degrees, bearing).then_some(share)
    }
}
