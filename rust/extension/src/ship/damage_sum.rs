//! Adds up a ship's wounds for `Ship.battered`, so that a storm of hits costs a look few calls.

use godot::prelude::*;
use suns_combat::ship::Wound;

/// No flash, ripple or number follows hits any faster.
const TICKS_APART: u8 = 4;

#[derive(Default)]
pub struct DamageSum {
    to_shield: f32,
    to_hull: f32,
    critical: f32,
    /// Of the last report.
    pub critical_share: f32,
    /// Where the last hit landed that has not been reported.
    at: Option<Vector2>,
    wait: u8,
}

impl DamageSum {
    pub fn add(&mut self, wound: Wound, critical: bool, at: Vector2) {
        self.to_shield += wound.to_shield;
        self.to_hull += wound.to_hull;
        if critical {
            self.critical += wound.to_shield + wound.to_hull;
        }
        self.at = Some(at);
    }

    /// The signal's arguments, if a report is due. `may_wait` is for a tick that others follow.
    pub fn report(&mut self, may_wait: bool) -> Option<(f32, f32, Vector2)> {
        self.wait = if may_wait { self.wait.saturating_sub(1) } else { 0 };
        let at = self.at.filter(|_| self.wait == 0)?;
        let critical_share = self.critical / (self.to_shield + self.to_hull).max(f32::EPSILON);
        let sum =
            std::mem::replace(self, Self { wait: TICKS_APART, critical_share, ..Self::default() });
        Some((sum.to_shield, sum.to_hull, at))
    }
}
