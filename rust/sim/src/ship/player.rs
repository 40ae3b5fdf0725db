//! The player's ship, and what happens when something hits it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Body, ShipId, ShipStats, Vitals};
use crate::game::{Controls, Culprit, Event, World};
use crate::items::WEAPON_SLOTS;
use crate::narrative::Stasis;
use crate::powers::{Boosts, Moment, Timers};
use crate::system::Layout;
use crate::weapons::Gun;
use crate::{Content, geometry};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub body: Body,
    pub controls: Controls,
    pub vitals: Vitals,
    pub guns: [Gun; WEAPON_SLOTS],
    pub boosts: Boosts,
    pub abilities: Timers,
    pub reactions: Timers,
    /// How far the ship has got towards cruise speed, from 0 to 1.
    pub cruise: f32,
    pub docked: bool,
    pub last_hit_by: Option<Culprit>,
    pub destroyed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stasis: Option<Stasis>,
}

impl Player {
    /// A whole ship at a system's start, facing its star.
    pub(crate) fn arriving(content: &Content, stats: &ShipStats, layout: &Layout) -> Self {
        let heading = geometry::direction(layout.start, layout.star.centre);
        Self {
            body: Body::at_rest(layout.start, heading, content.ship.radius),
            controls: Controls::default(),
            vitals: Vitals::full(stats),
            guns: Default::default(),
            boosts: Boosts::default(),
            abilities: Timers::default(),
            reactions: Timers::default(),
            cruise: 0.0,
            docked: false,
            last_hit_by: None,
            destroyed: false,
            stasis: None,
        }
    }
}

impl World<'_> {
    pub(crate) fn recharge_player(&mut self) {
        let vitals = &mut self.player.vitals;
        match self.player.boosts.overclock {
            Some(overclock) => vitals.recharge_at(self.stats, 0.0, overclock.effect.recharge),
            None => vitals.recharge(self.stats),
        }
    }

    /// Deals `damage` that travels along `course` and lands at `at`.
    pub(crate) fn hurt_player(
        &mut self,
        damage: f32,
        culprit: Option<Culprit>,
        at: Vec2,
        course: Vec2,
    ) {
        let position = self.player.body.position;
        let is_safe = self.system.shelters(position) || self.player.is_disabled();
        if is_safe || self.player.vitals.hull.is_empty() {
            return;
        }
        let wound = self.player.vitals.take_damage(self.stats, damage * self.damage_assist);
        self.player.last_hit_by = culprit;
        self.events.push(Event::Hit { ship: ShipId::PLAYER, at, course, wound });
        if wound.broke_shield {
            self.events.push(Event::ShieldBroken { ship: ShipId::PLAYER });
            self.react(Moment::ShieldBreak, position);
        }
        if self.player.vitals.hull.is_empty() {
            self.react(Moment::LethalHit, position);
        }
    }
}
