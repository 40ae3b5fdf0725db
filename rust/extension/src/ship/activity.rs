//! What a look needs to show what a `Ship` is doing.

use glam::Vec2;
use godot::prelude::*;
use suns_base::geometry::volley;
use suns_combat::content::{StatusDef, Telegraph};
use suns_combat::ship::StatusRule;

use super::Ship;
use crate::convert::vector;

#[godot_api(secondary)]
impl Ship {
    /// In world directions, in pixels a second.
    #[func]
    fn get_velocity(&self) -> Vector2 {
        vector(self.readout.velocity)
    }

    /// The push of its engines, in the ship's own directions: up to length 1, and 2 in a dash, a
    /// charge or at cruise.
    #[func]
    fn get_thrust(&self) -> Vector2 {
        vector(self.readout.thrust)
    }

    /// The world direction of its attack, which may differ from its heading.
    #[func]
    fn get_aim(&self) -> Vector2 {
        vector(self.readout.aim)
    }

    /// Whether an enemy has noticed the player. The player's ship always is.
    #[func]
    fn is_awake(&self) -> bool {
        self.readout.awake
    }

    /// Whether an enemy is winding up or striking.
    #[func]
    fn is_attacking(&self) -> bool {
        self.readout.attacking
    }

    /// Whether it shows a telegraph, a beam or a tether, which a look must follow tick by tick.
    #[func]
    fn is_signalling(&self) -> bool {
        let readout = &self.readout;
        readout.warning.is_some_and(|warning| warning.shape.is_some())
            || readout.tether.is_some()
            || readout.guns.iter().any(|gun| gun.gun.beam.is_some())
    }

    /// A number that changes when its hull, shield, cloak, phase, statuses or guard change enough
    /// to be seen. A look that keeps it need not ask for each of those.
    #[func]
    fn get_condition_stamp(&self) -> i64 {
        self.readout.condition_stamp()
    }

    /// Whether it can neither move nor attack for now.
    #[func]
    fn is_stunned(&self) -> bool {
        self.readout.statuses.is_stunned()
    }

    /// Whether a stasis field holds it, so that nothing can hurt it.
    #[func]
    fn is_disabled(&self) -> bool {
        self.readout.statuses.has_rule(StatusRule::Disable)
    }

    /// Whether fire is still damaging it.
    #[func]
    fn is_burning(&self) -> bool {
        self.readout.statuses.has(StatusDef::BURNING)
    }

    /// Whether a chill is slowing it.
    #[func]
    fn is_chilled(&self) -> bool {
        self.readout.statuses.has(StatusDef::CHILLED)
    }

    /// The stacks that it has of the status with this name: 0 without it.
    #[func]
    fn get_stacks(&self, status: StringName) -> i64 {
        self.readout.statuses.stacks(&status.to_string()).into()
    }

    /// Whether shots pass through it.
    #[func]
    fn is_phased(&self) -> bool {
        self.readout.statuses.is_phased()
    }

    /// The share of what `battered` last reported that critical hits dealt.
    #[func]
    fn get_critical_share(&self) -> f32 {
        self.damage_sum.critical_share
    }

    /// Whether it is in a dash.
    #[func]
    fn is_dashing(&self) -> bool {
        self.readout.statuses.dash().is_some()
    }

    /// Whether Overclock or a frenzy is running.
    #[func]
    fn is_overclocked(&self) -> bool {
        self.readout.statuses.has("overclock") || self.readout.statuses.has("frenzy")
    }

    /// How far it has faded, from 0 (plain to see) to 1.
    #[func]
    fn get_cloak(&self) -> f32 {
        self.readout.cloak
    }

    /// The phase of its kind that an enemy is in, from 0.
    #[func]
    fn get_phase(&self) -> i64 {
        self.readout.phase as i64
    }

    /// How many phases its kind has.
    #[func]
    fn get_phase_count(&self) -> i64 {
        self.readout.phases as i64
    }

    /// Whether a part or an interlude keeps all harm from it.
    #[func]
    fn is_shielded(&self) -> bool {
        self.readout.shielded
    }

    /// Whether it is a part that keeps all harm from its host.
    #[func]
    fn is_shielding(&self) -> bool {
        self.readout.shielding
    }

    /// The seconds that are left of a boss's entrance or change of phase.
    #[func]
    fn get_interlude(&self) -> f32 {
        self.readout.interlude
    }

    /// The radius of its raised guard or barrier, or 0 while it has none.
    #[func]
    fn get_guard_radius(&self) -> f32 {
        self.readout.guard.map_or(0.0, |guard| guard.radius)
    }

    /// The width of its guard or barrier, in radians, centred on its heading.
    #[func]
    fn get_guard_arc(&self) -> f32 {
        self.readout.guard.map_or(0.0, |guard| guard.arc_degrees.to_radians())
    }

    /// How far a wind-up has got, from 0 to 1; 0 outside one.
    #[func]
    fn get_wind_up(&self) -> f32 {
        self.readout.warning.map_or(0.0, |warning| warning.progress)
    }

    /// `line` (along `get_aim`), `ring`, or empty while it telegraphs nothing.
    #[func]
    fn get_telegraph(&self) -> StringName {
        match self.readout.warning.and_then(|warning| warning.shape) {
            Some(Telegraph::Line) => "line".into(),
            Some(Telegraph::Ring) => "ring".into(),
            None => StringName::default(),
        }
    }

    /// x is a line's length or a ring's radius, and y half a line's width.
    #[func]
    fn get_telegraph_size(&self) -> Vector2 {
        self.readout
            .warning
            .map_or(Vector2::ZERO, |warning| Vector2::new(warning.reach, warning.half_width))
    }

    /// A line for each shot of a fan or a wall, with `get_aim` as +X: the x and y of its start, and
    /// its angle.
    #[func]
    fn get_telegraph_lines(&self) -> PackedVector3Array {
        let shots = (self.readout.warning.iter())
            .flat_map(|warning| volley(Vec2::X, warning.count, warning.arc_degrees, warning.width));
        let line = |(course, aside): (Vec2, Vec2)| {
            let start = course * self.readout.radius + aside;
            Vector3::new(start.x, start.y, vector(course).angle())
        };
        shots.map(line).collect()
    }

    /// Whether it is repairing an ally, which is at `get_tether`.
    #[func]
    fn is_tethered(&self) -> bool {
        self.readout.tether.is_some()
    }

    /// Where the ally is that it is repairing.
    #[func]
    fn get_tether(&self) -> Vector2 {
        vector(self.readout.tether.unwrap_or_default())
    }
}
