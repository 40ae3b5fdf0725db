//! The pilot and gear that a game begins with.

use suns_base::Level;
use suns_loot::appraisal::{duel_offence, rating};
use suns_loot::items::{Inventory, Item, Serials, Slot};

use super::Pilot;
use super::gear::typical_gear;
use crate::content::Content;

/// The more picks a real pilot has weighed, the further it is ahead of a blind build.
const PICKS_A_TRY: usize = 4;

/// Level 1 has the plain starting kit. A later level has typical gear and a drafted build.
pub(super) fn starting_kit(
    content: &Content,
    mut pilot: Pilot,
    level: Level,
    seed: u64,
    serials: &mut Serials,
) -> (Pilot, Inventory) {
    let ship = &content.ships[pilot.ship];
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

/// The seed of the strongest of several starting kits. That comes near to weighing each pick and
/// item as a real pilot does, which would take seconds.
pub(super) fn best_seed(content: &Content, pilot: &Pilot, level: Level, seed: u64) -> u64 {
    let strength = |seed: u64| {
        let (pilot, inventory) =
            starting_kit(content, pilot.clone(), level, seed, &mut Serials::default());
        let outfit = pilot.outfit(content, &inventory, level, &[]);
        rating(&outfit).sqrt() * duel_offence(&outfit)
    };
    let tries = (pilot.picks_waiting(content) / PICKS_A_TRY) as u64;
    let seeds = (0..tries).map(|attempt| seed ^ (attempt << u32::BITS));
    let best = seeds.map(|seed| (seed, strength(seed))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(seed, |(seed, _)| seed)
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
