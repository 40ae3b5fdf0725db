//! What hazards do each tick. They act on a ship that is flown by hand, and on the enemies and
//! creatures that are awake, which can thus be drawn in. Escorts, wards and parts know to keep out.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction};

use crate::content::HitKind;
use crate::damage::{Combat, Hit};
use crate::event::FightEvent;
use crate::fight::{Fight, Hazard, Target};
use crate::ship::{Culprit, Ship, Team};

/// A hazard's damage comes in pulses this far apart, each a hit that can be seen and heard.
const PULSE: f32 = 0.25;
/// An enemy's engines may be weaker than a pull, which would then hold it for ever. So it drifts
/// instead, at the speed that the pull gives in so many seconds, and at most this share of its own.
const DRIFT: (f32, f32) = (0.17, 0.6);

pub(super) fn run_hazards(combat: &mut Combat<'_>) {
    let content = combat.content;
    if combat.fight.hazards.iter().any(|field| content.hazards[field.kind].mines.is_some()) {
        trip_mines(combat);
    }
    for index in 0..combat.fight.hazards.len() {
        let mut hazard = combat.fight.hazards[index];
        if hazard.is_quiet(content, combat.terrain.hazard_free.is_some()) {
            combat.fight.hazards[index].clock = 0.0;
            continue;
        }
        let kind = &content.hazards[hazard.kind];
        let onset = kind.cycle.map_or(0.0, |cycle| cycle.idle + cycle.warning);
        let pulses = |hazard: &Hazard| ((hazard.clock - onset) / PULSE).floor();
        let before = pulses(&hazard);
        let mut pilots = combat.fight.ships.friendly.iter();
        let mark = pilots.find(|ship| ship.is_manual() && ship.draws_fire()).map(|ship| ship.body);
        hazard.advance(kind, mark, combat.terrain.radius, combat.dice);
        combat.fight.hazards[index] = hazard;
        if hazard.is_active(content) {
            let pulse = if pulses(&hazard) > before { PULSE } else { 0.0 };
            expose_all(combat, &hazard, pulse * kind.damage);
        }
    }
}

/// `damage` is this tick's, in seconds of a Normal's.
fn expose_all(combat: &mut Combat<'_>, hazard: &Hazard, damage: f32) {
    for target in combat.fight.harmed_by(Team::Neutral) {
        if !is_abroad(combat.fight, target) {
            continue;
        }
        let body = *combat.fight.victim(target).body;
        if !hazard.catches(combat.content, &combat.terrain, body.position) {
            continue;
        }
        let inward = direction(body.position, hazard.position);
        expose(combat, hazard, target, inward);
        if damage > 0.0 {
            let damage = damage * combat.fight.normal_damage(combat.content);
            let at = body.position + inward * body.radius;
            combat.land(target, Hit::new(hazard.owner(), HitKind::Hazard, damage, at, -inward));
        }
    }
}

/// Whether hazards act on it.
fn is_abroad(fight: &Fight, target: Target) -> bool {
    match target {
        Target::Ship(index) => {
            let ship = &fight.ships[index];
            let is_free = || ship.role().is_some_and(|role| role.mount.is_none());
            ship.awake && if index.team.is_enemy() { is_free() } else { ship.is_manual() }
        }
        Target::Creature(index) => {
            fight.creatures[index].awake && fight.creatures[index].is_target()
        }
    }
}

/// All but its damage. What drains a shield drains a creature's health.
fn expose(combat: &mut Combat<'_>, hazard: &Hazard, target: Target, inward: Vec2) {
    let kind = &combat.content.hazards[hazard.kind];
    let (pull, drain) = (inward * kind.pull * TICK, kind.drain * TICK);
    match target {
        Target::Ship(index) => {
            let Ship { body, vitals, loadout, .. } = &mut combat.fight.ships[index];
            if index.team.is_enemy() {
                let drift = (inward * kind.pull * DRIFT.0)
                    .clamp_length_max(body.velocity.length() * DRIFT.1);
                body.position += drift * loadout.susceptibility * TICK;
            } else {
                body.velocity += pull;
            }
            for pool in [&mut vitals.shield.charge, &mut vitals.energy.charge] {
                pool.drain(pool.capacity * drain);
            }
            vitals.energy.charge.restore_share(kind.feed * TICK);
            if drain > 0.0 {
                // Or the shield's recharge would make up for the drain.
                vitals.shield.quiet_for = 0.0;
            }
        }
        Target::Creature(index) => {
            let creature = &mut combat.fight.creatures[index];
            creature.body.velocity += pull;
            creature.health.drain(creature.health.capacity * drain);
        }
    }
}

/// A minefield's mines are shots, which would pass through their own team.
fn trip_mines(combat: &mut Combat<'_>) {
    if !combat.fight.is_on() {
        return;
    }
    for index in 0..combat.fight.shots.len() {
        let (fight, shot) = (&*combat.fight, &combat.fight.shots[index]);
        if !matches!(shot.owner.culprit, Some(Culprit::Hazard(_))) {
            continue;
        }
        let weapon = &combat.content.weapons[shot.weapon];
        let mine = Circle::new(shot.position, weapon.girth());
        let trips = |target: &Target| {
            target.team() == shot.owner.team
                && is_abroad(fight, *target)
                && fight.is_caught(*target, mine)
        };
        let Some(victim) = fight.harmed_by(Team::Friendly).find(trips) else { continue };
        let hit = Hit::new(shot.owner, HitKind::Hazard, shot.damage, mine.centre, Vec2::X);
        combat.fight.shots[index].seconds_left = 0.0;
        combat.land(victim, hit);
        let radius = weapon.blast.map_or(mine.radius, |blast| blast.radius);
        combat.events.announce(FightEvent::Blast {
            area: Circle { radius, ..mine },
            hostile: true,
            giver: None,
        });
    }
    combat.fight.shots.retain(|shot| !shot.is_spent());
}
