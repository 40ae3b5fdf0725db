//! A ball's way from the launcher. Each leg is solved exactly, as a ray against the walls, the
//! ceiling and the circles round the balls, so no speed or frame rate can change where it ends.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{Ball, Board, Cell};

const RADIUS: f64 = 0.5;
const STEPS_A_DEGREE: f64 = 100.0;

/// A direction, in hundredths of a degree to the right of straight up. Being whole, it is the same
/// in a replay as it was in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim(pub i16);

impl Aim {
    /// An aim further to the side acts as this one.
    pub const WIDEST: Self = Self(8200);

    pub fn from_radians(angle: f64) -> Self {
        Self((angle.to_degrees() * STEPS_A_DEGREE).round() as i16).limited()
    }

    pub fn radians(self) -> f64 {
        (f64::from(self.limited().0) / STEPS_A_DEGREE).to_radians()
    }

    pub fn direction(self) -> DVec2 {
        DVec2::new(libm::sin(self.radians()), -libm::cos(self.radians()))
    }

    fn limited(self) -> Self {
        Self(self.0.clamp(-Self::WIDEST.0, Self::WIDEST.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// The launcher, each bounce, and the point where the ball stops.
    pub path: Vec<DVec2>,
    /// `None` if it reaches the ceiling.
    pub struck: Option<Ball>,
    /// The free cell that it snaps to.
    pub landing: Cell,
}

impl Flight {
    /// Two balls touch when their centres are `contact` apart.
    pub(crate) fn trace(board: &Board, launcher: DVec2, aim: Aim, contact: f64) -> Self {
        let (mut at, mut way, mut path) = (launcher, aim.direction(), vec![launcher]);
        loop {
            let (to_wall, to_ceiling) = to_edges(board, at, way, RADIUS);
            let hit = board
                .balls()
                .filter_map(|ball| Some((to_contact(at, way, ball.centre, contact)?, ball)))
                .filter(|(distance, _)| *distance <= to_wall.min(to_ceiling))
                .min_by(|one, other| one.0.total_cmp(&other.0));
            at += way * hit.map_or(to_wall.min(to_ceiling), |(distance, _)| distance);
            path.push(at);
            if hit.is_some() || to_ceiling <= to_wall {
                let struck = hit.map(|(_, ball)| ball);
                return Self { path, struck, landing: nearest_hold(board, at) };
            }
            way.x = -way.x;
        }
    }
}

/// Where a straight beam meets a wall or the ceiling.
pub(crate) fn beam_end(board: &Board, launcher: DVec2, aim: Aim) -> DVec2 {
    let (to_wall, to_ceiling) = to_edges(board, launcher, aim.direction(), 0.0);
    launcher + aim.direction() * to_wall.min(to_ceiling)
}

/// How far something of this radius goes before it meets a wall, and before the ceiling.
fn to_edges(board: &Board, at: DVec2, way: DVec2, radius: f64) -> (f64, f64) {
    let wall = if way.x < 0.0 { radius } else { board.width() as f64 - radius };
    let to_wall = if way.x == 0.0 { f64::INFINITY } else { (wall - at.x) / way.x };
    (to_wall, (radius - at.y) / way.y)
}

/// How far a ray goes until it is within `contact` of `centre`. A tangent counts as a touch.
fn to_contact(at: DVec2, way: DVec2, centre: DVec2, contact: f64) -> Option<f64> {
    let (along, aside) = (way.dot(centre - at), way.perp_dot(centre - at));
    let overlap = contact * contact - aside * aside;
    (along > 0.0 && overlap >= 0.0).then(|| (along - overlap.sqrt()).max(0.0))
}

fn nearest_hold(board: &Board, point: DVec2) -> Cell {
    let gap = |cell: &Cell| board.centre(*cell).distance_squared(point);
    (0..=board.depth())
        .flat_map(|row| board.cells_of(row))
        .filter(|cell| board.can_hold(*cell))
        .min_by(|one, other| gap(one).total_cmp(&gap(other)))
        .expect("the row under the lowest ball has room")
}
