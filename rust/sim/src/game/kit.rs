//! The pilot and gear that a game begins with.

use super::Progress;
use crate::dice::{Dice, Stream};
use crate::items::{Inventory, Item, LootRoller, Slot};
use crate::pilot::Pilot;
use crate::{Content, Level};

/// Level 1 has the plain starting kit. A later level has the typical kit, rolled as the shop's
/// goods are, and talents spread evenly.
pub(super) fn for_level(
    content: &Content,
    seed: u64,
    level: Level,
    progress: &mut Progress,
) -> (Pilot, Inventory) {
    let mut pilot = Pilot::arriving_at(content, level);
    let items: Vec<Item> = if level == 1 {
        content.ship.starting_kit.iter().map(|kind| Item::plain(*kind, level)).collect()
    } else {
        while let Some(talent) = pilot.even_choice(content) {
            pilot.talents.push(talent);
        }
        let mut dice = Dice::new(seed, Stream::Kit, level);
        let mut roller = LootRoller::new(content, &mut dice, level);
        content
            .ship
            .typical_kit
            .iter()
            .map(|kind| roller.roll_kind(*kind, content.economy.shop_grade))
            .collect()
    };
    (pilot, fit_all(content, items, progress))
}

/// An inventory with each of `items` in the first slot that it fits.
pub(crate) fn fit_all(
    content: &Content,
    items: impl IntoIterator<Item = Item>,
    progress: &mut Progress,
) -> Inventory {
    let mut inventory = Inventory::default();
    for item in items {
        let item = progress.register(Item { unseen: false, ..item });
        let fits = |slot: &Slot| {
            inventory.get(*slot).is_none()
                && inventory.check_fit(content, &item, None, *slot).is_ok()
        };
        let slot = Slot::all().find(fits);
        if let Some(slot) = slot {
            inventory.replace(slot, Some(item));
        }
    }
    inventory
}
