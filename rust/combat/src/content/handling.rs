//! How a ship answers to the controls.

use glam::Vec2;
use suns_base::authored;
use suns_base::content::bounded;

use super::Effect;

/// What a ship that is flown by hand needs besides its stats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Handling {
    pub flight: FlightRules,
    /// Where each gun's shots start: ahead of the centre, and to its right.
    pub muzzles: [Vec2; WEAPON_SLOTS],
    /// The guns cross on the aim, but no nearer than this.
    pub least_convergence: f32,
}

pub const WEAPON_SLOTS: usize = 2;
pub const MODULE_SLOTS: usize = 5;

#[authored(Copy, Default)]
pub struct FlightRules {
    /// Top speed, in pixels a second.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// How fast the velocity nears the wanted one under thrust, each second.
    #[serde(with = "bounded::Positive")]
    pub grip: f32,
    /// How fast the velocity nears zero without thrust, each second.
    #[serde(with = "bounded::Positive")]
    pub drift_drag: f32,
    /// Degrees a second that it can turn.
    #[serde(with = "bounded::Positive")]
    pub turn_degrees: f32,
    /// The multiple of top speed in a system with no enemy left.
    #[serde(with = "bounded::Positive")]
    pub cruise: f32,
    /// Seconds to reach cruise speed.
    #[serde(with = "bounded::Positive")]
    pub cruise_seconds: f32,
}

/// What a ship does on a button of its own. It costs no energy.
#[authored]
pub struct Manoeuvre {
    /// Seconds between uses.
    #[serde(with = "bounded::Positive")]
    pub cooldown: f32,
    /// What a use does, in order.
    pub effects: Vec<Effect>,
}

impl Manoeuvre {
    /// The id of its timer, and of the giver of its effects.
    pub const ID: &str = "manoeuvre";
}
