//! What befalls a ship or a creature each tick, whatever it is doing: timers, recharge and fire.

use glam::Vec2;
use suns_base::geometry::Circle;
use suns_base::{TICK, count_down};

use super::Hunt;
use super::senses::notices_opponent;
use crate::content::{Boosts, HitKind, LimitedBonus, Scope, Stat};
use crate::damage::{Combat, Hit, hasten_abilities};
use crate::event::FightEvent;
use crate::fight::{Ships, Target, Victim};
use crate::ship::{Duty, Escort, Helm, Owner, Ship, ShipId, Team};

/// The time in which a hidden ship fades from sight.
const FADE_SECONDS: f32 = 0.15;

pub(super) fn tend_ships(combat: &mut Combat<'_>) {
    for index in combat.fight.ships.indices() {
        let ship = &mut combat.fight.ships[index];
        if !ship.awake || ship.destroyed {
            continue;
        }
        let fire = ship.statuses.tick(&combat.content.hits);
        ship.reactions.advance(TICK, |_| {});
        hasten_abilities(ship, TICK, combat.events);
        let (shield, energy) =
            (ship.factor(Stat::ShieldRegenPct), ship.factor(Stat::EnergyRegenPct));
        ship.vitals.recharge(&ship.loadout, shield, energy);
        if !ship.is_dead() {
            mend(ship, combat.content.threat.instincts.mending_reserve);
        }
        if ship.is_manual() {
            let fade = if ship.statuses.is_hidden() { TICK } else { -TICK } / FADE_SECONDS;
            ship.cloak = (ship.cloak + fade).clamp(0.0, 1.0);
        }
        if let Helm::Escort(Escort { duty: Duty::Drone(drone), .. }) = &mut ship.helm {
            count_down(&mut drone.seconds_left);
            if drone.seconds_left <= 0.0 {
                ship.vitals.hull.current = 0.0;
            }
        }
        if let Some((damage, by)) = fire {
            burn(combat, Target::Ship(index), damage, by);
        }
    }
}

/// An enemy's supplies run out at `reserve`, or a weak gun could never finish it.
fn mend(ship: &mut Ship, reserve: f32) {
    let share = ship.loadout.bonus(Stat::HullRegenPct) / 100.0 * TICK;
    let missing = 1.0 - ship.vitals.hull.share();
    if let Some(role) = ship.role_mut() {
        if role.mended >= reserve {
            return;
        }
        role.mended += share.min(missing).max(0.0);
    }
    ship.vitals.hull.restore_share(share);
}

pub(super) fn tend_creatures(combat: &mut Combat<'_>, hunt: Hunt) {
    let (content, mut hatched) = (combat.content, None);
    for index in 0..combat.fight.creatures.len() {
        let creature = &mut combat.fight.creatures[index];
        if creature.is_egg() {
            count_down(&mut creature.hatch_in);
            hatched = hatched.or((!creature.is_egg()).then_some(creature.body.position));
            continue;
        }
        let notices = || {
            notices_opponent(content, &combat.fight.ships, Team::Hostile, creature.body.position)
        };
        creature.awake = creature.awake || hunt != Hunt::Nobody || notices();
        if creature.awake && !creature.is_stunned() {
            creature.hunted_for += TICK;
        }
        creature.quiet_for += TICK;
        if let Some((damage, by)) = creature.statuses.tick(&content.hits) {
            burn(combat, Target::Creature(index), damage, by);
        }
    }
    if let Some(at) = hatched {
        combat.events.announce(FightEvent::Hatched { at });
    }
}

/// A fire is the work of the ship that lit it, or once that has gone, of the last attacker.
fn burn(combat: &mut Combat<'_>, target: Target, damage: f32, by: Option<ShipId>) {
    let Victim { body, last_hit: &last_hit, .. } = combat.fight.victim(target);
    let lighter =
        by.and_then(|id| combat.fight.ships.get(id)).map(|ship| ship.as_owner(None).into());
    let source = last_hit.filter(|source| source.owner.ship == by).or(lighter).or(last_hit);
    let source = source.unwrap_or(Owner::nobody(Team::Neutral, None).into());
    combat.land(target, Hit::new(source, HitKind::Burn, damage, body.position, Vec2::X));
}

/// Gives each ship the best of what its allies grant to those near them.
pub(super) fn spread_auras(ships: &mut Ships) {
    ships.iter_mut().for_each(|ship| ship.aura = Boosts::default());
    for index in ships.indices() {
        for number in 0..ships[index].loadout.powers.limited.len() {
            let giver = &ships[index];
            let LimitedBonus { scope: Scope::Allies(radius), ref condition, stat, amount, .. } =
                giver.loadout.powers.limited[number]
            else {
                continue;
            };
            if !giver.awake || !giver.situation().meets(condition) {
                continue;
            }
            let (id, reach) = (giver.id, Circle::new(giver.body.position, radius));
            for ally in ships[index.team]
                .iter_mut()
                .filter(|ally| ally.id != id && reach.contains(ally.body.position))
            {
                if amount.abs() > ally.aura[stat].abs() {
                    ally.aura[stat] = amount;
                }
            }
        }
    }
}
