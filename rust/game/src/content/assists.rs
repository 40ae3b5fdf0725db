//! The numbers of the aids to aiming and firing. No rule reads them.

use suns_base::authored;
use suns_base::content::bounded;

/// The numbers of the aids to aiming and firing.
#[authored]
pub struct AssistRules {
    /// No aid heeds an enemy that is further off than this, in pixels.
    #[serde(with = "bounded::Positive")]
    pub sight: f32,
    /// The width in which a stick's aim is bent towards a target, at full strength.
    #[serde(with = "bounded::NotNegative")]
    pub stick_degrees: f32,
    /// How auto-aim chooses its target.
    pub auto_aim: AutoAimRules,
    /// When auto-fire shoots.
    pub auto_fire: AutoFireRules,
    /// How the ship follows the cursor.
    pub cursor_flight: CursorFlightRules,
}

/// Auto-aim takes the nearest enemy, but counts some as nearer or further than they are.
#[authored]
pub struct AutoAimRules {
    /// Pixels nearer, for the target that it has.
    #[serde(with = "bounded::NotNegative")]
    pub kept: f32,
    /// Pixels nearer again, if the player pointed that target out.
    #[serde(with = "bounded::NotNegative")]
    pub picked: f32,
    /// Pixels nearer, for the quarry of a goal.
    #[serde(with = "bounded::NotNegative")]
    pub quarry: f32,
    /// Pixels further, for one behind a rock or a guard.
    #[serde(with = "bounded::NotNegative")]
    pub covered: f32,
    /// Pixels further, for one that sleeps.
    #[serde(with = "bounded::NotNegative")]
    pub asleep: f32,
    /// The width in which the player's own aim points a target out.
    #[serde(with = "bounded::NotNegative")]
    pub pick_degrees: f32,
    /// Seconds for which the player keeps the aim after moving it.
    #[serde(with = "bounded::NotNegative")]
    pub hand_seconds: f32,
    /// How far ahead of the ship it aims while there is no target, in pixels.
    #[serde(with = "bounded::Positive")]
    pub idle_reach: f32,
}

/// When auto-fire shoots.
#[authored]
pub struct AutoFireRules {
    /// The width by which the player's own aim may be off.
    #[serde(with = "bounded::NotNegative")]
    pub hand_degrees: f32,
    /// The width in which it trusts a mine or a homing shot to find a target.
    #[serde(with = "bounded::NotNegative")]
    pub seeking_degrees: f32,
    /// Below this share of energy it rests the more wasteful gun, until twice as much is back.
    #[serde(with = "bounded::Share")]
    pub energy_reserve: f32,
    /// A gun that could not pay for a shot waits for this share of energy.
    #[serde(with = "bounded::Share")]
    pub burst_energy: f32,
}

/// How the ship follows the cursor.
#[authored]
pub struct CursorFlightRules {
    /// The ship has no thrust while the cursor is this near, in pixels.
    #[serde(with = "bounded::NotNegative")]
    pub rests_within: f32,
    /// It has full thrust when the cursor is this much further off.
    #[serde(with = "bounded::Positive")]
    pub full_thrust_after: f32,
}
