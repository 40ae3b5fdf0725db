//! Carries out effects, for abilities and reactions alike.

use glam::Vec2;

use super::boosts::{Frenzy, Overclock, Running};
use super::{Effect, Moment, Reaction};
use crate::TICK;
use crate::game::{Event, Refusal, World};
use crate::geometry::{Circle, fan};
use crate::ship::{Ability, Guard, Player, ShipId};
use crate::weapons::{Shot, Side, Tempo};

impl Player {
    pub(crate) fn check_ability(&self, ability: &Ability) -> Result<(), Refusal> {
        if self.abilities.left(ability.id) > 0.0 {
            Err(Refusal::CoolingDown)
        } else if !self.vitals.energy.can_pay(ability.energy) {
            Err(Refusal::NoEnergy)
        } else {
            Ok(())
        }
    }
}

impl World<'_> {
    pub(crate) fn run_timers(&mut self) {
        self.player.boosts.tick();
        self.player.reactions.advance(TICK, |_| {});
        self.hasten_abilities(TICK);
    }

    fn hasten_abilities(&mut self, seconds: f32) {
        let (stats, events) = (self.stats, &mut *self.events);
        self.player.abilities.advance(seconds, |id| {
            let fitted = |ability: &Option<Ability>| ability.is_some_and(|one| one.id == id);
            if let Some(slot) = stats.abilities.iter().position(fitted) {
                events.push(Event::AbilityReady { slot });
            }
        });
    }

    pub(crate) fn use_ability(&mut self, ability: &Ability) {
        let at = self.player.body.position;
        self.player.vitals.energy.pay(ability.energy);
        self.player.abilities.start(ability.id, ability.cooldown);
        self.events.push(Event::AbilityUsed { ability: ability.id });
        self.perform(ability.effect, ability.roll, at);
        self.react(Moment::Ability, at);
    }

    /// Sets off every perk and talent that waits for `moment`, which happened at `at`.
    pub(crate) fn react(&mut self, moment: Moment, at: Vec2) {
        let waiting = self.stats.reactions.iter().filter(|(_, reaction)| reaction.on == moment);
        let mut started = None;
        for (source, reaction) in waiting {
            // A source's reactions to one moment happen together, under one cooldown.
            if started == Some(source) || self.player.reactions.left(*source) <= 0.0 {
                started = Some(source);
                self.player.reactions.start(*source, reaction.cooldown);
                self.perform(reaction.effect, Reaction::ROLL, at);
            }
        }
    }

    pub(crate) fn perform(&mut self, effect: Effect, roll: f32, at: Vec2) {
        let player = &mut *self.player;
        match effect {
            Effect::Dash { speed, seconds } => {
                let course = player.controls.thrust.try_normalize();
                let course =
                    course.unwrap_or(player.body.velocity.normalize_or(player.body.heading));
                player.boosts.dash = Running::start(course * self.stats.speed * speed, seconds);
            }
            Effect::Emp { radius, seconds } => self.emp(Circle::new(at, radius), seconds.at(roll)),
            Effect::Barrier { radius, arc_degrees, seconds } => {
                // A narrower one does not cut a wider one short.
                if player.boosts.barrier.is_none_or(|up| up.effect.arc_degrees <= arc_degrees) {
                    player.boosts.barrier = Running::start(Guard { radius, arc_degrees }, seconds);
                }
            }
            Effect::Repair { share } => {
                player.vitals.hull.restore_share(share.at(roll));
                self.events
                    .push(Event::Repaired { ship: ShipId::PLAYER, at: player.body.position });
            }
            Effect::Overclock { fire_rate, drain, recharge, seconds } => {
                let tempo = Tempo { fire_rate, drain, quick_unlock: true };
                player.boosts.overclock = Running::start(Overclock { tempo, recharge }, seconds);
            }
            Effect::Frenzy { fire_rate, speed, seconds } => {
                if player.boosts.frenzy.is_none_or(|on| on.effect.fire_rate <= fire_rate) {
                    player.boosts.frenzy = Running::start(Frenzy { fire_rate, speed }, seconds);
                }
            }
            Effect::Sprint { speed, seconds } => {
                player.boosts.sprint = Running::start(speed, seconds)
            }
            Effect::Nova { radius, hit } => {
                self.blast(Circle::new(at, radius), hit * self.stats.power, None);
            }
            Effect::Volley { weapon, count, hit } => {
                for course in fan(player.body.heading, count, 360.0) {
                    let damage = hit * self.stats.power;
                    let shot = Shot::new(self.content, weapon, Side::Fragment, at, course, damage);
                    self.system.launch(shot);
                }
            }
            Effect::RestoreEnergy { share } => player.vitals.energy.charge.restore_share(share),
            Effect::RestoreShield { share } => player.vitals.shield.charge.restore_share(share),
            Effect::Hasten { seconds } => self.hasten_abilities(seconds),
        }
    }

    fn emp(&mut self, wave: Circle, seconds: f32) {
        self.events.push(Event::Emp { wave });
        for index in 0..self.system.enemies.len() {
            let enemy = &mut self.system.enemies[index];
            if !wave.grown(enemy.body.radius).contains(enemy.body.position) {
                continue;
            }
            if enemy.shield.strip() {
                self.events.push(Event::ShieldBroken { ship: enemy.id });
            }
            enemy.stun(seconds * self.content.threat.ranks.of(enemy.rank()).stun);
            self.raise_alarm(index);
        }
        for index in 0..self.system.creatures.len() {
            let creature = &mut self.system.creatures[index];
            if creature.is_target()
                && wave.grown(creature.body.radius).contains(creature.body.position)
            {
                creature.ailments.stunned_for = creature.ailments.stunned_for.max(seconds);
                if let Some(nest) = creature.nest {
                    self.wake_cluster(nest.cluster);
                }
            }
        }
    }
}
