//! Clears away what has been destroyed, and credits each kill.

use glam::Vec2;
use suns_base::content::Key;

use super::{Combat, Occasion, Other};
use crate::content::{CreatureDef, Moment, Rank};
use crate::event::FightEvent;
use crate::fight::{Creature, Nest, ShipIndex};
use crate::ship::{Duty, Escort, Helm, Origin, Role, Ship, Source, Spawn, Team};

/// What was destroyed, for whoever pays for it.
#[derive(Clone, Debug)]
pub enum Wreck {
    /// It is a `mishap` if the last hit came from a prop, a hazard or another enemy.
    Enemy {
        spawn: Spawn,
        origin: Origin,
        at: Vec2,
        mishap: bool,
    },
    Creature {
        kind: Key<CreatureDef>,
        nest: Option<Nest>,
        at: Vec2,
    },
}

impl Combat<'_> {
    /// Adds each destroyed enemy and creature to `wrecks`. A placed ship stays where it is.
    pub fn clear_wrecks(&mut self, wrecks: &mut Vec<Wreck>) {
        // One death can cause the next, through a reaction or a carrier's drones.
        loop {
            self.clear_carcasses(wrecks);
            let ships = &self.fight.ships;
            let is_wreck = |index: &ShipIndex| {
                ships[*index].is_dead() && ships[*index].origin != Origin::Placed
            };
            let Some(index) = ships.indices().find(is_wreck) else { break };
            self.destroy(index);
            let ship = self.fight.ships[index.team].remove(index.index);
            let (origin, at) = (ship.origin, ship.body.position);
            let is_part = self.tear_off(&ship);
            if index.team.is_enemy() && (is_part || !matches!(origin, Origin::LaunchedBy(_))) {
                self.credit_kill(ship.last_hit, at, Other::Dead(&ship.statuses, ship.rank()));
            }
            if let (true, None, Helm::Role(Role { spawn, .. })) =
                (index.team.is_enemy(), ship.mount(), ship.helm)
            {
                let mishap = ship.last_hit.is_some_and(|hit| hit.owner.team != Team::Friendly);
                wrecks.push(Wreck::Enemy { spawn, origin, at, mishap });
            }
        }
    }

    /// Wounds the host of a destroyed `part`, and says whether it has one that is alive.
    fn tear_off(&mut self, part: &Ship) -> bool {
        let host = part.mount().and_then(|mount| self.fight.ships.get_mut(mount.host));
        let Some(host) = host.filter(|host| !host.is_dead()) else { return false };
        let hull = &mut host.vitals.hull;
        hull.drain(hull.capacity * self.content.tactics.part_wound);
        host.last_hit = part.last_hit;
        self.events.announce(FightEvent::PartLost { ship: host.id, at: part.body.position });
        true
    }

    /// Announces the end of a ship, and takes with it what it has launched.
    pub fn destroy(&mut self, index: ShipIndex) {
        self.notify(index, Moment::Death, self.fight.ships[index].body.position);
        let ship = &mut self.fight.ships[index];
        (ship.destroyed, ship.vitals.hull.current, ship.guns) = (true, 0.0, Default::default());
        let (id, wreck, rank) = (ship.id, ship.body.circle(), ship.rank());
        self.events.announce(FightEvent::Destroyed { ship: id, wreck, rank });
        for launched in self.fight.ships[index.team]
            .iter_mut()
            .filter(|ship| ship.origin == Origin::LaunchedBy(id))
        {
            launched.vitals.hull.current = 0.0;
        }
    }

    fn clear_carcasses(&mut self, wrecks: &mut Vec<Wreck>) {
        while self.fight.creatures.iter().any(Creature::is_dead) {
            for index in (0..self.fight.creatures.len()).rev() {
                if self.fight.creatures[index].is_dead() {
                    let carcass = self.fight.creatures.swap_remove(index);
                    let Creature { kind, nest, body, .. } = carcass;
                    self.events.announce(FightEvent::CreatureKilled { kind, body });
                    wrecks.push(Wreck::Creature { kind, nest, at: body.position });
                    if nest.is_some() || self.makes_up_a_kill(&carcass) {
                        self.credit_kill(
                            carcass.last_hit,
                            body.position,
                            Other::Dead(&carcass.statuses, Rank::Normal),
                        );
                    }
                }
            }
        }
    }

    /// A horde would set a reaction off many times a second, so its kills count by their health.
    fn makes_up_a_kill(&mut self, carcass: &Creature) -> bool {
        let fight = &mut *self.fight;
        let normal = fight.normal_health(self.content);
        fight.horde_losses += (carcass.health.capacity / normal).min(1.0);
        let whole = fight.horde_losses >= 1.0;
        fight.horde_losses -= f32::from(whole);
        whole
    }

    /// The kill is the last attacker's, or its carrier's if that was a drone.
    fn credit_kill(&mut self, last_hit: Option<Source>, at: Vec2, other: Other<'_>) {
        let ships = &self.fight.ships;
        let Some((source, attacker)) =
            last_hit.and_then(|source| Some((source, ships.owner(&source.owner)?)))
        else {
            return;
        };
        let (killer, slot, weapon) = match ships[attacker].escort() {
            Some(Escort { leader, duty: Duty::Drone(drone), .. }) => {
                (ships.index_in(attacker.team, *leader), None, Some(drone.bay))
            }
            _ => (Some(attacker), source.owner.slot, source.weapon),
        };
        let Some(killer) = killer else { return };
        let mut occasion = Occasion { other, ..Occasion::of(ships, killer, at) };
        occasion.hit.source = Source { owner: ships[killer].as_owner(slot), weapon };
        self.react(Moment::Kill, &occasion);
    }
}
