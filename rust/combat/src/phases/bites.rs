//! A creature attacks by touch. Each bite hurts the ship and shoves it; a barrier holds creatures
//! off, and a dash ploughs through them unbitten.

use suns_base::TICK;
use suns_base::geometry::{Circle, direction, within_arc};

use crate::content::{HitKind, Stat};
use crate::damage::{Combat, Hit};
use crate::event::FightEvent;
use crate::fight::{ShipIndex, Target};
use crate::ship::{Culprit, Owner, Team};

/// A creature still reaches the ship across this gap, so that jostling does not break the contact.
const JAWS: f32 = 4.0;

pub(super) fn bite(combat: &mut Combat<'_>) {
    for creature in &mut combat.fight.creatures {
        creature.bite_in = if creature.bite_in > 0.0 { creature.bite_in - TICK } else { 0.0 };
    }
    for ship in combat.fight.ships.indices() {
        if Team::Hostile.harms(ship.team) && combat.fight.ships[ship].draws_fire() {
            bite_ship(combat, ship);
        }
    }
}

fn bite_ship(combat: &mut Combat<'_>, victim: ShipIndex) {
    let (ship, rate) = (&combat.fight.ships[victim], combat.content.swarm.bite_rate);
    let (barrier, dashing, ship) =
        (ship.statuses.barrier(), ship.statuses.dash().is_some(), ship.body);
    let reach = barrier.map_or(ship.radius, |barrier| barrier.radius.max(ship.radius));
    for index in 0..combat.fight.creatures.len() {
        let creature = &mut combat.fight.creatures[index];
        let body = &mut creature.body;
        if !Circle::new(ship.position, reach + body.radius + JAWS).contains(body.position)
            || creature.hatch_in > 0.0
        {
            continue;
        }
        let outward = direction(ship.position, body.position);
        let barred =
            barrier.is_some_and(|barrier| within_arc(ship.heading, barrier.arc_degrees, outward));
        let solid = Circle::new(ship.position, if barred { reach } else { ship.radius });
        body.slide_out_of(solid.grown(body.radius));
        let touches = !barred && solid.grown(body.radius + JAWS).contains(body.position);
        let able = creature.bite_in <= 0.0 && !creature.is_stunned() && !creature.is_dead();
        if !touches || !able || dashing {
            continue;
        }
        creature.bite_in += 1.0 / rate;
        let (kind, damage) =
            (creature.kind, creature.power / rate * creature.statuses.factor(Stat::DamagePct));
        let (at, owner) = (
            ship.position + outward * ship.radius,
            Owner::nobody(Team::Hostile, Some(Culprit::Creature(kind))),
        );
        combat.fight.ships[victim].body.velocity -= outward * combat.content.creatures[kind].shove;
        combat.events.announce(FightEvent::Bitten { at });
        combat.land(Target::Ship(victim), Hit::new(owner, HitKind::Bite, damage, at, -outward));
    }
}
