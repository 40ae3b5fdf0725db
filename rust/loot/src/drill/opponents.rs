//! A drill's opponents. They make for their seats, and lose their shields and hulls by the clock.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{CombatContent, EnemyDef, EnemyFactors, Rank};
use suns_combat::ship::{AttackStep, Helm, Loadout, Origin, Ship, ShipId, Spawn, Team};
use suns_combat::space::Body;

use super::course::{self, Lineup, TOUGH};

/// No ship deals this much, so a hull and a shield are only as the clock sets them.
const BOTTOMLESS: f32 = 1e15;
/// The part of its turn for which a target keeps its shield.
const SHIELDED: f32 = 0.35;
const RADIUS: f32 = 23.0;
const TOUGH_RADIUS: f32 = 32.0;
const TOP_SPEED: f32 = 600.0;
/// The rate a second at which it closes the gap to its seat.
const SEAT_PULL: f32 = 4.0;

/// The opponent of that `place` in the course's order.
pub(super) fn new(content: &CombatContent, id: ShipId, place: usize, seat: Vec2) -> Ship {
    let (radius, helm) = match place {
        TOUGH => (TOUGH_RADIUS, idle_elite(content, id).unwrap_or(Helm::Fixed)),
        _ => (RADIUS, Helm::Fixed),
    };
    let loadout = Loadout { hull: BOTTOMLESS, shield: BOTTOMLESS, ..Loadout::default() };
    let ship = Ship::new(id, Team::Hostile, Body::at_rest(seat, Vec2::X, radius), helm, loadout);
    Ship { origin: Origin::Story, ..ship }
}

/// Only an enemy's helm has a rank. This one neither steers nor attacks.
fn idle_elite(content: &CombatContent, id: ShipId) -> Option<Helm> {
    let is_plain =
        |kind: &EnemyDef| kind.guard.is_none() && kind.cloak.is_none() && kind.phases.len() == 1;
    let (kind, _) = content.enemies.iter().find(|(_, kind)| is_plain(kind))?;
    let spawn = Spawn { rank: Rank::Elite, ..Spawn::normal(kind, 0, Vec2::ZERO) };
    let mut elite = Ship::enemy(content, 1, EnemyFactors::default(), id, spawn);
    let role = elite.role_mut()?;
    role.speed = TICK;
    Some(elite.helm)
}

/// A stun or a shove takes it off its round. A slowing does not, as that is counted apart.
pub(super) fn fly(ship: &mut Ship, seat: Vec2) {
    let pull = if ship.is_stunned() { 0.0 } else { SEAT_PULL };
    let body = &mut ship.body;
    let wanted = ((seat - body.position) * pull).clamp_length_max(TOP_SPEED);
    body.velocity = body.velocity.lerp(wanted, 2.0 * SEAT_PULL * TICK);
    match &mut ship.helm {
        Helm::Role(role) => role.routine.stage = AttackStep::Rest { left: f32::MAX },
        _ => body.position += body.velocity * TICK,
    }
}

/// Sets its shield and hull for `tick`. Returns the share of its health that has just been stripped.
pub(super) fn wear(ship: &mut Ship, lineup: Lineup, place: usize, tick: u32) -> f32 {
    let (hull, shield) = (&mut ship.vitals.hull, &mut ship.vitals.shield.charge);
    let is_stripped = shield.is_empty() && shield.capacity == BOTTOMLESS;
    let hull_left = (1.0 - lineup.progress(tick)) / (1.0 - SHIELDED);
    let is_worn = place == lineup.target(tick) && hull_left < 1.0;
    if is_stripped || is_worn {
        // The next hit breaks what is left of the shield.
        shield.resize(f32::MIN_POSITIVE);
    }
    if tick >= course::end_of(place) {
        hull.current = 0.0;
    } else if is_worn {
        hull.current = BOTTOMLESS * hull_left;
    }
    if is_stripped { SHIELDED } else { 0.0 }
}
