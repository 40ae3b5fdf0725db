//! The player's ship on a test stand: it can be fitted, hurt and fired with no system round it.

use std::sync::Arc;

use super::{Outfit, ShipStats, Vitals, Wound};
use crate::items::{Inventory, Item, Slot, WEAPON_SLOTS};
use crate::pilot::Pilot;
use crate::weapons::{Gun, Pull, Tempo};
use crate::{Content, Level, Refusal};

pub struct Rig {
    content: Arc<Content>,
    level: Level,
    pilot: Pilot,
    inventory: Inventory,
    stats: ShipStats,
    vitals: Vitals,
    guns: [Gun; WEAPON_SLOTS],
    pub triggers: [bool; WEAPON_SLOTS],
}

impl Rig {
    /// A bare ship with a pilot of `level`.
    pub fn new(content: Arc<Content>, level: Level) -> Self {
        let mut rig = Self {
            pilot: Pilot::arriving_at(&content, level),
            content,
            level,
            inventory: Inventory::default(),
            stats: ShipStats::default(),
            vitals: Vitals::default(),
            guns: Default::default(),
            triggers: Default::default(),
        };
        rig.stats = ShipStats::of(rig.outfit());
        rig.refill();
        rig
    }

    pub fn outfit(&self) -> Outfit<'_> {
        let Self { content, pilot, inventory, level, .. } = self;
        Outfit { content, pilot, inventory, level: *level, modifiers: &[] }
    }

    pub fn stats(&self) -> &ShipStats {
        &self.stats
    }

    pub fn vitals(&self) -> &Vitals {
        &self.vitals
    }

    pub fn guns(&self) -> &[Gun; WEAPON_SLOTS] {
        &self.guns
    }

    /// Fits `item` in place of what is in `slot`.
    pub fn equip(&mut self, item: Item, slot: Slot) -> Result<(), Refusal> {
        self.inventory.fit(&self.content, item, slot)?;
        self.stats = ShipStats::of(self.outfit());
        self.vitals.resize(&self.stats);
        Ok(())
    }

    pub fn refill(&mut self) {
        self.vitals = Vitals::full(&self.stats);
    }

    pub fn take_damage(&mut self, damage: f32) -> Wound {
        self.vitals.take_damage(&self.stats, damage)
    }

    /// One tick of recharge and of each gun's trigger.
    pub fn tick(&mut self) -> [Pull; WEAPON_SLOTS] {
        self.vitals.recharge(&self.stats);
        std::array::from_fn(|slot| match &self.stats.guns[slot] {
            Some(spec) => self.guns[slot].pull(
                self.triggers[slot],
                spec,
                Tempo::STEADY,
                &mut self.vitals.energy,
            ),
            None => Pull::Idle,
        })
    }
}
