//! Keeps `Ship` nodes in step with the game's ships.

use godot::prelude::*;
use suns_sim::Game;
use suns_sim::enemies::Rank;
use suns_sim::ship::ShipId;

use super::Simulation;
use crate::convert::transform;
use crate::ship::{Ship, ShipReadout};
use crate::signal_queue::{SignalQueue, queue};

#[godot_api(secondary)]
impl Simulation {
    /// Makes `ship` mirror the ship that `ship_appeared` announced. Call it before `add_child`, so
    /// that the node enters the tree in its place.
    #[func]
    fn attach(&mut self, mut ship: Gd<Ship>, id: i64) {
        let id = ShipId(id as u32);
        let host = self.to_host();
        let (Some(game), Some(place)) = (&self.game, self.ships.get_mut(&id)) else {
            return;
        };
        let spawn = game.state().system.enemy(id).map(|enemy| &enemy.spawn);
        let rank = spawn.map_or(Rank::Normal, |spawn| spawn.rank);
        ship.bind_mut().join(
            host,
            id,
            spawn.map(|spawn| spawn.kind.id()),
            rank,
            game.level().into(),
        );
        mirror(game, id, &mut ship);
        *place = Some(ship);
    }

    /// The node of the player's ship, or null until one is attached.
    #[func]
    fn get_player(&self) -> Option<Gd<Ship>> {
        self.node_of(ShipId::PLAYER)
    }

    /// The nodes of the living enemies.
    #[func]
    fn get_enemies(&self) -> Array<Gd<Ship>> {
        self.ships
            .keys()
            .filter(|id| **id != ShipId::PLAYER)
            .filter_map(|id| self.node_of(*id))
            .collect()
    }
}

impl Simulation {
    pub(super) fn node_of(&self, id: ShipId) -> Option<Gd<Ship>> {
        self.ships.get(&id)?.as_ref().filter(|ship| ship.is_instance_valid()).cloned()
    }

    /// Sends the old system's ships away, and tells the generators and the scripts of the new one.
    pub(super) fn enter_system(&mut self, signals: &mut SignalQueue) {
        for ship in
            std::mem::take(&mut self.ships).into_values().flatten().filter(Gd::is_instance_valid)
        {
            queue!(signals, ship, departed());
        }
        // A load may bring other content.
        (self.shot_buffers, self.swarm_buffers) = Default::default();
        self.forget_freed_generators();
        let Some(game) = &self.game else { return };
        let level = i64::from(game.level());
        if let Some(generator) = &mut self.system_generator {
            let mut generator = generator.bind_mut();
            (generator.seed, generator.level) = ((&game.state().seed.to_string()).into(), level);
        }
        if let Some(generator) = &mut self.loot_generator {
            generator.bind_mut().level = level;
        }
        queue!(signals, self.to_gd(), system_entered(level));
    }

    pub(super) fn update_fleet(&mut self, stepped: bool, signals: &mut SignalQueue) {
        let Some(game) = &self.game else { return };
        let mut updated = None;
        self.ships.retain(|id, node| {
            let lives = *id == ShipId::PLAYER || game.state().system.enemy(*id).is_some();
            if let Some(ship) = node.as_mut().filter(|ship| ship.is_instance_valid()) {
                mirror(game, *id, ship);
                ship.bind_mut().note_damage_sum(stepped && lives, signals);
                // Few ships have a listener, and asking costs less than a signal that nobody hears.
                let name = || ship.signals().updated().to_untyped().name();
                if !lives {
                    queue!(signals, ship.clone(), departed());
                } else if ship.has_connections(&*updated.get_or_insert_with(name)) {
                    queue!(signals, ship.clone(), updated());
                }
            }
            lives
        });
    }

    /// Announces one ship at a time, since a handler may change the game before the next.
    pub(super) fn announce_new_ships(&mut self) {
        while let Some((id, kind)) = self.unannounced_ship() {
            self.ships.insert(id, None);
            self.signals().ship_appeared().emit(i64::from(id.0), &kind);
        }
    }

    fn unannounced_ship(&self) -> Option<(ShipId, StringName)> {
        let enemies = self.game.as_ref()?.state().system.enemies.iter();
        let enemies = enemies.map(|enemy| (enemy.id, enemy.spawn.kind.id()));
        let mut ships = [(ShipId::PLAYER, "player")].into_iter().chain(enemies);
        ships.find(|(id, _)| !self.ships.contains_key(id)).map(|(id, kind)| (id, kind.into()))
    }
}

fn mirror(game: &Game, id: ShipId, ship: &mut Gd<Ship>) {
    let (body, readout) = match game.state().system.enemy(id) {
        Some(enemy) => (enemy.body, ShipReadout::of_enemy(game.content(), enemy)),
        None if id == ShipId::PLAYER => (game.state().player.body, ShipReadout::of_player(game)),
        None => return,
    };
    ship.set_transform(transform(&body));
    ship.bind_mut().show(readout);
}
