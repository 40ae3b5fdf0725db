//! A creature attacks by touch. Each bite hurts the ship and shoves it; a barrier holds creatures
//! off, and a dash ploughs through them unbitten.

use crate::TICK;
use crate::game::{Culprit, Event, World};
use crate::geometry::{Circle, direction, within_arc};

/// A creature still reaches the ship across this gap, so that jostling does not break the contact.
const JAWS: f32 = 4.0;

impl World<'_> {
    pub(super) fn bite_player(&mut self) {
        let (ship, rate) = (self.player.body, self.content.swarm.bite_rate);
        let barrier = self.player.boosts.barrier.map(|barrier| barrier.effect);
        let dashing = self.player.boosts.dash.is_some();
        for index in 0..self.system.creatures.len() {
            let creature = &mut self.system.creatures[index];
            creature.bite_in = if creature.bite_in > 0.0 { creature.bite_in - TICK } else { 0.0 };
            let body = &mut creature.body;
            let reach = barrier.map_or(ship.radius, |barrier| barrier.radius.max(ship.radius));
            if !Circle::new(ship.position, reach + body.radius + JAWS).contains(body.position)
                || creature.hatch_in > 0.0
            {
                continue;
            }
            let outward = direction(ship.position, body.position);
            let barred = barrier
                .is_some_and(|barrier| within_arc(ship.heading, barrier.arc_degrees, outward));
            let solid = Circle::new(ship.position, if barred { reach } else { ship.radius });
            body.slide_out_of(solid.grown(body.radius));

            let touches = !barred && solid.grown(body.radius + JAWS).contains(body.position);
            let able = creature.bite_in <= 0.0 && !creature.is_stunned() && !creature.is_dead();
            if !touches || !able || dashing {
                continue;
            }
            creature.bite_in += 1.0 / rate;
            let (kind, damage) = (creature.kind, creature.power / rate);
            let at = ship.position + outward * ship.radius;
            self.player.body.velocity -= outward * self.content.creatures[kind].shove;
            self.events.push(Event::Bitten { at });
            self.hurt_player(damage, Some(Culprit::Creature(kind)), at, -outward);
        }
    }
}
