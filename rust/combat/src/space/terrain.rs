//! What a fight needs to know of the place that it is in.

use suns_base::geometry::Circle;

use super::{Body, Rocks};

pub struct Terrain<'a> {
    pub rocks: &'a mut Rocks,
    /// Where the soft edge begins, from the origin.
    pub radius: f32,
    /// The width of the band past `radius` that turns ships back.
    pub soft_edge: f32,
    /// The least gap between rocks.
    pub rock_gap: f32,
    /// Holds the Swarm and the ships that are flown by hand.
    pub wall: Option<Circle>,
    /// Nothing can hurt a friendly ship in it.
    pub shelter: Option<Circle>,
    /// Hazards act outside it. With none, they have fallen quiet.
    pub hazard_free: Option<Circle>,
    /// Ships reach cruise speed outside it. With none, they never do.
    pub slow_zone: Option<Circle>,
}

impl<'a> Terrain<'a> {
    /// Space with no edge, and nothing in it but `rocks`.
    pub fn open(rocks: &'a mut Rocks) -> Self {
        let (wall, shelter, hazard_free, slow_zone) = (None, None, None, None);
        Self {
            rocks,
            radius: f32::MAX,
            soft_edge: 1.0,
            rock_gap: 0.0,
            wall,
            shelter,
            hazard_free,
            slow_zone,
        }
    }

    /// Fades a body's outward speed across the soft edge, so that nothing leaves the system.
    pub(crate) fn hold_inside(&self, body: &mut Body) {
        let depth = (body.position.length() - self.radius) / self.soft_edge;
        if depth > 0.0 {
            let outward = body.position.normalize_or_zero();
            // The allowance turns negative past the middle of the edge, which eases the body back.
            let allowed = (1.0 - 2.0 * depth) * self.soft_edge * 2.0;
            body.velocity -= outward * (body.velocity.dot(outward) - allowed).max(0.0);
        }
    }

    /// Keeps a body out of rocks. A large one scrapes through, so that no gap in a belt traps it.
    pub(crate) fn scrape_past_rocks(&self, body: &mut Body) {
        self.rocks.keep_out(body, body.radius.min(self.rock_gap / 2.0));
    }
}
