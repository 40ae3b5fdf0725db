//! Finds the reactions that wait for a moment, and sets off those whose turn it is.

use glam::Vec2;
use suns_base::content::Id;

use super::{Combat, Hit};
use crate::content::{CombatContent, Giver, HitKind, InUse, Moment, Rank, Reaction};
use crate::event::FightEvent;
use crate::fight::{Fight, ShipIndex, Ships, Target};
use crate::ship::{Pool, Situation, Statuses};

/// Once so many hits have landed in a tick, reactions make no more until the next.
const MOST_HITS: u32 = 20_000;

/// What a reaction answers.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    /// The ship that reacts. A weapon's own reactions go on after it has gone.
    pub ship: Option<ShipIndex>,
    /// Its source is the ship that reacts. Where nothing was hit, its damage is that ship's power.
    pub hit: Hit,
    pub other: Other<'a>,
}

/// The other ship of a hit or a kill.
#[derive(Clone, Copy)]
pub(crate) enum Other<'a> {
    Nobody,
    Alive(Target),
    /// It has been cleared away, and had these statuses and this rank.
    Dead(&'a Statuses, Rank),
}

impl<'a> Occasion<'a> {
    /// Something that `ship` has done at `at`, with no weapon.
    pub fn of(ships: &Ships, index: ShipIndex, at: Vec2) -> Self {
        let ship = &ships[index];
        let hit =
            Hit::new(ship.as_owner(None), HitKind::Script, ship.loadout.power, at, ship.aim());
        Self { ship: Some(index), hit, other: Other::Nobody }
    }

    pub fn target(&self) -> Option<Target> {
        if let Other::Alive(target) = self.other { Some(target) } else { None }
    }

    pub fn situation(&self, content: &'a CombatContent, fight: &'a Fight) -> Situation<'a> {
        let Hit { source, kind, origin, at, .. } = &self.hit;
        Situation {
            ship: self.ship.map(|ship| &fight.ships[ship]),
            weapon: source
                .weapon
                .map(|key| InUse { weapon: &content.weapons[key], slot: source.owner.slot }),
            target: match self.other {
                Other::Nobody => None,
                Other::Alive(target) => Some(fight.victim(target))
                    .map(|one| (one.hull, one.statuses, fight.rank_of(target))),
                Other::Dead(statuses, rank) => Some((Pool::default(), statuses, rank)),
            },
            hit: Some((*kind, origin.distance(*at))),
        }
    }
}

impl Combat<'_> {
    /// Sets off what `ship` does at a moment that only its game knows of, such as a pickup.
    pub fn notify(&mut self, ship: ShipIndex, moment: Moment, at: Vec2) {
        self.react(moment, &Occasion::of(&self.fight.ships, ship, at));
    }

    /// The weapon's own reactions come first, and then the ship's.
    pub(crate) fn react(&mut self, moment: Moment, occasion: &Occasion<'_>) {
        let mut started = None;
        if let Some(weapon) = &occasion.hit.source.weapon {
            let own = self.content.weapons[*weapon].powers.reactions.iter();
            for (giver, reaction) in own.filter(|(_, reaction)| reaction.on == moment) {
                self.set_off(giver, reaction, occasion, &mut started);
            }
        }
        let Some(ship) = occasion.ship else { return };
        for index in 0..self.fight.ships[ship].loadout.powers.reactions.len() {
            let granted = &self.fight.ships[ship].loadout.powers.reactions[index];
            if granted.1.on == moment {
                let (giver, reaction) = *granted;
                self.set_off(&giver, &reaction, occasion, &mut started);
            }
        }
    }

    /// A giver's reactions to one moment happen together, under the cooldown that it has `started`.
    fn set_off(
        &mut self,
        giver: &Giver,
        reaction: &Reaction,
        occasion: &Occasion<'_>,
        started: &mut Option<Id>,
    ) {
        let (owner, situation) =
            (&occasion.hit.source.owner, occasion.situation(self.content, self.fight));
        let deepest = if reaction.on.cascades() { reaction.depth } else { u8::MAX };
        let has_room =
            self.hits_landed < MOST_HITS && owner.depth < deepest.min(Reaction::MAX_DEPTH);
        let is_ready = *started == Some(giver.id)
            || situation
                .ship
                .map_or(reaction.cooldown == 0.0, |ship| ship.reactions.left(giver.id) <= 0.0);
        let happens = (has_room || !reaction.effect.cascades())
            && is_ready
            && reaction.scope.covers(giver, situation.weapon)
            && situation.meets(&reaction.condition)
            && (reaction.chance >= 1.0 || self.dice.chance(reaction.chance * owner.share));
        if happens {
            *started = Some(giver.id);
            if let Some(ship) = occasion.ship {
                self.fight.ships[ship].reactions.start(giver.id, reaction.cooldown);
                self.announce_giver(ship, giver.id, occasion.hit.at);
            }
            self.perform(&reaction.effect, Reaction::ROLL, Some(giver.id), occasion);
        }
    }

    /// Announces the givers of the conditional bonuses that a hit enjoys.
    pub(super) fn announce_bonuses(&mut self, occasion: &Occasion<'_>) {
        let Some(ship) = occasion.ship.filter(|ship| self.fight.ships[*ship].is_manual()) else {
            return;
        };
        for index in 0..self.fight.ships[ship].loadout.powers.limited.len() {
            let bonus = &self.fight.ships[ship].loadout.powers.limited[index];
            if bonus.is_live && occasion.situation(self.content, self.fight).enjoys(bonus) {
                self.announce_giver(ship, bonus.giver.id, occasion.hit.at);
            }
        }
    }

    fn announce_giver(&mut self, index: ShipIndex, giver: Id, at: Vec2) {
        let ship = &self.fight.ships[index];
        if ship.is_manual() && !self.acted.contains(&giver) && self.acted.try_push(giver).is_ok() {
            self.events.announce(FightEvent::Acted { ship: ship.id, giver, at });
        }
    }
}
