//! An enemy makes its phase's attacks in turn: it rests, winds up where the player can see it,
//! and strikes. The aim is fixed before the wind-up ends, so every heavy attack can be dodged.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Action, Attack, Barrage, Enemy, Rank, Telegraph, TraitEffect};
use crate::game::{Event, World};
use crate::geometry::{Circle, direction, intercept, rotated};
use crate::weapons::Beam;
use crate::{Content, TICK};

/// Seconds that a ship waits after an attack is broken off or passed over.
const RECOVERY: f32 = 0.6;
/// A ring telegraph's radius, in ship radii.
const RING_SIZE: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stage {
    Rest {
        left: f32,
    },
    WindUp {
        elapsed: f32,
    },
    /// `blows` counts the volleys fired, or the ships rammed.
    Strike {
        elapsed: f32,
        blows: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routine {
    /// The attack that it is making or will make next.
    pub attack: usize,
    pub stage: Stage,
    /// A unit vector.
    pub aim: Vec2,
    pub beam: Option<Beam>,
    /// Where the ally is that it is repairing.
    pub tether: Option<Vec2>,
}

impl Default for Routine {
    fn default() -> Self {
        Self {
            attack: 0,
            stage: Stage::Rest { left: RECOVERY },
            aim: Vec2::X,
            beam: None,
            tether: None,
        }
    }
}

impl Routine {
    pub fn is_resting(&self) -> bool {
        matches!(self.stage, Stage::Rest { .. })
    }

    pub(super) fn break_off(&mut self) {
        *self = Self { attack: self.attack, ..Self::default() };
    }

    fn move_on(&mut self, rest: f32) {
        *self = Self {
            attack: self.attack.wrapping_add(1),
            stage: Stage::Rest { left: rest },
            ..Self::default()
        };
    }
}

/// What a wind-up shows the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub shape: Option<Telegraph>,
    /// From 0 to 1.
    pub progress: f32,
    /// The length of a line or the radius of a ring.
    pub reach: f32,
    pub half_width: f32,
}

impl Enemy {
    pub fn attack<'a>(&self, content: &'a Content) -> &'a Attack {
        let attacks = &self.current_phase(content).attacks;
        &attacks[self.routine.attack % attacks.len()]
    }

    pub fn warning(&self, content: &Content) -> Option<Warning> {
        let Stage::WindUp { elapsed } = self.routine.stage else {
            return None;
        };
        let attack = self.attack(content);
        let (reach, half_width) = match (attack.telegraph, attack.action) {
            (Some(Telegraph::Line), Action::Fire(Barrage { weapon, .. })) => {
                (content.weapons[weapon].range, content.weapons[weapon].girth())
            }
            (Some(Telegraph::Line), Action::Charge { speed, seconds, .. }) => {
                (speed * seconds, self.body.radius)
            }
            _ => (self.body.radius * RING_SIZE, 0.0),
        };
        let progress = (elapsed / attack.wind_up.max(TICK)).min(1.0);
        Some(Warning { shape: attack.telegraph, progress, reach, half_width })
    }
}

