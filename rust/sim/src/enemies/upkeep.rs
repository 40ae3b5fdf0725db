//! What befalls an enemy each tick whatever it is doing: waking, mending, burning, cloaking and
//! passing into its next phase.

use super::{Enemy, Origin, Rank, Stage, TraitEffect};
use crate::game::{Event, World};
use crate::geometry::{Circle, direction};
use crate::ship::Wound;
use crate::{Content, TICK, count_down};

/// Each ship checks its line of sight once in so many ticks, as tracing it is costly.
const SIGHT_TICKS: u64 = 10;
/// The longest that a ship takes to come to its senses, so that a cluster never fires as one.
const GROGGY_SECONDS: f32 = 1.0;

impl World<'_> {
    pub(crate) fn tend_enemies(&mut self) {
        let (content, player) = (self.content, self.player.body.position);
        let (left, last_few) =
            (self.system.enemies_left(), self.system.has_only_stragglers(content));
        for index in 0..self.system.enemies.len() {
            let enemy = &self.system.enemies[index];
            let near = Circle::new(player, content.threat.instincts.wake_distance);
            // Bosses come only one by one, or the last few could be three of them at once.
            let hunts = last_few && (left == 1 || enemy.rank() != Rank::Boss);
            if hunts || near.contains(enemy.body.position) {
                self.wake(index);
            }
            let enemy = &mut self.system.enemies[index];
            if !enemy.awake {
                continue;
            }
            let turn = self.progress.record.ticks.wrapping_add(enemy.id.0.into());
            if turn.is_multiple_of(SIGHT_TICKS) {
                enemy.sees_player = self.system.layout.rocks.is_clear(enemy.body.position, player);
            }
            if let Some(burn) = enemy.endure(content, self.events) {
                self.progress.journal.tally.note_dealt(burn);
            }
            enemy.fade(content);
            enemy.follow_phase(content, self.events);
        }
    }

    fn wake(&mut self, index: usize) {
        let enemy = &mut self.system.enemies[index];
        if !enemy.awake {
            enemy.awake = true;
            enemy.routine.stage = Stage::Rest { left: self.dice.combat.unit() * GROGGY_SECONDS };
        }
    }

    /// A ship has been hit: its cluster wakes, and a blinking Elite jumps aside.
    pub(crate) fn raise_alarm(&mut self, index: usize) {
        let enemy = &self.system.enemies[index];
        let (cluster, origin) = (enemy.spawn.cluster, enemy.origin);
        let blink = enemy.trait_effects(self.content).find_map(|effect| match effect {
            TraitEffect::Blinking { distance, seconds } => Some((distance, seconds)),
            _ => None,
        });
        let free = enemy.blink_in <= 0.0 && !enemy.is_stunned() && !enemy.is_dead();
        if let Some((distance, seconds)) = blink.filter(|_| free && enemy.routine.is_resting()) {
            self.system.enemies[index].blink_in = seconds;
            self.blink(index, distance);
        }
        if matches!(origin, Origin::Layout(_)) {
            self.wake_cluster(cluster);
        }
    }

    pub(crate) fn wake_cluster(&mut self, cluster: usize) {
        for index in 0..self.system.enemies.len() {
            if self.system.enemies[index].spawn.cluster == cluster {
                self.wake(index);
            }
        }
        for creature in &mut self.system.creatures {
            creature.awake |= creature.nest.is_some_and(|nest| nest.cluster == cluster);
        }
    }

    pub(super) fn blink(&mut self, index: usize, distance: f32) {
        let body = &mut self.system.enemies[index].body;
        let from = body.position;
        let sideways = direction(from, self.player.body.position).perp() * self.dice.combat.sign();
        body.position = (from + sideways * distance).clamp_length_max(self.system.layout.radius);
        self.events.push(Event::Blinked { from, to: body.position });
    }
}

impl Enemy {
    /// One tick of the shield.
    pub fn recharge(&mut self, content: &Content) {
        let regen = self.shield.charge.capacity * content.threat.ranks.of(self.rank()).shield_regen;
        self.shield.tick(content.threat.instincts.shield_delay, regen);
    }

    /// Returns what its fire did to it, if it is burning.
    fn endure(&mut self, content: &Content, events: &mut Vec<Event>) -> Option<Wound> {
        count_down(&mut self.blink_in);
        self.recharge(content);

        let mending = self.trait_effects(content).map(|effect| match effect {
            TraitEffect::Regenerating(share) => share,
            _ => 0.0,
        });
        let mended = mending.sum::<f32>() * TICK;
        if !self.is_dead() {
            self.hull.restore_share(mended);
        }

        self.ailments.tick(&content.hits).map(|burnt| {
            let wound = self.take_damage(content, burnt, 1.0);
            if wound.broke_shield {
                events.push(Event::ShieldBroken { ship: self.id });
            }
            wound
        })
    }

    fn fade(&mut self, content: &Content) {
        let Some(seconds) = content.enemies[self.spawn.kind].cloak else {
            return;
        };
        let unhurt = self.shield.quiet_for > content.threat.instincts.exposed_seconds;
        let hiding = self.routine.is_resting() && unhurt && !self.is_stunned();
        let step = TICK / seconds.max(TICK);
        // It shows itself faster than it hides, to be seen before it strikes.
        self.cloak = (self.cloak + if hiding { step } else { -3.0 * step }).clamp(0.0, 1.0);
    }

    fn follow_phase(&mut self, content: &Content, events: &mut Vec<Event>) {
        let next = content.enemies[self.spawn.kind].phases.get(self.phase.saturating_add(1));
        if next.is_some_and(|phase| self.hull.share() <= phase.from_hull) && !self.is_dead() {
            self.phase += 1;
            self.routine.break_off();
            self.routine.attack = 0;
            if self.rank() == Rank::Boss {
                events.push(Event::PhaseChanged { ship: self.id, at: self.body.position });
            }
        }
    }
}
