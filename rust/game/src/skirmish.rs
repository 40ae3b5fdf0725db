//! A fight in empty space, with no game round it. Lone ships in a scene are in one. It gives
//! [`suns_combat`] its ships, and runs the same tick as a game does.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::EnemyFactors;
use suns_combat::damage::Combat;
use suns_combat::event::FightEvent;
use suns_combat::fight::Fight;
use suns_combat::phases::Hunt;
use suns_combat::ship::{Helm, Loadout, Manual, Origin, Ship, ShipId, Spawn, Team, Vitals};
use suns_combat::space::{Body, Grid, Rocks, Terrain};
use suns_loot::items::{Inventory, Item, Slot};

use crate::command::Refusal;
use crate::content::Content;
use crate::state::Pilot;

pub struct Skirmish {
    content: Arc<Content>,
    fight: Fight,
    /// Of the ships that are flown by hand.
    holds: BTreeMap<ShipId, (Level, Inventory)>,
    rocks: Rocks,
    grid: Grid,
    dice: Dice,
    events: Vec<FightEvent>,
    ticks: u64,
}

impl Skirmish {
    pub fn new(content: Arc<Content>) -> Self {
        let (holds, grid, events) = Default::default();
        let (fight, dice) =
            (Fight::new(1, EnemyFactors::default()), Dice::new(1, Stream::Combat, 0));
        Self { content, fight, holds, rocks: Vec::new().into(), grid, dice, events, ticks: 0 }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// Whoever holds a skirmish may move its ships and set their controls.
    pub fn ship_mut(&mut self, id: ShipId) -> Option<&mut Ship> {
        self.fight.ships.get_mut(id)
    }

    /// Adds the player's bare ship at the origin, with a pilot of `level`.
    pub fn add_manual(&mut self, team: Team, level: Level) -> ShipId {
        let (id, body) =
            (self.fight.next_id(), Body::at_rest(Vec2::ZERO, Vec2::X, self.content.ship.radius));
        let hold = self.holds.entry(id).or_insert((level, Inventory::default()));
        let loadout = loadout_of(&self.content, hold);
        self.fight.ships.add(Ship::new(id, team, body, Helm::Manual(Manual::default()), loadout)).id
    }

    /// Adds a sleeping ship of an enemy's kind. What it launches is of the last such ship's level.
    pub fn add_role(&mut self, team: Team, level: Level, spawn: Spawn) -> ShipId {
        self.fight.level = level;
        self.fight.add_role(&self.content, team, Origin::Placed, spawn).id
    }

    /// Takes a ship out, with what it has launched.
    pub fn remove(&mut self, id: ShipId) {
        self.holds.remove(&id);
        for team in Team::ALL {
            self.fight.ships[team]
                .retain(|ship| ship.id != id && ship.origin != Origin::LaunchedBy(id));
        }
    }

    /// Moves a ship, as it is, into a skirmish of the same content. Returns its id there.
    pub fn hand_over(&mut self, id: ShipId, to: &mut Self) -> Option<ShipId> {
        let (ship, new_id) = (self.fight.ships.remove(id)?, to.fight.next_id());
        to.holds.extend(self.holds.remove(&id).map(|hold| (new_id, hold)));
        if ship.role().is_some() {
            to.fight.level = self.fight.level;
        }
        self.remove(id);
        Some(to.fight.ships.add(Ship { id: new_id, ..ship }).id)
    }

    /// Fits `item` in place of what is in `slot`, ready for use. It raises no charge.
    pub fn equip(&mut self, id: ShipId, item: Item, slot: Slot) -> Result<(), Refusal> {
        let (hold, ship) =
            self.holds.get_mut(&id).zip(self.fight.ships.get_mut(id)).ok_or(Refusal::NoSuchSlot)?;
        hold.1.fit(&self.content, item, slot)?;
        *ship.loadout = loadout_of(&self.content, hold);
        ship.vitals.resize(&ship.loadout);
        Ok(())
    }

    /// Makes a ship whole again, even a wreck.
    pub fn refill(&mut self, id: ShipId) {
        if let Some(ship) = self.fight.ships.get_mut(id) {
            (ship.vitals, ship.destroyed) = (Vitals::full(&ship.loadout), false);
        }
    }

    pub fn harm(&mut self, id: ShipId, damage: f32) {
        if let Some(target) = self.fight.find_target(id) {
            self.combat().harm(target, damage, None);
            self.settle();
        }
    }

    pub fn step(&mut self) {
        let (ticks, idle) = (self.ticks, self.fight.ships.iter().filter(|ship| self.is_idle(ship)));
        let places: Vec<_> = idle.map(|ship| (ship.id, ship.body)).collect();
        suns_combat::phases::tick(&mut self.combat(), ticks, Hunt::Nobody);
        for (id, body) in places {
            match self.fight.ships.get_mut(id) {
                Some(ship) if ship.is_manual() => ship.body.position = body.position,
                Some(ship) => ship.body = Body { velocity: Vec2::ZERO, ..body },
                None => {}
            }
        }
        self.settle();
        self.ticks += 1;
    }

    pub fn take_events(&mut self) -> impl Iterator<Item = FightEvent> {
        self.events.drain(..)
    }

    /// An idle ship stays where it was put, and is not pushed aside.
    fn is_idle(&self, ship: &Ship) -> bool {
        let is_alone = ship.team.opponents().iter().all(|team| self.fight.ships[*team].is_empty());
        match ship.helm {
            Helm::Manual(_) => [ship.controls.thrust, ship.body.velocity] == [Vec2::ZERO; 2],
            Helm::Role(_) => !ship.awake || is_alone,
            Helm::Escort(_) | Helm::Fixed => false,
        }
    }

    /// A placed ship's wreck stays, for its node to show.
    fn settle(&mut self) {
        let mut combat = self.combat();
        for index in combat.fight.ships.indices() {
            let ship = &combat.fight.ships[index];
            if ship.origin == Origin::Placed && ship.is_dead() && !ship.destroyed {
                combat.destroy(index);
            }
        }
        combat.clear_wrecks(&mut Vec::new());
    }

    fn combat(&mut self) -> Combat<'_> {
        let Self { content, fight, rocks, grid, dice, events, .. } = self;
        Combat::new(content, fight, Terrain::open(rocks), grid, dice, events)
    }
}

fn loadout_of(content: &Content, (level, inventory): &(Level, Inventory)) -> Loadout {
    Pilot::arriving_at(content, *level).outfit(content, inventory, *level, &[]).loadout()
}
