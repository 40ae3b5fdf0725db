//! The Swarm as `MultiMesh` buffers, all written in one pass a frame: a layer for each kind of
//! creature, one for eggs and one for what the dead leave. No script ever handles one creature.

use std::collections::VecDeque;

use godot::classes::MultiMesh;
use godot::prelude::*;
use suns_base::TICK;
use suns_combat::content::StatusDef;
use suns_combat::event::FightEvent;
use suns_combat::fight::Creature;
use suns_combat::space::Body;
use suns_game::{Command, Content, Event, Game};

use super::Simulation;
use crate::batches::{Instance, Layer, instance};
use crate::convert::{index, vector};
use crate::host::Host;
use crate::signal_queue::{SignalQueue, queue};

const FLASH_SECONDS: f32 = 0.12;
/// A hatchling grows to its size in this time.
const GROWTH_SECONDS: f32 = 0.2;
const REMAINS_SECONDS: f32 = 0.9;
const MOST_REMAINS: usize = 320;
/// Of each, the most that one tick announces. More could be neither seen nor heard.
const HITS_A_TICK: usize = 2;

#[derive(Default)]
pub struct SwarmBuffers {
    /// By kind.
    creatures: Vec<Layer>,
    eggs: Layer,
    remains: Layer,
    /// Each with the tick of its death, the oldest first.
    dead: VecDeque<(Body, u64)>,
    /// The lag that the layers were written for; `None` once the game has moved on.
    written_for: Option<f32>,
}

#[godot_api(secondary)]
impl Simulation {
    /// The id of every kind of creature, in the order that `fill_creatures` counts them in.
    #[func]
    fn get_creature_kinds(&self) -> PackedStringArray {
        let kinds = self.game().into_iter().flat_map(|game| game.content().creatures.keys());
        kinds.map(|key| GString::from(key.id())).collect()
    }

    /// The creatures that are alive, eggs included.
    #[func]
    fn get_creature_count(&self) -> i64 {
        self.creatures().len() as i64
    }

    /// Whether there is a creature, an egg or remains to draw.
    #[func]
    fn shows_swarm(&self) -> bool {
        self.get_creature_count() > 0 || !self.swarm_buffers.dead.is_empty()
    }

    /// Puts the creatures of one kind into `multimesh`, scaled by their radius and placed between
    /// ticks. It needs 2D transforms and custom data, which gets the share of health, the flash of a
    /// hit, a random share, and 1 if asleep, 2 if burning, 3 if chilled or 4 if stunned.
    #[func]
    fn fill_creatures(&mut self, kind: i64, multimesh: Gd<MultiMesh>) {
        self.fill_swarm(multimesh, |buffers| buffers.creatures.get_mut(index(kind)));
    }

    /// As `fill_creatures`, for eggs: how far the warning has run, 0, and a random share.
    #[func]
    fn fill_eggs(&mut self, multimesh: Gd<MultiMesh>) {
        self.fill_swarm(multimesh, |buffers| Some(&mut buffers.eggs));
    }

    /// As `fill_creatures`, for the newly dead: how far they have faded, 0, and a random share.
    #[func]
    fn fill_remains(&mut self, multimesh: Gd<MultiMesh>) {
        self.fill_swarm(multimesh, |buffers| Some(&mut buffers.remains));
    }

    /// Deals `amount` to every creature and egg, as `Ship.take_damage` does to a ship.
    #[func]
    fn harm_creatures(&mut self, amount: f32) {
        for ship in self.creatures().iter().map(|creature| creature.id).collect::<Vec<_>>() {
            self.submit(Command::Harm { ship, damage: amount });
        }
    }
}

impl Simulation {
    pub(super) fn creatures(&self) -> &[Creature] {
        self.game().map_or(&[], |game| &game.state().system.fight.creatures)
    }

    fn fill_swarm(
        &mut self,
        mut multimesh: Gd<MultiMesh>,
        pick: impl FnOnce(&mut SwarmBuffers) -> Option<&mut Layer>,
    ) {
        let lag = self.lag();
        let Some(game) = &self.game else { return };
        self.swarm_buffers.write(game, lag);
        match pick(&mut self.swarm_buffers) {
            Some(layer) => layer.upload(&mut multimesh, self.pads_batches),
            None => multimesh.set_visible_instance_count(0),
        }
    }