impl World<'_> {
    pub(crate) fn run_enemy_attacks(&mut self) {
        for index in 0..self.system.enemies.len() {
            let enemy = &self.system.enemies[index];
            if !enemy.awake || enemy.is_stunned() || enemy.is_dead() {
                continue;
            }
            let attack = enemy.attack(self.content);
            match enemy.routine.stage {
                Stage::Rest { left } if left > 0.0 => {
                    let left = left - TICK * self.haste(enemy);
                    self.system.enemies[index].routine.stage = Stage::Rest { left };
                }
                Stage::Rest { .. } => self.begin(index, attack),
                Stage::WindUp { elapsed } => self.wind_up(index, attack, elapsed + TICK),
                Stage::Strike { elapsed, blows } => self.deliver(index, attack, elapsed, blows),
            }
        }
    }

    fn haste(&self, enemy: &Enemy) -> f32 {
        let fury = enemy.trait_factor(self.content, |effect| match effect {
            TraitEffect::Berserk { below, haste } if enemy.hull.share() < below => Some(haste),
            _ => None,
        });
        let leaders = self.system.enemies.iter().filter(|ally| ally.awake && ally.id != enemy.id);
        let orders = leaders.map(|leader| {
            leader.trait_factor(self.content, |effect| match effect {
                TraitEffect::Commanding { radius, haste } => {
                    Circle::new(leader.body.position, radius)
                        .contains(enemy.body.position)
                        .then_some(haste)
                }
                _ => None,
            })
        });
        enemy.readiness * fury * orders.fold(1.0, f32::max)
    }

    fn begin(&mut self, index: usize, attack: &Attack) {
        let enemy = &self.system.enemies[index];
        let in_reach = enemy.body.circle().gap_to(self.player.body.position) <= attack.within;
        let possible = match attack.action {
            Action::Heal { reserve, .. } => {
                enemy.repairs_given < reserve && self.patient(enemy, attack.within).is_some()
            }
            Action::Launch { limit, .. } => {
                in_reach && self.launched_by(enemy.id) < usize::from(limit)
            }
            Action::Blink { .. } => in_reach,
            Action::Fire(_) | Action::Charge { .. } => {
                in_reach && (enemy.sees_player || enemy.rank() == Rank::Boss)
            }
        };
        let aim = self.take_aim(enemy, attack.action);
        let enemy = &mut self.system.enemies[index];
        if !possible {
            return enemy.routine.move_on(TICK);
        }
        (enemy.routine.aim, enemy.routine.stage) = (aim, Stage::WindUp { elapsed: 0.0 });
        if attack.telegraph.is_some() {
            self.events.push(Event::WindUp { ship: enemy.id, at: enemy.body.position });
        }
    }

    fn wind_up(&mut self, index: usize, attack: &Attack, elapsed: f32) {
        let locks_at = attack.wind_up * self.content.threat.instincts.aim_locks_at;
        if attack.telegraph.is_none() || elapsed < locks_at {
            self.system.enemies[index].routine.aim =
                self.take_aim(&self.system.enemies[index], attack.action);
        }
        self.system.enemies[index].routine.stage = if elapsed < attack.wind_up {
            Stage::WindUp { elapsed }
        } else {
            Stage::Strike { elapsed: 0.0, blows: 0 }
        };
    }

    pub(super) fn take_aim(&self, enemy: &Enemy, action: Action) -> Vec2 {
        let (from, target) = (enemy.body.position, &self.player.body);
        let Action::Fire(barrage) = action else {
            return direction(from, target.position);
        };
        let weapon = &self.content.weapons[barrage.weapon];
        match weapon.speed() {
            Some(speed) => direction(
                from,
                intercept(from, target.position, target.velocity * barrage.lead, speed),
            ),
            None => {
                // A sweep starts to one side, and crosses the player half way through.
                let sweep =
                    barrage.spin_degrees.to_radians() * f32::from(barrage.volleys) / weapon.rate;
                rotated(direction(from, target.position), -sweep / 2.0)
            }
        }
    }

    fn deliver(&mut self, index: usize, attack: &Attack, elapsed: f32, mut blows: u8) {
        let goes_on = match attack.action {
            Action::Fire(barrage) => {
                let due = elapsed * self.content.weapons[barrage.weapon].rate >= f32::from(blows);
                self.keep_firing(index, barrage, due);
                blows = blows.saturating_add(u8::from(due));
                blows < barrage.volleys
            }
            Action::Charge { seconds, hit, .. } => {
                blows = blows.saturating_add(u8::from(blows == 0 && self.ram(index, hit)));
                elapsed < seconds
            }
            Action::Heal { share, seconds, .. } => {
                self.heal(index, share, attack.within) && elapsed < seconds
            }
            Action::Launch { enemy, count, limit } => {
                self.launch_escorts(index, enemy, count, limit);
                false
            }
            Action::Blink { distance } => {
                self.blink(index, distance);
                false
            }
        };
        let enemy = &mut self.system.enemies[index];
        if goes_on {
            enemy.routine.stage = Stage::Strike { elapsed: elapsed + TICK, blows };
        } else {
            enemy.body.velocity = enemy.body.velocity.clamp_length_max(enemy.speed);
            enemy.routine.move_on(attack.rest);
        }
    }
}
