//! The `Ship` nodes of a game.

use std::collections::BTreeSet;

use godot::prelude::*;
use suns_combat::content::Attack;
use suns_combat::ship::{Ship as ShipState, ShipId};
use suns_game::{Game, PLAYER_SHIP};

use super::Simulation;
use crate::ship::{Link, Ship, Side, kind_of};
use crate::signal_queue::{SignalQueue, queue};

#[godot_api(secondary)]
impl Simulation {
    /// Makes `ship` mirror the ship that `ship_appeared` announced. Call it before `add_child`, so
    /// that the node enters the tree in its place.
    #[func]
    fn attach(&mut self, mut ship: Gd<Ship>, id: i64) {
        let (id, link) = (ShipId(id as u32), Link::Game(self.to_host()));
        let Some(game) = self.game.as_ref().filter(|_| self.fleet.side(id).is_some()) else {
            return;
        };
        if let Some(state) = game.state().system.fight.ships.get(id) {
            let (kind, name) = identify(game, state);
            ship.bind_mut().join(link, state, kind, game.level());
            ship.bind_mut().story_name = name.map(str::to_owned);
            ship.bind_mut().mirror(game.content(), state);
            self.fleet.add(state, Some(ship));
        }
    }

    /// The node of the player's ship, or null until one is attached.
    #[func]
    fn get_player(&self) -> Option<Gd<Ship>> {
        self.fleet.node(PLAYER_SHIP)
    }

    /// The node of the ship with this id, or null.
    #[func]
    fn get_ship(&self, id: i64) -> Option<Gd<Ship>> {
        self.fleet.node(ShipId(id.try_into().ok()?))
    }

    /// The nodes of the living enemies of both sides, and of their parts.
    #[func]
    fn get_enemies(&self) -> Array<Gd<Ship>> {
        let is_enemy = |id| matches!(self.fleet.side(id), Some(Side::Enemy | Side::Part));
        self.fleet.nodes().filter(|(id, _)| is_enemy(*id)).map(|(_, ship)| ship).collect()
    }

    /// The kinds of the enemies that are here or in reserve, and of all that they may mount or
    /// launch, for their looks to be loaded ahead.
    #[func]
    fn get_coming_kinds(&self) -> PackedStringArray {
        let Some(game) = self.game() else { return PackedStringArray::new() };
        let fight = &game.state().system.fight;
        let here = fight.ships.enemies().filter_map(|ship| Some(ship.role()?.spawn.kind));
        let mut due: Vec<_> = here.chain(fight.reserves.iter().map(|it| it.spawn.kind)).collect();
        let mut found = BTreeSet::new();
        while let Some(key) = due.pop() {
            let kind = &game.content().enemies[key];
            if found.insert(kind.id) {
                due.extend(kind.attacks().filter_map(Attack::launches));
                due.extend(kind.phases.iter().flat_map(|phase| &phase.parts).map(|it| it.enemy));
            }
        }
        found.iter().map(|id| GString::from(id.as_str())).collect()
    }
}

impl Simulation {
    /// Sends the old system's ships away, and tells the generators and the scripts of the new one.
    pub(super) fn enter_system(&mut self, signals: &mut SignalQueue) {
        self.fleet.dismiss(signals);
        // A load may bring other content.
        (self.shot_buffers, self.swarm_buffers) = Default::default();
        self.forget_freed_generators();
        let host = self.to_host();
        let Some(game) = &self.game else { return };
        let level = i64::from(game.level());
        if let Some(generator) = &mut self.system_generator {
            generator.bind_mut().follow(host.clone(), game);
        }
        if let Some(generator) = &mut self.loot_generator {
            generator.bind_mut().follow(host, game);
        }
        queue!(signals, self.to_gd(), system_entered(level));
    }

    pub(super) fn announce_new_ships(&mut self) {
        while let Some(game) = &self.game
            && let Some(ship) = self.fleet.add_next(&game.state().system.fight)
        {
            let (id, kind) = (i64::from(ship.id.0), StringName::from(identify(game, ship).0));
            self.signals().ship_appeared().emit(id, &kind);
        }
    }
}

/// A ship's kind, and its name if it is a wingman.
fn identify<'a>(game: &'a Game, ship: &'a ShipState) -> (&'a str, Option<&'a str>) {
    let as_wingman = game.stories().find_map(|story| {
        let wingman = story.run.wingmen.iter().find(|wingman| wingman.ship == Some(ship.id))?;
        let name = story.script.person(&wingman.person).map(|person| person.name.as_str());
        Some((story.look_of(wingman).unwrap_or_default(), name))
    });
    as_wingman.unwrap_or((kind_of(game.content(), ship), None))
}
