//! What befalls a creature whatever it is doing: hatching, waking, burning and dying.

use crate::enemies::Rank;
use crate::game::{Event, World};
use crate::geometry::Circle;
use crate::journal::Chapter;
use crate::powers::Moment;
use crate::{TICK, count_down};

use super::Creature;

impl World<'_> {
    pub(super) fn tend_creatures(&mut self) {
        let (content, last_few) = (self.content, self.system.has_only_stragglers(self.content));
        let near = Circle::new(self.player.body.position, content.threat.instincts.wake_distance);
        let mut hatched = None;
        for creature in &mut self.system.creatures {
            if creature.is_egg() {
                count_down(&mut creature.hatch_in);
                hatched = hatched.or((!creature.is_egg()).then_some(creature.body.position));
                continue;
            }
            creature.awake |= last_few || near.contains(creature.body.position);
            if creature.awake && !creature.is_stunned() {
                creature.hunted_for += TICK;
            }
            creature.quiet_for += TICK;
            if let Some(burnt) = creature.ailments.tick(&content.hits) {
                self.progress.journal.tally.note_dealt(creature.take_damage(burnt));
            }
        }
        self.events.extend(hatched.map(|at| Event::Hatched { at }));
    }

    pub(crate) fn clear_carcasses(&mut self) {
        // One death can cause others, anywhere in the list, through a perk's blast.
        while self.system.creatures.iter().any(Creature::is_dead) {
            for index in (0..self.system.creatures.len()).rev() {
                if self.system.creatures[index].is_dead() {
                    let carcass = self.system.creatures.swap_remove(index);
                    self.count_kill(&carcass);
                }
            }
        }
    }

    fn count_kill(&mut self, carcass: &Creature) {
        let (content, body) = (self.content, carcass.body);
        self.events.push(Event::CreatureKilled { kind: carcass.kind, body });
        self.progress.journal.codex.meet(Chapter::Swarm, content.creatures[carcass.kind].id, 1);
        if let Some(nest) = carcass.nest {
            let place = self.system.layout.enemies.len().saturating_add(nest.place);
            self.pay_for(Rank::Normal, body.position, nest.cluster, place);
            return self.react(Moment::Kill, body.position);
        }
        // A horde would set a perk off many times a second, so its kills count by their health.
        let normal = content.threat.health.at(self.system.layout.level) * self.system.might.health;
        let hive = self.system.hive.as_mut().filter(|hive| hive.is_running());
        if hive.is_none_or(|hive| hive.count_kill(carcass.health.capacity / normal)) {
            self.react(Moment::Kill, body.position);
        }
    }
}
