//! The 27 places where the player's items are. A move is a swap, so no item is made or lost.

use std::cmp::Reverse;

use suns_base::content::Key;
use suns_base::saved;
use suns_combat::content::{MODULE_SLOTS, WEAPON_SLOTS};

use super::Item;
use crate::content::{Category, ItemKind, LootContent, Perk};

pub const CARGO_SLOTS: usize = 20;

/// The kind of the item in each weapon slot.
pub type Armament = [Option<ItemKind>; WEAPON_SLOTS];

#[saved(Copy, Eq)]
pub enum Slot {
    Weapon(usize),
    Module(usize),
    Cargo(usize),
}

impl Slot {
    pub fn fitted() -> impl Iterator<Item = Self> + Clone {
        (0..WEAPON_SLOTS).map(Self::Weapon).chain((0..MODULE_SLOTS).map(Self::Module))
    }

    pub fn cargo() -> impl Iterator<Item = Self> + Clone {
        (0..CARGO_SLOTS).map(Self::Cargo)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::fitted().chain(Self::cargo())
    }

    pub fn is_fitted(self) -> bool {
        !matches!(self, Self::Cargo(_))
    }
}

/// Why an item cannot go to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the item cannot go there: {self:?}")]
pub enum Misfit {
    NoSuchSlot,
    NoItem,
    SameSlot,
    WrongSlot,
    AlreadyFitted,
}

#[saved(Default)]
pub struct Inventory {
    weapons: [Option<Item>; WEAPON_SLOTS],
    modules: [Option<Item>; MODULE_SLOTS],
    cargo: [Option<Item>; CARGO_SLOTS],
}

impl Inventory {
    fn place(&self, slot: Slot) -> Option<&Option<Item>> {
        match slot {
            Slot::Weapon(index) => self.weapons.get(index),
            Slot::Module(index) => self.modules.get(index),
            Slot::Cargo(index) => self.cargo.get(index),
        }
    }

    fn place_mut(&mut self, slot: Slot) -> Option<&mut Option<Item>> {
        match slot {
            Slot::Weapon(index) => self.weapons.get_mut(index),
            Slot::Module(index) => self.modules.get_mut(index),
            Slot::Cargo(index) => self.cargo.get_mut(index),
        }
    }

    pub fn get(&self, slot: Slot) -> Option<&Item> {
        self.place(slot)?.as_ref()
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut Item> {
        self.place_mut(slot)?.as_mut()
    }

    pub fn items(&self) -> impl Iterator<Item = (Slot, &Item)> + Clone {
        Slot::all().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn fitted(&self) -> impl Iterator<Item = (Slot, &Item)> + Clone {
        self.items().take_while(|(slot, _)| slot.is_fitted())
    }

    pub fn armament(&self) -> Armament {
        self.weapons.each_ref().map(|place| place.as_ref().map(|item| item.kind))
    }

    /// The perks of the fitted items, each with the first slot that has it. A perk counts once.
    pub fn perks(&self) -> impl Iterator<Item = (Slot, Key<Perk>)> {
        let all = self.fitted().filter_map(|(slot, item)| Some((slot, item.perk?)));
        all.clone().filter(move |own| all.clone().find(|first| first.1 == own.1) == Some(*own))
    }

    pub fn free_cargo(&self) -> Option<Slot> {
        self.cargo.iter().position(Option::is_none).map(Slot::Cargo)
    }

    /// Whether `item` may stand in `slot`, in place of what is there. `from` is the slot that it
    /// leaves, if it is on board.
    pub fn check_fit(
        &self,
        content: &LootContent,
        item: &Item,
        from: Option<Slot>,
        slot: Slot,
    ) -> Result<(), Misfit> {
        self.place(slot).ok_or(Misfit::NoSuchSlot)?;
        if slot.is_fitted() && matches!(slot, Slot::Weapon(_)) != item.is_weapon() {
            return Err(Misfit::WrongSlot);
        }
        let one_only = slot.is_fitted() && item.kind.category(content) == Category::Extension;
        let twin = |(other, fitted): (Slot, &Item)| {
            fitted.kind == item.kind && other != slot && Some(other) != from
        };
        if one_only && self.fitted().any(twin) { Err(Misfit::AlreadyFitted) } else { Ok(()) }
    }

    /// Whether `slot` is empty, and `item` may stand in it.
    pub fn has_room(&self, content: &LootContent, item: &Item, slot: Slot) -> bool {
        self.get(slot).is_none() && self.check_fit(content, item, None, slot).is_ok()
    }

    pub fn check_move(&self, content: &LootContent, from: Slot, to: Slot) -> Result<(), Misfit> {
        let item = self.get(from).ok_or(Misfit::NoItem)?;
        if from == to {
            return Err(Misfit::SameSlot);
        }
        self.check_fit(content, item, Some(from), to)?;
        self.get(to).map_or(Ok(()), |displaced| self.check_fit(content, displaced, Some(to), from))
    }

    /// Swaps the contents of two slots, if both may hold the other's.
    pub fn move_item(&mut self, content: &LootContent, from: Slot, to: Slot) -> Result<(), Misfit> {
        self.check_move(content, from, to)?;
        let moved = self.replace(from, None);
        let displaced = self.replace(to, moved);
        self.replace(from, displaced);
        Ok(())
    }

    /// Puts `item` in `slot` and returns what was there.
    pub fn fit(
        &mut self,
        content: &LootContent,
        item: Item,
        slot: Slot,
    ) -> Result<Option<Item>, Misfit> {
        self.check_fit(content, &item, None, slot)?;
        Ok(self.replace(slot, Some(item)))
    }

    pub fn take(&mut self, slot: Slot) -> Option<Item> {
        self.replace(slot, None)
    }

    /// Orders the cargo by category and kind, the best first.
    pub fn sort_cargo(&mut self, content: &LootContent) {
        self.cargo.sort_by_cached_key(|place| {
            let order = place.as_ref().map(|item| {
                let kind = (item.kind.category(content), item.kind.id().to_owned());
                (kind, Reverse((item.rarity(), item.level)))
            });
            (order.is_none(), order)
        });
    }

    pub fn replace(&mut self, slot: Slot, item: Option<Item>) -> Option<Item> {
        std::mem::replace(self.place_mut(slot)?, item)
    }
}
