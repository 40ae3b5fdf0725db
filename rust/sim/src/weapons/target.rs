//! What the player's weapons can strike: a ship or a creature. Each perk acts on both through here.

use glam::Vec2;

use crate::enemies::Ailments;
use crate::game::{Event, World};
use crate::ship::{Pool, ShipId};
use crate::system::System;

/// An index into the system's ships or its creatures, good until the dead are cleared away.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Ship(usize),
    Creature(usize),
}

impl System {
    pub(super) fn id_of(&self, target: Target) -> ShipId {
        match target {
            Target::Ship(index) => self.enemies[index].id,
            Target::Creature(index) => self.creatures[index].id,
        }
    }

    pub(super) fn position_of(&self, target: Target) -> Vec2 {
        match target {
            Target::Ship(index) => self.enemies[index].body.position,
            Target::Creature(index) => self.creatures[index].body.position,
        }
    }

    pub(super) fn hull_of(&self, target: Target) -> Pool {
        match target {
            Target::Ship(index) => self.enemies[index].hull,
            Target::Creature(index) => self.creatures[index].health,
        }
    }

    pub(super) fn ailments_of(&mut self, target: Target) -> &mut Ailments {
        match target {
            Target::Ship(index) => &mut self.enemies[index].ailments,
            Target::Creature(index) => &mut self.creatures[index].ailments,
        }
    }

    pub(crate) fn find_target(&self, id: ShipId) -> Option<Target> {
        let ship = self.enemies.iter().position(|enemy| enemy.id == id).map(Target::Ship);
        let creature = || self.creatures.iter().position(|creature| creature.id == id);
        ship.or_else(|| creature().map(Target::Creature))
    }
}

impl World<'_> {
    /// The nearest target within `reach` that can be locked on to.
    pub(super) fn nearest_target(
        &self,
        from: Vec2,
        reach: f32,
        except: &[ShipId],
    ) -> Option<Target> {
        let (mut nearest, mut least) = (None, reach);
        for (index, enemy) in self.system.enemies.iter().enumerate() {
            let gap = enemy.body.circle().gap_to(from);
            if gap < least && enemy.is_visible() && !enemy.is_dead() && !except.contains(&enemy.id)
            {
                (nearest, least) = (Some(Target::Ship(index)), gap);
            }
        }
        for (index, creature) in self.system.creatures.iter().enumerate() {
            let outline = creature.body.circle();
            let nearer = least > -outline.radius && outline.grown(least).contains(from);
            if nearer && creature.is_target() && !except.contains(&creature.id) {
                (nearest, least) = (Some(Target::Creature(index)), outline.gap_to(from));
            }
        }
        nearest
    }

    pub(super) fn wound(
        &mut self,
        target: Target,
        damage: f32,
        hull_factor: f32,
        at: Vec2,
        course: Vec2,
    ) {
        match target {
            Target::Ship(index) => {
                let enemy = &mut self.system.enemies[index];
                let wound = enemy.take_damage(self.content, damage, hull_factor);
                self.events.push(Event::Hit { ship: enemy.id, at, course, wound });
                if wound.broke_shield {
                    self.events.push(Event::ShieldBroken { ship: enemy.id });
                }
                self.raise_alarm(index);
            }
            Target::Creature(index) => {
                self.events.push(Event::CreatureHit { at, course });
                self.wound_creature(index, damage * hull_factor);
            }
        }
    }

    /// It announces nothing, as one blast may wound a hundred.
    pub(super) fn wound_creature(&mut self, index: usize, damage: f32) {
        let creature = &mut self.system.creatures[index];
        creature.quiet_for = 0.0;
        self.progress.journal.tally.note_dealt(creature.take_damage(damage));
        if let Some(nest) = creature.nest {
            self.wake_cluster(nest.cluster);
        }
    }
}
