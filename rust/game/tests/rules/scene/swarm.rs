//! Stages creatures and Hives.

use glam::Vec2;
use suns_base::TICK;
use suns_combat::content::{CreatureDef, EnemyFactors};
use suns_combat::event::FightEvent;
use suns_combat::fight::Creature;
use suns_combat::ship::{Pool, ShipId, Status};
use suns_game::command::HiveChoice;
use suns_game::state::{Hive, HiveStage, Mode};
use suns_game::{Command, Event, Game, Start};

use super::{CONTENT, FATAL, Log, Scene};

pub const WAKE: Command = Command::Hive(HiveChoice::Wake);
pub const BANK: Command = Command::Hive(HiveChoice::Bank);
pub const RISK: Command = Command::Hive(HiveChoice::Risk);

pub fn creature_kind(id: &str) -> &'static CreatureDef {
    &CONTENT.creatures[CONTENT.creatures.find(id).expect(id)]
}

impl Scene {
    /// In the lull before the first round.
    pub fn survival(seed: u64) -> Self {
        let mut scene = Self(Game::new(CONTENT.clone(), Start::new(seed).in_mode(Mode::Survival)));
        scene.order(suns_game::Command::Undock);
        scene
    }

    /// The first system of level 10, from this seed on, that has a Hive.
    pub fn with_a_hive(seed: u64) -> Self {
        let mut scenes = (seed..seed + 100).map(|seed| Self::system(seed, 10));
        scenes.find(|scene| scene.space().hive.is_some()).unwrap()
    }

    /// Cleared, with the loot taken in, and the ship on the beacon.
    pub fn at_beacon(mut self) -> Self {
        self.clear();
        self.run(6.0);
        self.place(self.hive().arena.centre);
        self
    }

    pub fn hive(&self) -> &Hive {
        self.space().hive.as_ref().expect("the system has a Hive")
    }

    /// Adds a creature that is hunting.
    pub fn hatch(&mut self, kind: &str, position: Vec2) -> ShipId {
        self.hatch_as(kind, position, |_| {})
    }

    /// Adds a creature that never moves, bites or dies.
    pub fn carrion(&mut self, position: Vec2) -> ShipId {
        self.hatch_as("gnawer", position, |creature| {
            creature.health = Pool::full(1e4);
            creature.statuses.add(Status::stun(1e4));
        })
    }

    pub fn hatch_as(&mut self, kind: &str, at: Vec2, change: impl FnOnce(&mut Creature)) -> ShipId {
        let kind = CONTENT.creatures.find(kind).expect(kind);
        self.edit(|state| {
            let start = state.system.layout.start;
            let creature =
                state.system.fight.add_creature(&CONTENT, kind, at, start, EnemyFactors::default());
            change(creature);
            creature.id
        })
    }

    pub fn creature(&self, id: ShipId) -> &Creature {
        self.space().fight.creature(id).expect("the creature is alive")
    }

    pub fn lost_by(&self, id: ShipId) -> f32 {
        let health = self.creature(id).health;
        health.capacity - health.current
    }

    pub fn harm_creatures(&mut self) {
        let ids: Vec<ShipId> =
            self.space().fight.creatures.iter().map(|creature| creature.id).collect();
        for id in ids {
            self.harm(id, FATAL);
        }
    }

    /// Destroys each egg as it is laid, until the round is won.
    pub fn win_round(&mut self) -> Log {
        let (mut log, won) = (Log(Vec::new()), self.hive().cleared);
        while self.hive().cleared == won {
            assert!(matches!(self.hive().stage, HiveStage::Lull | HiveStage::Fighting));
            self.harm_creatures();
            log.0.extend(self.run(TICK).0);
        }
        log
    }
}

impl Log {
    pub fn bites(&self) -> usize {
        self.count(|event| matches!(event, Event::Fight(FightEvent::Bitten { .. })))
    }
}
