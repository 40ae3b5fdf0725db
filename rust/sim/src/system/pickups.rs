//! Loot in space. The ship pulls in what is near, and everything once the system is clear. What it
//! has no room or use for waits where it is, and never expires.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::TICK;
use crate::content::Span;
use crate::economy::add;
use crate::enemies::Rank;
use crate::game::{Event, World};
use crate::geometry::settled;
use crate::items::{Item, LootRoller};
use crate::powers::{Moment, Stat};
use crate::ship::ShipId;

/// A drop is thrown clear and shown for a moment before it can be pulled.
const SCATTER_SPEED: Span = Span(70.0, 190.0);
const SCATTER_DRAG: f32 = 3.5;
const SETTLE_SECONDS: f32 = 0.45;
/// Pulled loot covers this share of the distance each second on top of its own speed, so that
/// it crosses a whole system in a few seconds and outruns any ship.
const REEL: f32 = 1.5;
const PULL_GRIP: f32 = 7.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loot {
    Credits(u64),
    Exp(u64),
    /// A share of the hull.
    Repair(f32),
    Item(Item),
}

impl Loot {
    pub fn item(&self) -> Option<&Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub serial: u64,
    pub loot: Loot,
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: f32,
    /// The ship has hold of it, and keeps it at any distance.
    pub held: bool,
}

impl World<'_> {
    pub(crate) fn drop_loot(&mut self, at: Vec2, loot: Loot) {
        if let Some(item) = loot.item() {
            self.events.push(Event::ItemDropped { at, rarity: item.rarity() });
        }
        let velocity = self.dice.combat.direction() * self.dice.combat.within(SCATTER_SPEED);
        let serial = self.progress.next_serial();
        self.system.pickups.push(Pickup {
            serial,
            loot,
            position: at,
            velocity,
            age: 0.0,
            held: false,
        });
    }

    pub(crate) fn drop_item(&mut self, at: Vec2, rank: Rank) {
        let item = self.roll_item(rank);
        self.drop_loot(at, Loot::Item(item));
    }

    pub(crate) fn roll_item(&mut self, rank: Rank) -> Item {
        let luck = self.stats.bonuses[Stat::LuckPct] / 100.0;
        let roller = LootRoller::new(self.content, &mut self.dice.loot, self.system.layout.level);
        self.progress.register(roller.with_luck(luck).roll(rank))
    }

    pub(crate) fn pull_pickups(&mut self) {
        let ship = self.player.body;
        let reach = if self.system.cleared { f32::MAX } else { self.stats.pickup_range };
        let mut index = 0;
        while index < self.system.pickups.len() {
            let wanted = self.has_use_for(&self.system.pickups[index].loot);
            let pickup = &mut self.system.pickups[index];
            let to_ship = ship.position - pickup.position;
            pickup.age += TICK;
            pickup.held = wanted
                && pickup.age >= SETTLE_SECONDS
                && (pickup.held || to_ship.length() <= reach);
            pickup.velocity = if pickup.held {
                let reel =
                    to_ship.normalize_or_zero() * self.content.ship.pickup_speed + to_ship * REEL;
                pickup.velocity.lerp(ship.velocity + reel, PULL_GRIP * TICK)
            } else {
                settled(pickup.velocity * (1.0 - SCATTER_DRAG * TICK))
            };
            let path = pickup.velocity * TICK;
            let arrives = pickup.held
                && ship.circle().entry(pickup.position, path - ship.velocity * TICK).is_some();
            pickup.position += path;
            if arrives {
                let pickup = self.system.pickups.remove(index);
                self.collect(pickup.loot);
            } else {
                index += 1;
            }
        }
    }

    fn has_use_for(&self, loot: &Loot) -> bool {
        match loot {
            Loot::Credits(_) | Loot::Exp(_) => true,
            Loot::Repair(_) => !self.player.vitals.hull.is_full(),
            Loot::Item(_) => self.inventory.free_cargo().is_some(),
        }
    }

    /// Takes in the credits and EXP still in space, so that leaving never forfeits pay.
    pub(crate) fn collect_pay(&mut self) {
        let is_pay = |pickup: &Pickup| matches!(pickup.loot, Loot::Credits(_) | Loot::Exp(_));
        while let Some(index) = self.system.pickups.iter().position(is_pay) {
            let pickup = self.system.pickups.remove(index);
            self.collect(pickup.loot);
        }
    }

    /// Puts `item` in the cargo, or in space beside the ship if there is no room.
    pub(crate) fn take_aboard(&mut self, item: Item) {
        let Some(slot) = self.inventory.free_cargo() else {
            return self.drop_loot(self.player.body.position, Loot::Item(item));
        };
        self.events.push(Event::ItemCollected { kind: item.kind, rarity: item.rarity() });
        self.progress.record.items = self.progress.record.items.saturating_add(1);
        self.inventory.replace(slot, Some(item));
    }

    fn collect(&mut self, loot: Loot) {
        let at = self.player.body.position;
        match loot {
            Loot::Credits(amount) => self.progress.earn(amount),
            Loot::Exp(amount) => self.pilot.exp = add(self.pilot.exp, amount),
            Loot::Repair(share) => {
                self.player.vitals.hull.restore_share(share);
                self.events.push(Event::Repaired { ship: ShipId::PLAYER, at });
            }
            Loot::Item(item) => self.take_aboard(item),
        }
        self.events.push(Event::Collected { at });
        self.react(Moment::Pickup, at);
    }
}