    /// A blast may kill a hundred, so a tick's deaths make one signal, and its hits a few.
    pub(super) fn announce_swarm(&mut self, events: &[Event], signals: &mut SignalQueue) {
        let (simulation, buffers) = (self.to_gd(), &mut self.swarm_buffers);
        let now = self.game.as_ref().map_or(0, |game| game.state().progress.record.ticks);
        let (mut hits, mut deaths, mut largest) = (0, 0, None::<Body>);
        for event in events {
            match *event {
                Event::Fight(FightEvent::CreatureHit { at, course }) if hits < HITS_A_TICK => {
                    hits += 1;
                    queue!(signals, simulation.clone(), creature_hit(vector(at), vector(course)));
                }
                Event::Fight(FightEvent::CreatureKilled { body, .. }) => {
                    deaths += 1;
                    largest = largest.filter(|other| other.radius >= body.radius).or(Some(body));
                    buffers.dead.push_back((body, now));
                }
                _ => {}
            }
        }
        if let Some(body) = largest {
            queue!(
                signals,
                simulation,
                creatures_killed(vector(body.position), body.radius, deaths)
            );
        }
        let faded = buffers.dead.partition_point(|(_, died)| age(now, *died) >= REMAINS_SECONDS);
        buffers.dead.drain(..faded.max(buffers.dead.len().saturating_sub(MOST_REMAINS)));
        buffers.written_for = None;
    }
}

impl SwarmBuffers {
    fn write(&mut self, game: &Game, lag: f32) {
        if self.written_for.replace(lag) == Some(lag) {
            return;
        }
        let (content, state) = (game.content(), game.state());
        self.creatures.resize_with(content.creatures.keys().count(), Layer::default);
        let layers = self.creatures.iter_mut().chain([&mut self.eggs, &mut self.remains]);
        layers.for_each(|layer| layer.instances.clear());
        for creature in &state.system.fight.creatures {
            if creature.is_egg() {
                self.eggs.instances.push(egg(content, creature));
            } else {
                self.creatures[creature.kind.index()].instances.push(alive(creature, lag));
            }
        }
        for (body, died) in &self.dead {
            let faded = (age(state.progress.record.ticks, *died) - lag).max(0.0) / REMAINS_SECONDS;
            let random = random_share(body.position.x.to_bits());
            let axis = body.heading * body.radius;
            self.remains.instances.push(instance(body.position, axis, [faded, 0.0, random, 0.0]));
        }
    }
}

fn age(now: u64, since: u64) -> f32 {
    now.saturating_sub(since) as f32 * TICK
}

fn random_share(seed: u32) -> f32 {
    (seed.wrapping_mul(0x9e37_79b9) >> 24) as f32 / 256.0
}

fn egg(content: &Content, Creature { body, hatch_in, id, .. }: &Creature) -> Instance {
    let ripeness = 1.0 - hatch_in / content.hive.warning_seconds;
    instance(body.position, body.heading * body.radius, [ripeness, 0.0, random_share(id.0), 0.0])
}

fn alive(creature: &Creature, lag: f32) -> Instance {
    let Creature { body, statuses, .. } = creature;
    let (burning, chilled) = (statuses.has(StatusDef::BURNING), statuses.has(StatusDef::CHILLED));
    let plights = [!creature.awake, burning, chilled, creature.is_stunned()];
    let plight = plights.iter().rposition(|holds| *holds).map_or(0.0, |index| index as f32 + 1.0);
    let flash = (1.0 - creature.quiet_for / FLASH_SECONDS).max(0.0);
    let growth = match creature.nest {
        Some(_) => 1.0,
        None => (0.7 + 0.3 * creature.hunted_for / GROWTH_SECONDS).min(1.0),
    };
    let custom = [creature.health.share(), flash, random_share(creature.id.0), plight];
    instance(body.position - body.velocity * lag, body.heading * body.radius * growth, custom)
}
