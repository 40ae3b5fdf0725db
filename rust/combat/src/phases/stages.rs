//! The stages of an enemy's life. It changes phase as its hull falls, and a boss marks its entrance
//! and each change with an interlude, in which it neither attacks nor can be hurt.

use suns_base::TICK;

use crate::content::{CombatContent, Rank};
use crate::event::{Events, FightEvent};
use crate::fight::{Fight, Shot};
use crate::ship::{Helm, Origin, Ship, ShipId};

pub(super) fn pass_stages(content: &CombatContent, fight: &mut Fight, events: &mut dyn Events) {
    for index in fight.ships.indices() {
        let ship = &mut fight.ships[index];
        let (id, at, is_up) = (ship.id, ship.body.position, ship.awake && !ship.is_dead());
        let (true, Helm::Role(role)) = (is_up, &mut ship.helm) else { continue };
        role.interlude = (role.interlude - TICK).max(0.0);
        if std::mem::take(&mut role.entrance_due) {
            role.interlude = content.tactics.entrance_seconds;
            events.announce(FightEvent::BossEntered { ship: id, at });
        }
        let phase = role.phase.saturating_add(1);
        let next = content.enemies[role.spawn.kind].phases.get(phase);
        // Each phase mounts its parts before the next begins.
        if role.parts_due || next.is_none_or(|next| ship.vitals.hull.share() > next.from_hull) {
            continue;
        }
        (role.phase, role.routine.attack, role.parts_due) = (phase, 0, true);
        if role.spawn.rank == Rank::Boss {
            role.interlude = role.interlude.max(content.tactics.interlude_seconds);
            events.announce(FightEvent::PhaseChanged { ship: id, at });
            dispel_shots(fight, id);
        }
        fight.ships[index].break_off();
    }
}

/// Those of `boss`, and of its parts and drones.
fn dispel_shots(fight: &mut Fight, boss: ShipId) {
    let is_its = |ship: &Ship| ship.id == boss || ship.origin == Origin::LaunchedBy(boss);
    let Fight { ships, shots, .. } = fight;
    shots.retain(|shot: &Shot| ships.owner(&shot.owner).is_none_or(|owner| !is_its(&ships[owner])));
}
