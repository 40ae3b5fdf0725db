//! Plays a scene, and keeps what happened.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::event::FightEvent;
use suns_combat::fight::Reserve;
use suns_combat::ship::{Controls, Origin, ShipId};
use suns_game::command::Route;
use suns_game::{Command, Event};

use super::{FATAL, PLAYER, Scene};

impl Scene {
    /// Gives a command that must be accepted.
    #[track_caller]
    pub fn order(&mut self, command: Command) -> Log {
        self.0.apply(command).unwrap();
        Log(self.0.take_events().collect())
    }

    pub fn thrust(&mut self, thrust: Vec2) {
        self.order(Command::Steer(Controls { thrust, ..self.player().controls }));
    }

    /// Holds both triggers, with the cursor at `aim` from the ship.
    pub fn fire_at(&mut self, aim: Vec2) {
        self.order(Command::Steer(Controls { aim, fire: [true; 2], ..self.player().controls }));
    }

    /// Fires once, and plays on until the shot has landed.
    pub fn shoot_once(&mut self, aim: Vec2) -> Log {
        self.fire_at(aim);
        let mut log = self.run_until(1.0, |_, log| log.shots_by(PLAYER) > 0);
        self.order(Command::Steer(Controls { fire: [false; 2], ..self.player().controls }));
        log.0.extend(self.run(4.0).0);
        log
    }

    pub fn harm(&mut self, ship: ShipId, damage: f32) -> Log {
        self.order(Command::Harm { ship, damage })
    }

    pub fn kill(&mut self, ship: ShipId) -> Log {
        self.harm(ship, FATAL);
        self.run(TICK)
    }

    /// Brings in every wave at once, asleep and where the layout has it.
    pub fn gather(&mut self) {
        let content = self.content().clone();
        self.edit(|state| {
            let fight = &mut state.system.fight;
            for Reserve { place, spawn } in std::mem::take(&mut fight.reserves) {
                fight.add_enemy(&content, Origin::Layout(place), spawn);
            }
        });
    }

    /// Destroys every enemy in one tick.
    pub fn clear(&mut self) -> Log {
        if !self.space().fight.reserves.is_empty() {
            self.gather();
        }
        let ships: Vec<ShipId> = self.space().enemies().map(|enemy| enemy.id).collect();
        for ship in ships {
            self.harm(ship, FATAL);
        }
        self.harm_creatures();
        self.run(TICK)
    }

    pub fn die_and_retry(&mut self) {
        self.kill(PLAYER);
        self.order(Command::Retry);
    }

    /// Cleared, and docked at the Natives' planet.
    pub fn docked(mut self) -> Self {
        self.clear();
        self.place(self.space().layout.station);
        self.order(Command::Dock);
        self
    }

    /// Cleared, and waiting in the open wormhole.
    pub fn at_wormhole(self) -> Self {
        let mut scene = self.docked();
        scene.order(Command::Undock);
        scene.place(scene.space().layout.wormhole.centre);
        scene
    }

    pub fn jumped(self, route: Route) -> Self {
        let mut scene = self.at_wormhole();
        scene.order(Command::Jump(route));
        scene
    }

    pub fn run(&mut self, seconds: f32) -> Log {
        self.watch(seconds, |_| {})
    }

    /// Plays for `seconds`, and looks at the scene after each tick.
    pub fn watch(&mut self, seconds: f32, mut look: impl FnMut(&Self)) -> Log {
        let mut log = Log(Vec::new());
        for _ in 0..(seconds / TICK).round() as u32 {
            self.0.step();
            log.0.extend(self.0.take_events());
            look(self);
        }
        log
    }

    /// Plays until `done`, which must come within `seconds`.
    #[track_caller]
    pub fn run_until(&mut self, seconds: f32, done: impl Fn(&Self, &Log) -> bool) -> Log {
        let (mut log, deadline) = (Log(Vec::new()), self.seconds() + seconds);
        while !done(self, &log) {
            assert!(
                self.seconds() < deadline && !self.player().destroyed,
                "it did not happen within {seconds} s"
            );
            log.0.extend(self.run(TICK).0);
        }
        log
    }

    pub fn seconds(&self) -> f32 {
        self.state().progress.record.seconds() as f32
    }
}

pub struct Log(pub Vec<Event>);

impl Log {
    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.0.iter().filter(|event| wanted(event)).count()
    }

    pub fn times(&self, event: Event) -> usize {
        self.count(|other| *other == event)
    }

    pub fn shots_by(&self, id: ShipId) -> usize {
        self.count(
            |event| matches!(event, Event::Fight(FightEvent::Fired { ship, .. }) if *ship == id),
        )
    }

    /// The ticks in which `id` has acted.
    pub fn acts_of(&self, id: &str) -> usize {
        self.count(|event| matches!(event, Event::Fight(FightEvent::Acted { giver, .. }) if giver.as_str() == id))
    }

    /// The damage of each hit that a ship took, in order.
    pub fn hits_on(&self, id: ShipId) -> Vec<f32> {
        let damage = |event: &Event| match event {
            Event::Fight(FightEvent::Hit { ship, wound, .. }) if *ship == id => {
                Some(wound.to_shield + wound.to_hull)
            }
            _ => None,
        };
        self.0.iter().filter_map(damage).collect()
    }

    pub fn damage_to(&self, id: ShipId) -> f32 {
        self.hits_on(id).iter().sum()
    }
}
