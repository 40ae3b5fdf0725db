//! Hazards spare ships, which know them, but not a creature that is hunting.

use crate::TICK;
use crate::game::{Culprit, Event, World};
use crate::geometry::{Circle, direction};
use crate::system::Hazard;
use crate::weapons::Side;

impl World<'_> {
    /// `damage` is this tick's. What drains a shield drains a creature's health.
    pub(crate) fn expose_creatures(&mut self, hazard: &Hazard, damage: f32) {
        let kind = &self.content.hazards[hazard.kind];
        for index in 0..self.system.creatures.len() {
            let creature = &self.system.creatures[index];
            if creature.awake
                && creature.is_target()
                && self.catches(hazard, creature.body.position)
            {
                let creature = &mut self.system.creatures[index];
                let body = &mut creature.body;
                body.velocity += direction(body.position, hazard.position) * kind.pull * TICK;
                creature.take_damage(damage + creature.health.capacity * kind.drain * TICK);
            }
        }
    }

    pub(crate) fn trip_mines(&mut self) {
        let creatures = &mut self.system.creatures;
        if !creatures.iter().any(|creature| creature.awake) {
            return;
        }
        self.system.shots.retain(|shot| {
            if !matches!(shot.side, Side::Hostile(by) if matches!(by.culprit, Culprit::Hazard(_))) {
                return true;
            }
            let weapon = &self.content.weapons[shot.weapon];
            let mine = Circle::new(shot.position, weapon.girth());
            let victim = creatures.iter_mut().find(|creature| {
                let touches = mine.grown(creature.body.radius).contains(creature.body.position);
                touches && creature.awake && creature.is_target()
            });
            let Some(victim) = victim else { return true };
            victim.take_damage(shot.damage);
            let radius = weapon.blast.map_or(mine.radius, |blast| blast.radius);
            self.events.push(Event::Blast { area: Circle { radius, ..mine }, hostile: true });
            false
        });
    }
}
