//! What a story gives: items, which wait at the planet if the cargo is full, and keepsakes.

use suns_loot::roller::LootRoller;
use suns_story::format::Gift;

use super::turns::Director;
use crate::content::Present;
use crate::event::Event;
use crate::narrative::{Keepsake, LineKind, Parcel};

impl Director<'_> {
    pub(super) fn give(&mut self, gift: &Gift) {
        let count = gift.count.unwrap_or(1);
        match self.content.present(gift) {
            Some(Present::Item(kind)) => self.send(Parcel { kind: kind.id().to_owned(), count }),
            Some(Present::Keepsake(name)) => self.keep(name, gift, count),
            None => {}
        }
    }

    fn keep(&mut self, name: &str, gift: &Gift, count: u32) {
        let person = gift.who.as_ref().and_then(|id| self.script.person(id));
        let keeper = person.map(|person| &person.name).or(gift.who.as_ref()).cloned();
        let keeper = keeper.filter(|keeper| keeper != suns_story::PLAYER);
        let keepsakes = &mut self.run.keepsakes;
        match keepsakes.iter_mut().find(|kept| kept.name == name && kept.keeper == keeper) {
            Some(kept) => kept.count = kept.count.saturating_add(count),
            None => keepsakes.push(Keepsake {
                name: name.into(),
                count,
                summary: gift.summary.clone(),
                keeper,
            }),
        }
        self.note(LineKind::Keepsake, name, count as i32);
    }

    fn send(&mut self, mut parcel: Parcel) {
        self.unpack(&mut parcel);
        if parcel.count == 0 {
            return;
        }
        self.note(LineKind::GiftWaits, &parcel.kind, parcel.count as i32);
        match self.run.parcels.iter_mut().find(|waiting| waiting.kind == parcel.kind) {
            Some(waiting) => waiting.count = waiting.count.saturating_add(parcel.count),
            None => self.run.parcels.push(parcel),
        }
    }

    pub(super) fn deliver_parcels(&mut self) {
        if self.game.state.player().docked {
            let mut parcels = std::mem::take(&mut self.run.parcels);
            parcels.iter_mut().for_each(|parcel| self.unpack(parcel));
            parcels.retain(|parcel| parcel.count > 0);
            self.run.parcels = parcels;
        }
    }

    /// Takes aboard as much as there is room for, at the system's level.
    fn unpack(&mut self, parcel: &mut Parcel) {
        let Some(kind) = self.content.item_kind(&parcel.kind) else { return };
        let level = self.game.level();
        while parcel.count > 0 && self.game.state.inventory.free_cargo().is_some() {
            let mut roller = LootRoller::new(self.content, self.dice, level)
                .with_settings(self.game.state.drops);
            let item = roller.roll_kind(kind, self.content.narrative.gift_grade);
            let item = self.game.state.progress.serials.register(item);
            self.game.take_aboard(item);
            self.game.events.push(Event::Refitted);
            parcel.count -= 1;
        }
    }
}
