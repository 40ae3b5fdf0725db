//! The pilot and gear that a game begins with.

use suns_base::Level;
use suns_base::content::Key;
use suns_loot::items::{Inventory, Item, Serials, Slot};

use super::Pilot;
use super::gear::typical_gear;
use crate::content::{Content, ShipDef};

/// Level 1 has the plain starting kit. A later level has typical gear and a drafted build.
pub(super) fn starting_kit(
    content: &Content,
    seed: u64,
    level: Level,
    ship: Key<ShipDef>,
    serials: &mut Serials,
) -> (Pilot, Inventory) {
    let mut pilot = Pilot { ship, ..Pilot::arriving_at(content, level) };
    let ship = &content.ships[ship];
    let items: Vec<Item> = if level == 1 {
        ship.armed(&content.ship.starting_kit)
            .iter()
            .map(|kind| Item::plain(*kind, level))
            .collect()
    } else {
        typical_gear(content, seed, level, &ship.armed(&content.ship.typical_kit))
    };
    let inventory = fit_all(content, items, serials);
    if level > 1 {
        pilot.draft(content, &inventory, seed);
    }
    (pilot, inventory)
}

/// An inventory with each of `items` in the first slot that it fits.
pub(super) fn fit_all(
    content: &Content,
    items: impl IntoIterator<Item = Item>,
    serials: &mut Serials,
) -> Inventory {
    let mut inventory = Inventory::default();
    for item in items {
        let item = serials.register(Item { unseen: false, ..item });
        if let Some(slot) = Slot::all().find(|slot| inventory.has_room(content, &item, *slot)) {
            inventory.replace(slot, Some(item));
        }
    }
    inventory
}
