//! Keeps `Ship` nodes in step with the ships of a fight, be it a game's or a skirmish.

use std::collections::BTreeMap;

use godot::prelude::*;
use suns_combat::fight::Fight;
use suns_combat::ship::{Helm, Ship as ShipState, ShipId, Team};
use suns_design::PLAYER_KIND;
use suns_game::Content;

use super::Ship;
use crate::signal_queue::{SignalQueue, queue};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Player,
    /// A wingman, a friendly drone or a ward.
    Ally,
    Enemy,
    /// Of an enemy.
    Part,
    Prop,
}

impl Side {
    fn of(ship: &ShipState) -> Self {
        match ship.team {
            Team::Neutral => Self::Prop,
            _ if ship.mount().is_some() => Self::Part,
            Team::Hostile | Team::Rival => Self::Enemy,
            Team::Friendly if ship.is_manual() => Self::Player,
            Team::Friendly => Self::Ally,
        }
    }
}

/// Each ship that has been announced, with its node once one is attached.
#[derive(Default)]
pub struct Fleet(BTreeMap<ShipId, (Side, Option<Gd<Ship>>)>);

impl Fleet {
    pub fn node(&self, id: ShipId) -> Option<Gd<Ship>> {
        self.0.get(&id)?.1.as_ref().filter(|ship| ship.is_instance_valid()).cloned()
    }

    /// `None` for a ship that has not been announced, such as a story's prop.
    pub fn side(&self, id: ShipId) -> Option<Side> {
        self.0.get(&id).map(|(side, _)| *side)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (ShipId, Gd<Ship>)> {
        self.0.keys().filter_map(|id| Some((*id, self.node(*id)?)))
    }

    pub fn add(&mut self, ship: &ShipState, mut node: Option<Gd<Ship>>) {
        if let (Some(part), Some(mount)) = (&mut node, ship.mount()) {
            part.bind_mut().host = self.node(mount.host);
        }
        self.0.insert(ship.id, (Side::of(ship), node));
    }

    /// Lets go of a node, and tells it nothing.
    pub fn forget(&mut self, id: ShipId) {
        self.0.remove(&id);
    }

    /// Adds one ship that it lacks. They are announced one at a time, since a handler may
    /// change the fight before the next.
    pub fn add_next<'a>(&mut self, fight: &'a Fight) -> Option<&'a ShipState> {
        // A story shows its own props, which have no helm.
        let mut ships = fight.ships.iter().filter(|ship| !matches!(ship.helm, Helm::Fixed));
        ships.find(|ship| !self.0.contains_key(&ship.id)).inspect(|ship| self.add(ship, None))
    }

    pub fn dismiss(&mut self, signals: &mut SignalQueue) {
        for (_, ship) in std::mem::take(self).nodes() {
            queue!(signals, ship, departed());
        }
    }

    /// `may_wait` lets `Ship.battered` wait for a later tick.
    pub fn update(
        &mut self,
        content: &Content,
        fight: &Fight,
        may_wait: bool,
        signals: &mut SignalQueue,
    ) {
        let mut updated = None;
        self.0.retain(|id, (_, node)| {
            let state = fight.ships.get(*id);
            if let Some(ship) = node.as_mut().filter(|ship| ship.is_instance_valid()) {
                if let Some(state) = state {
                    let was_held = ship.bind().readout.shielded_by_parts;
                    ship.bind_mut().mirror(content, state);
                    if was_held && !state.is_shielded() {
                        queue!(signals, ship.clone(), exposed());
                    }
                }
                let sum = ship.bind_mut().damage_sum.report(may_wait && state.is_some());
                if let Some((to_shield, to_hull, at)) = sum {
                    queue!(signals, ship.clone(), battered(to_shield, to_hull, at));
                }
                // Few ships have a listener, and asking costs less than a signal that nobody hears.
                let name = || ship.signals().updated().to_untyped().name();
                if state.is_none() {
                    queue!(signals, ship.clone(), departed());
                } else if ship.has_connections(&*updated.get_or_insert_with(name)) {
                    queue!(signals, ship.clone(), updated());
                }
            }
            state.is_some()
        });
    }
}

/// What `Ship.kind` is for a ship. It is empty for a wingman, whose look is its story's to name.
pub fn kind_of<'a>(content: &'a Content, ship: &'a ShipState) -> &'a str {
    match &ship.helm {
        Helm::Manual(_) => PLAYER_KIND,
        Helm::Role(role) => role.spawn.kind.id(),
        Helm::Escort(escort) => {
            escort.drone().map_or("", |drone| content.weapons[drone.bay].look.as_str())
        }
        Helm::Fixed => "",
    }
}
