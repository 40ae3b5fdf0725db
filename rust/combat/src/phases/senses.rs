//! What an enemy notices, and how it follows its role: waking, cloaking and falling back.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;

use crate::content::{CombatContent, Instincts, Rank};

use crate::fight::Ships;
use crate::ship::{Ship, Team};
use crate::space::Rocks;

/// Each ship checks its line of sight once in so many ticks, as tracing it is costly.
const SIGHT_TICKS: u64 = 10;

/// Which sleeping enemies come looking for a fight, however far away they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hunt {
    Nobody,
    AllButBosses,
    All,
}

pub(super) fn notices_opponent(
    content: &CombatContent,
    ships: &Ships,
    team: Team,
    position: Vec2,
) -> bool {
    let near =
        |mark: &Ship| Circle::new(mark.body.position, content.threat.instincts.wake_distance);
    ships.marks_of(team).any(|mark| near(mark).contains(position))
}

pub(super) fn watch_for_opponents(
    content: &CombatContent,
    ships: &mut Ships,
    rocks: &Rocks,
    ticks: u64,
    hunt: Hunt,
    dice: &mut Dice,
) {
    for index in ships.indices() {
        let ship = &ships[index];
        let (position, turn) = (ship.body.position, ticks.wrapping_add(ship.id.0.into()));
        if !ship.awake {
            let hunts =
                hunt == Hunt::All || (hunt == Hunt::AllButBosses && ship.rank() != Rank::Boss);
            // A part wakes with its host.
            let is_passive = index.team == Team::Neutral || ship.mount().is_some();
            if is_passive || !(hunts || notices_opponent(content, ships, index.team, position)) {
                continue;
            }
            ships[index].wake(dice);
        }
        if turn.is_multiple_of(SIGHT_TICKS) {
            let mark = ships.mark_for(index.team, position);
            if let Some(role) = ships[index].role_mut() {
                role.sees_target = mark.is_some_and(|mark| rocks.is_clear(position, mark.position));
            }
        }
    }
}

pub(super) fn follow_roles(content: &CombatContent, ships: &mut Ships) {
    for ship in ships.iter_mut().filter(|ship| ship.awake) {
        let is_hurt = ship.vitals.hull.share() < content.tactics.fall_back_below;
        let Some(role) = ship.role_mut() else { continue };
        if is_hurt || role.fallen_back > 0.0 {
            role.fallen_back += TICK;
        }
        if let Some(seconds) = content.enemies[role.spawn.kind].cloak {
            fade(ship, seconds, &content.threat.instincts);
        }
    }
}

fn fade(ship: &mut Ship, seconds: f32, instincts: &Instincts) {
    let unhurt = ship.vitals.shield.quiet_for > instincts.exposed_seconds;
    let hiding = !ship.is_attacking() && unhurt && !ship.is_stunned() && !ship.is_shielded();
    let step = TICK / seconds.max(TICK);
    // It shows itself faster than it hides, to be seen before it strikes.
    ship.cloak = (ship.cloak + if hiding { step } else { -3.0 * step }).clamp(0.0, 1.0);
}
