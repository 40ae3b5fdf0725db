//! What an enemy notices, and how it follows its role: waking, cloaking and changing phase.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;

use crate::content::{CombatContent, Instincts, Rank};
use crate::event::{Events, FightEvent};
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
            if !hunts && !notices_opponent(content, ships, index.team, position) {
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

pub(super) fn follow_roles(content: &CombatContent, ships: &mut Ships, events: &mut dyn Events) {
    for ship in ships.iter_mut().filter(|ship| ship.awake) {
        let Some(role) = ship.role() else { continue };
        let (kind, phase) = (&content.enemies[role.spawn.kind], role.phase.saturating_add(1));
        if let Some(seconds) = kind.cloak {
            fade(ship, seconds, &content.threat.instincts);
        }
        if kind.phases.get(phase).is_some_and(|next| ship.vitals.hull.share() <= next.from_hull)
            && !ship.is_dead()
        {
            begin_phase(ship, phase, events);
        }
    }
}

fn fade(ship: &mut Ship, seconds: f32, instincts: &Instincts) {
    let unhurt = ship.vitals.shield.quiet_for > instincts.exposed_seconds;
    let hiding = !ship.is_attacking() && unhurt && !ship.is_stunned();
    let step = TICK / seconds.max(TICK);
    // It shows itself faster than it hides, to be seen before it strikes.
    ship.cloak = (ship.cloak + if hiding { step } else { -3.0 * step }).clamp(0.0, 1.0);
}

fn begin_phase(ship: &mut Ship, phase: usize, events: &mut dyn Events) {
    ship.break_off();
    if let Some(role) = ship.role_mut() {
        (role.phase, role.routine.attack) = (phase, 0);
    }
    if ship.rank() == Rank::Boss {
        events.announce(FightEvent::PhaseChanged { ship: ship.id, at: ship.body.position });
    }
}
