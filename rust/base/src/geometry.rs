//! The plane geometry that flight, aim and collisions share.

use glam::Vec2;

use crate::saved;

#[saved(Copy)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    #[must_use]
    pub fn grown(self, by: f32) -> Self {
        Self::new(self.centre, self.radius + by)
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.centre.distance_squared(point) <= self.radius * self.radius
    }

    /// The distance from the rim to `point`; negative inside.
    pub fn gap_to(self, point: Vec2) -> f32 {
        self.centre.distance(point) - self.radius
    }

    /// The share of `path` that a point starting at `from` covers before it touches the circle.
    pub fn entry(self, from: Vec2, path: Vec2) -> Option<f32> {
        let offset = from - self.centre;
        let outside = offset.length_squared() - self.radius * self.radius;
        if outside <= 0.0 {
            return Some(0.0);
        }
        let closing = -offset.dot(path);
        if closing <= 0.0 {
            return None;
        }
        let length_squared = path.length_squared();
        let discriminant = closing * closing - length_squared * outside;
        if discriminant < 0.0 {
            return None;
        }
        let share = (closing - discriminant.sqrt()) / length_squared;
        (share <= 1.0).then_some(share)
    }
}

/// The unit vector from `from` to `to`; +X when they are one point, so that ties still resolve.
pub fn direction(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::X)
}

/// Ends a drift that has all but died away. Left alone it would sink into subnormal numbers,
/// which are slow to compute with.
pub fn settled(velocity: Vec2) -> Vec2 {
    if velocity.length_squared() < 1e-4 { Vec2::ZERO } else { velocity }
}

pub fn rotated(vector: Vec2, radians: f32) -> Vec2 {
    Vec2::from_angle(radians).rotate(vector)
}

/// Turns the unit vector `heading` towards the unit vector `wanted` by at most `radians`.
pub fn turned(heading: Vec2, wanted: Vec2, radians: f32) -> Vec2 {
    let angle = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted));
    if angle.abs() <= radians {
        wanted
    } else {
        rotated(heading, radians.copysign(angle)).normalize_or(wanted)
    }
}

/// Whether the unit vector `towards` lies in the arc of `degrees` centred on `heading`.
pub fn within_arc(heading: Vec2, degrees: f32, towards: Vec2) -> bool {
    degrees >= 360.0 || heading.dot(towards) >= libm::cosf(degrees.to_radians() / 2.0)
}

/// Where to aim a shot of `speed` from `from` to meet a target that keeps its velocity.
pub fn intercept(from: Vec2, target: Vec2, velocity: Vec2, speed: f32) -> Vec2 {
    // Two refinements are close enough, and stay finite for a target that outruns the shot.
    (0..2).fold(target, |guess, _| target + velocity * (from.distance(guess) / speed))
}

/// The directions of `count` shots spread over `degrees` about `aim`; a full circle is even.
pub fn fan(aim: Vec2, count: u8, degrees: f32) -> impl Iterator<Item = Vec2> {
    let gaps = if degrees >= 360.0 { count } else { count.saturating_sub(1) };
    let step = degrees.to_radians() / f32::from(gaps.max(1));
    let middle = f32::from(count.saturating_sub(1)) / 2.0;
    (0..count).map(move |index| rotated(aim, (f32::from(index) - middle) * step))
}

/// Each course of a [`fan`], with how far aside it starts when they stand in a row `width` wide.
pub fn volley(
    aim: Vec2,
    count: u8,
    degrees: f32,
    width: f32,
) -> impl Iterator<Item = (Vec2, Vec2)> {
    let last = f32::from(count.saturating_sub(1));
    let aside =
        move |number: u8| aim.perp() * width * (f32::from(number) - last / 2.0) / last.max(1.0);
    fan(aim, count, degrees).zip((0..count).map(aside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fast_point_cannot_jump_over_a_circle() {
        let circle = Circle::new(Vec2::new(500.0, 0.0), 10.0);
        let share = circle.entry(Vec2::ZERO, Vec2::new(1000.0, 0.0)).unwrap();
        assert!((share - 0.49).abs() < 1e-4);
    }

    #[test]
    fn a_path_that_stops_short_or_leads_away_misses() {
        let circle = Circle::new(Vec2::new(500.0, 0.0), 10.0);
        assert_eq!(circle.entry(Vec2::ZERO, Vec2::new(480.0, 0.0)), None);
        assert_eq!(circle.entry(Vec2::ZERO, Vec2::new(-900.0, 0.0)), None);
        assert_eq!(circle.entry(Vec2::ZERO, Vec2::ZERO), None);
    }

    #[test]
    fn turning_takes_the_short_way_and_stops_on_target() {
        assert!(turned(Vec2::X, Vec2::NEG_Y, 0.1).y < 0.0);
        assert_eq!(turned(Vec2::X, Vec2::Y, 2.0), Vec2::Y);
    }

    #[test]
    fn a_full_fan_has_no_doubled_direction() {
        let sum: Vec2 = fan(Vec2::X, 6, 360.0).sum();
        assert!(sum.length() < 1e-5);
    }
}
