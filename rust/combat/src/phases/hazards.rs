//! What hazards do each tick. They spare the ships that steer themselves, which know them, but not
//! one that is flown by hand, nor a creature that is hunting.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction};

use crate::content::HitKind;
use crate::damage::{Combat, Hit};
use crate::event::FightEvent;
use crate::fight::{Creature, Hazard, ShipIndex, Target};
use crate::ship::{Culprit, Ship, Team};

/// A hazard's damage comes in pulses this far apart, each a hit that can be seen and heard.
const PULSE: f32 = 0.25;

pub(super) fn run_hazards(combat: &mut Combat<'_>) {
    trip_mines(combat);
    for index in 0..combat.fight.hazards.len() {
        let mut hazard = combat.fight.hazards[index];
        let mark = combat.fight.ships.mark_for(Team::Hostile, hazard.position);
        let Some(mark) = mark.filter(|_| combat.terrain.hazard_free.is_some()) else {
            combat.fight.hazards[index].clock = 0.0;
            continue;
        };
        let kind = &combat.content.hazards[hazard.kind];
        let onset = kind.cycle.map_or(0.0, |cycle| cycle.idle + cycle.warning);
        let pulses = |hazard: &Hazard| ((hazard.clock - onset) / PULSE).floor();
        let before = pulses(&hazard);
        hazard.advance(kind, &mark, combat.terrain.radius, combat.dice);
        combat.fight.hazards[index] = hazard;
        let strikes = kind.damage > 0.0 && pulses(&hazard) > before;
        let damage = if strikes {
            combat.fight.normal_damage(combat.content) * kind.damage * PULSE
        } else {
            0.0
        };
        expose_creatures(combat, &hazard, damage);
        for ship in combat.fight.ships.indices().take_while(|ship| ship.team == Team::Friendly) {
            expose_ship(combat, &hazard, ship, damage);
        }
    }
}

/// `damage` is this tick's.
fn expose_ship(combat: &mut Combat<'_>, hazard: &Hazard, index: ShipIndex, damage: f32) {
    let (ship, kind) = (&mut combat.fight.ships[index], &combat.content.hazards[hazard.kind]);
    if !ship.is_manual() || !hazard.catches(combat.content, &combat.terrain, ship.body.position) {
        return;
    }
    let Ship { body, vitals, .. } = ship;
    let inward = direction(body.position, hazard.position);
    body.velocity += inward * kind.pull * TICK;
    for pool in [&mut vitals.shield.charge, &mut vitals.energy.charge] {
        pool.drain(pool.capacity * kind.drain * TICK);
    }
    if kind.drain > 0.0 {
        // Or the shield's recharge would make up for the drain.
        vitals.shield.quiet_for = 0.0;
    }
    if damage > 0.0 {
        let at = body.position + inward * body.radius;
        combat.land(
            Target::Ship(index),
            Hit::new(hazard.owner(), HitKind::Hazard, damage, at, -inward),
        );
    }
}

/// What drains a shield drains a creature's health.
fn expose_creatures(combat: &mut Combat<'_>, hazard: &Hazard, damage: f32) {
    let kind = &combat.content.hazards[hazard.kind];
    for index in 0..combat.fight.creatures.len() {
        let creature = &mut combat.fight.creatures[index];
        let at = creature.body.position;
        if creature.awake
            && creature.is_target()
            && hazard.catches(combat.content, &combat.terrain, at)
        {
            let inward = direction(at, hazard.position);
            creature.body.velocity += inward * kind.pull * TICK;
            let damage = damage + creature.health.capacity * kind.drain * TICK;
            combat.land(
                Target::Creature(index),
                Hit::new(hazard.owner(), HitKind::Hazard, damage, at, -inward),
            );
        }
    }
}

fn trip_mines(combat: &mut Combat<'_>) {
    if !combat.fight.creatures.iter().any(|creature| creature.awake) {
        return;
    }
    for index in 0..combat.fight.shots.len() {
        let shot = &mut combat.fight.shots[index];
        if !matches!(shot.owner.culprit, Some(Culprit::Hazard(_))) {
            continue;
        }
        let weapon = &combat.content.weapons[shot.weapon];
        let mine = Circle::new(shot.position, weapon.girth());
        let trips = |one: &Creature| {
            mine.grown(one.body.radius).contains(one.body.position) && one.awake && one.is_target()
        };
        let Some(victim) = combat.fight.creatures.iter().position(trips) else { continue };
        shot.seconds_left = 0.0;
        let hit = Hit::new(shot.owner, HitKind::Hazard, shot.damage, mine.centre, Vec2::X);
        combat.land(Target::Creature(victim), hit);
        let radius = weapon.blast.map_or(mine.radius, |blast| blast.radius);
        combat.events.announce(FightEvent::Blast {
            area: Circle { radius, ..mine },
            hostile: true,
            giver: None,
        });
    }
    combat.fight.shots.retain(|shot| !shot.is_spent());
}
