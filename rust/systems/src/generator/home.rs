//! Places the Natives' home and the goal's site, with a free way from one to the other for a ward.

use glam::Vec2;
use suns_base::content::Span;
use suns_base::geometry::{Circle, direction, rotated};

use super::site::Site;
use crate::content::{self, GoalDef, Task};
use crate::layout::Planet;

/// A site ahead lies this far off the way to the star, in radians.
const AHEAD: f32 = 0.4;
/// The home lies at most this far from straight behind the star, in radians.
const ASIDE: f32 = 1.4;
/// A ward's lane passes the star this far off.
const STAR_BERTH: f32 = 120.0;
/// The home is moved round the star in so many steps at most, to free that lane.
const STEPS: u8 = 14;

pub(super) struct Home {
    pub planet: Planet,
    pub haven: Circle,
    pub station: Vec2,
    pub wormhole: Circle,
}

impl Site<'_> {
    /// The Natives' home, on the far side of the star, and the goal's site if it has one.
    pub(super) fn settle(&mut self, goal: Option<&GoalDef>) -> (Home, Option<Vec2>) {
        let inward = direction(self.start, self.star.centre);
        let bearing = rotated(inward, self.dice.around_zero(ASIDE));
        let centre = bearing * self.radius * self.dice.within(Span(0.55, 0.7));
        let radius = self.content.layout.planet_radius.at(self.dice.within(Span(0.6, 1.0)));
        let (look_seed, side) = (self.dice.bits(), self.dice.sign());
        let home_at =
            |centre| self.home(Planet { disc: Circle::new(centre, radius), look_seed }, side);

        let homeward = inward.perp_dot(centre).signum();
        let site = goal.and_then(|goal| goal.site).map(|place| match place {
            content::Site::Home => centre,
            content::Site::Ahead => {
                let way = rotated(-self.start.normalize(), homeward * AHEAD);
                self.start + way * self.content.encounters.site_distance
            }
        });
        let travels = goal
            .is_some_and(|it| it.task == Task::Arrival && it.site == Some(content::Site::Ahead));
        let Some(from) = site.filter(|_| travels) else { return (home_at(centre), site) };
        let star = self.star.grown(STAR_BERTH);
        let turns = (0..=STEPS).map(|step| homeward * ASIDE * f32::from(step) / f32::from(STEPS));
        let mut homes = turns.map(|turn| home_at(rotated(centre, turn)));
        let free = homes.find(|home| star.entry(from, home.station - from).is_none());
        (free.unwrap_or_else(|| home_at(centre)), site)
    }

    /// The station is on one `side` of the planet, and the wormhole on the other.
    fn home(&self, planet: Planet, side: f32) -> Home {
        let (rules, Circle { centre, radius }) = (&self.content.layout, planet.disc);
        let (haven, sunward) =
            (Circle::new(centre, rules.haven_radius), direction(centre, self.star.centre));
        let station = centre + rotated(sunward, -side) * (radius + haven.radius) / 2.0;
        let wormhole = centre + rotated(sunward, side * 1.3) * rules.wormhole_distance;
        Home { planet, haven, station, wormhole: Circle::new(wormhole, rules.wormhole_radius) }
    }
}
