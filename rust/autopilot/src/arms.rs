//! Where the ship wants to be for its guns and its build.

pub(crate) use suns_assist::arms::{Arm, arms, drones};
use suns_combat::content::{Condition, Stat};
use suns_game::Game;

/// The furthest that it likes to fight from, whatever its guns reach.
const FURTHEST_FIGHT: f32 = 400.0;
/// From nearer than this it circles less, and does not mind a ship's hull beside it.
pub(crate) const CLOSE_QUARTERS: f32 = 240.0;
/// It likes to fight from this share of a gun's reach.
const WELL_WITHIN: f32 = 0.7;
/// It comes no nearer than this for the sake of a cone.
const NEAREST_FOR_A_CONE: f32 = 130.0;

pub(crate) const OFFENSIVE: [Stat; 3] = [Stat::DamagePct, Stat::FireRatePct, Stat::CritPct];

/// The gap that it likes to keep to a target of `radius`.
pub(crate) fn stand_off(game: &Game, radius: f32) -> f32 {
    let for_guns = arms(game).map(|arm| stand_off_for(arm, radius));
    let for_bonuses = rewarded(game).filter_map(|condition| Some(condition.within? * WELL_WITHIN));
    for_guns.chain(for_bonuses).fold(FURTHEST_FIGHT, f32::min)
}

/// The conditions under which the ship deals more damage.
pub(crate) fn rewarded(game: &Game) -> impl Iterator<Item = &Condition> {
    let bonuses = game.loadout().powers.limited.iter();
    bonuses
        .filter(|bonus| bonus.amount > 0.0 && OFFENSIVE.contains(&bonus.stat))
        .map(|bonus| &bonus.condition)
}

fn stand_off_for(arm: Arm<'_>, radius: f32) -> f32 {
    let (count, degrees) = arm.weapon.spread();
    let is_a_cone = count > 1 && degrees < 180.0 && arm.pace().is_some();
    let for_itself = match (arm.weapon.field, arm.weapon.speed()) {
        // A slow field must arrive before its target has gone.
        (Some(field), Some(speed)) => field.radius * arm.spec.area + speed / 2.0,
        _ if is_a_cone => (2.0 * radius / degrees.to_radians()).max(NEAREST_FOR_A_CONE),
        _ => f32::MAX,
    };
    for_itself.min(arm.reach() * WELL_WITHIN)
}
