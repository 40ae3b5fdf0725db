//! Rolls loot and throws it into space.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Span;
use suns_combat::content::{Bonuses, Rank, Stat};
use suns_loot::items::{Armament, Item};
use suns_loot::roller::{DropSettings, LootRoller};

use crate::content::Content;
use crate::event::Event;
use crate::state::{Loot, Pickup, Progress, Streams};

/// A drop is thrown clear, and shown for a moment before it can be pulled.
const SCATTER_SPEED: Span = Span(70.0, 190.0);

pub(crate) struct Dropper<'a> {
    pub content: &'a Content,
    pub level: Level,
    pub settings: DropSettings,
    /// The player's.
    pub bonuses: Bonuses,
    pub armament: Armament,
    pub pickups: &'a mut Vec<Pickup>,
    pub progress: &'a mut Progress,
    pub dice: &'a mut Streams,
    pub events: &'a mut Vec<Event>,
}

impl Dropper<'_> {
    pub fn drop_loot(&mut self, at: Vec2, loot: Loot) {
        if let Some(item) = loot.item() {
            self.events.push(Event::ItemDropped { at, rarity: item.rarity() });
        }
        let velocity = self.dice.combat.direction() * self.dice.combat.within(SCATTER_SPEED);
        self.pickups.push(Pickup::new(self.progress.serials.take(), loot, at, velocity));
    }

    pub fn roll_item(&mut self, rank: Rank) -> Item {
        let luck = self.bonuses[Stat::LuckPct] / 100.0;
        let item = self.roller().with_luck(luck).roll(rank);
        self.progress.serials.register(item)
    }

    pub fn roller(&mut self) -> LootRoller<'_> {
        LootRoller::new(self.content, &mut self.dice.loot, self.level)
            .with_settings(self.settings)
            .with_armament(self.armament)
    }
}
