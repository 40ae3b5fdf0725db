//! How far an enemy has got in its round of attacks, and what its wind-up shows.

use glam::Vec2;
use suns_base::geometry::rotated;
use suns_base::{TICK, saved};

use super::{Role, Ship};
use crate::content::{Action, Attack, Barrage, CombatContent, Effect, Telegraph};

/// Seconds that a ship waits after an attack is broken off or passed over.
const RECOVERY: f32 = 0.6;
/// A ring telegraph's radius, in ship radii.
const RING_SIZE: f32 = 2.2;

#[saved(Copy)]
pub enum AttackStep {
    Rest {
        left: f32,
    },
    WindUp {
        elapsed: f32,
    },
    /// `blows` counts the volleys fired, or the ships rammed.
    Strike {
        elapsed: f32,
        blows: u8,
    },
}

#[saved(Copy)]
pub struct Routine {
    /// The attack that it is making or will make next.
    pub attack: usize,
    pub stage: AttackStep,
    /// A unit vector.
    pub aim: Vec2,

    /// Where the ally is that it is repairing.
    pub tether: Option<Vec2>,
}

impl Default for Routine {
    fn default() -> Self {
        Self::after(0.0)
    }
}

impl Routine {
    /// One that begins `delay` seconds later than usual.
    pub(super) fn after(delay: f32) -> Self {
        Self {
            attack: 0,
            stage: AttackStep::Rest { left: RECOVERY + delay },
            aim: Vec2::X,
            tether: None,
        }
    }

    pub fn is_resting(&self) -> bool {
        matches!(self.stage, AttackStep::Rest { .. })
    }

    pub(crate) fn move_on(&mut self, rest: f32) {
        *self = Self {
            attack: self.attack.wrapping_add(1),
            stage: AttackStep::Rest { left: rest },
            ..Self::default()
        };
    }
}

/// What a wind-up shows the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub shape: Option<Telegraph>,
    /// From 0 to 1.
    pub progress: f32,
    /// The length of a line or the radius of a ring.
    pub reach: f32,
    pub half_width: f32,
    /// How many lines there are, and over which angle and width they spread.
    pub count: u8,
    pub arc_degrees: f32,
    pub width: f32,
}

impl Role {
    /// The way that it turns as it attacks: its aim, before a barrage's offset.
    pub(crate) fn facing(&self, content: &CombatContent) -> Vec2 {
        let Action::Fire(barrage) = self.attack(content).action else { return self.routine.aim };
        rotated(self.routine.aim, -barrage.offset_degrees.to_radians())
    }

    pub fn attack<'a>(&self, content: &'a CombatContent) -> &'a Attack {
        let attacks = &self.current_phase(content).attacks;
        self.routine.attack.checked_rem(attacks.len()).map_or(&Attack::NONE, |next| &attacks[next])
    }
}

impl Ship {
    pub fn warning(&self, content: &CombatContent) -> Option<Warning> {
        let role = self.role()?;
        let AttackStep::WindUp { elapsed } = role.routine.stage else {
            return None;
        };
        let attack = role.attack(content);
        let (reach, half_width) = match (attack.telegraph, attack.action) {
            (Some(Telegraph::Line), Action::Fire(Barrage { weapon, .. })) => {
                (content.weapons[weapon].range, content.weapons[weapon].girth())
            }
            (Some(Telegraph::Line), Action::Charge { speed, seconds, .. }) => {
                (speed * seconds, self.body.radius)
            }
            (
                _,
                Action::Use(
                    Effect::Nova { radius, .. }
                    | Effect::Shove { radius, .. }
                    | Effect::Emp { radius, .. },
                ),
            ) => (radius, 0.0),
            _ => (self.body.radius * RING_SIZE, 0.0),
        };
        let progress = (elapsed / attack.wind_up.max(TICK)).min(1.0);
        let (count, arc_degrees, width) = match attack.action {
            Action::Fire(barrage) => (barrage.count, barrage.arc_degrees, barrage.width),
            _ => (1, 0.0, 0.0),
        };
        Some(Warning {
            shape: attack.telegraph,
            progress,
            reach,
            half_width,
            count,
            arc_degrees,
            width,
        })
    }
}
