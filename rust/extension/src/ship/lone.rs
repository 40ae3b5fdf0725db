//! How a `Ship` that is in no game finds its `Skirmish`.

use std::sync::Arc;

use glam::Vec2;
use godot::prelude::*;
use suns_combat::ship::{ShipId, Spawn, Team};
use suns_design::PLAYER_KIND;
use suns_game::skirmish;

use super::readout::ShipReadout;
use super::skirmish::Skirmish;
use super::{Link, Ship};
use crate::{content, convert};

impl Ship {
    /// Its skirmish. It joins on first use, and again if its parent has changed.
    pub(super) fn lone(&mut self) -> Option<Gd<Skirmish>> {
        let old = match &self.link {
            Link::Game(_) | Link::Unusable => return None,
            Link::Launched(skirmish) => return Some(skirmish.clone()),
            Link::Lone(skirmish) => Some(skirmish.clone()),
            Link::Unmade => None,
        };
        let parent = self.fight_parent().map(|parent| parent.instance_id());
        if old.as_ref().is_some_and(|old| old.bind().parent == parent) {
            return old;
        }
        self.link = Link::Unusable;
        let content = self.content()?;
        let mut theirs = self.siblings().into_iter().filter_map(|ship| match &ship.bind().link {
            Link::Lone(skirmish) => Some(skirmish.clone()),
            _ => None,
        });
        let shared = theirs.find(|one| {
            one.bind().parent == parent && Arc::ptr_eq(one.bind().state.content(), &content)
        });
        let mut joined = shared.unwrap_or_else(|| Skirmish::new(Arc::clone(&content), parent));
        let mut guard = joined.bind_mut();
        let Skirmish { state, fleet, .. } = &mut *guard;
        self.id = match old {
            Some(mut old) => {
                old.bind_mut().fleet.forget(self.id);
                old.bind_mut().state.hand_over(self.id, state)?
            }
            None => self.add_to(state)?,
        };
        let ship = state.fight().ships.get(self.id)?;
        fleet.add(ship, Some(self.to_gd()));
        self.readout = ShipReadout::of(&content, ship);
        drop(guard);
        self.link = Link::Lone(joined.clone());
        Some(joined)
    }

    /// Changes its skirmish, which updates this very node, so the borrow goes first.
    pub(super) fn in_skirmish<T>(
        &mut self,
        action: impl FnOnce(&mut Skirmish, ShipId) -> T,
    ) -> Option<T> {
        let (mut skirmish, id) = (self.lone()?, self.id);
        let _released = self.base_mut();
        Some(action(&mut skirmish.bind_mut(), id))
    }

    /// Joins its skirmish, and then brings in the siblings that nothing has used yet.
    pub(super) fn call_siblings(&mut self) {
        let siblings = self.lone().map(|_| self.siblings()).unwrap_or_default();
        let _released = self.base_mut();
        siblings.into_iter().for_each(|mut ship| drop(ship.bind_mut().lone()));
    }

    /// Takes a lone ship out of its skirmish.
    pub(super) fn leave(&mut self) {
        if let Link::Lone(mut skirmish) = std::mem::take(&mut self.link) {
            skirmish.bind_mut().fleet.forget(self.id);
            skirmish.bind_mut().state.remove(self.id);
        }
        self.readout = ShipReadout::default();
    }

    fn add_to(&self, skirmish: &mut skirmish::Skirmish) -> Option<ShipId> {
        let (kind, level) = (self.kind.to_string(), convert::level(self.level));
        let team = if self.is_hostile() { Team::Hostile } else { Team::Friendly };
        if kind == PLAYER_KIND {
            return Some(skirmish.add_manual(team, level));
        }
        let Some(key) = skirmish.content().enemies.find(&kind) else {
            content::report_unknown(&self.subject(), &kind, skirmish.content());
            return None;
        };
        let spawn = Spawn { rank: convert::rank(self.rank), ..Spawn::normal(key, 0, Vec2::ZERO) };
        Some(skirmish.add_role(team, level, spawn))
    }

    fn fight_parent(&self) -> Option<Gd<Node>> {
        self.base().get_parent().filter(|_| self.fights)
    }

    fn siblings(&self) -> Vec<Gd<Self>> {
        let children = self.fight_parent().map(|parent| parent.get_children()).unwrap_or_default();
        let ships = children.iter_shared().filter_map(|child| child.try_cast::<Self>().ok());
        ships.filter(|ship| ship.instance_id() != self.base().instance_id()).collect()
    }
}
