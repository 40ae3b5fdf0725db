//! The ship put together again, one part at a time. What a part adds to a stat is the difference
//! that it makes to the loadout, so the parts always add up to the whole.

use std::ptr;

use suns_base::content::Id;
use suns_combat::content::Grant;
use suns_combat::ship::Loadout;
use suns_game::Game;
use suns_loot::items::{Inventory, Item, Legend};
use suns_loot::outfit::Outfit;

use crate::text;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum PartKind {
    Ship,
    Item,
    Addons,
    Perk,
    Talent,
    Other,
}

pub(super) struct Part {
    pub kind: PartKind,
    pub id: String,
    pub name: String,
    /// The ship with this part and all those before it.
    pub so_far: Loadout,
    /// For an item: the bare ship with nothing but that.
    pub alone: Option<Loadout>,
}

/// The bare ship, its items, their addons, their perks, and then all else that grants it something.
/// What holds comes before what multiplies, so that an item adds what its card says.
pub(super) fn parts(game: &Game) -> Vec<Part> {
    let (whole, mut inventory) = (game.outfit(), Inventory::default());
    let loadout = |inventory: &Inventory, grants: usize| {
        Outfit { inventory, grants: whole.grants[..grants].to_vec(), ..whole.clone() }.loadout()
    };
    let part =
        |kind, id: &str, name, so_far| Part { kind, id: id.into(), name, so_far, alone: None };
    let (words, ship) = (text::words(), game.state().pilot.ship);
    let bare = loadout(&inventory, 0);
    let mut parts = vec![part(PartKind::Ship, ship.id(), words.name("ship", ship.id()), bare)];

    // Of several modules of a kind, the best is the one that counts in full.
    let mut items: Vec<_> = whole.inventory.fitted().collect();
    items.sort_by(|(_, one), (_, other)| {
        other.main(whole.content).total_cmp(&one.main(whole.content))
    });
    let name =
        |item: &Item| text::item_name(item.kind, Legend::of(whole.content, item)).to_string();
    for &(slot, item) in &items {
        let (plain, mut only) =
            (Item { addons: Vec::new(), perk: None, ..item.clone() }, Inventory::default());
        only.replace(slot, Some(plain.clone()));
        inventory.replace(slot, Some(plain));
        let added = part(PartKind::Item, item.kind.id(), name(item), loadout(&inventory, 0));
        parts.push(Part { alone: Some(loadout(&only, 0)), ..added });
    }
    for &(slot, item) in &items {
        inventory.replace(slot, Some(Item { perk: None, ..item.clone() }));
        let name = words.fill("source.addons", &[("name", name(item))]);
        parts.push(part(PartKind::Addons, item.kind.id(), name, loadout(&inventory, 0)));
    }
    for (slot, perk) in whole.inventory.perks() {
        inventory.replace(slot, whole.inventory.get(slot).cloned());
        let name = words.name("perk", perk.id());
        parts.push(part(PartKind::Perk, perk.id(), name, loadout(&inventory, 0)));
    }
    for (count, &(id, grant, _)) in (1..).zip(&whole.grants) {
        let (kind, name) = giver(game, id, grant);
        parts.push(part(kind, id.as_str(), name, loadout(&inventory, count)));
    }
    parts
}

/// An id is unique only within its own table, so the giver is found by the grant itself.
fn giver(game: &Game, id: Id, grant: &Grant) -> (PartKind, String) {
    let (content, words) = (game.content(), text::words());
    let is_it = |other: &Grant| ptr::eq(other, grant);
    if content.talents.values().any(|talent| is_it(&talent.grants)) {
        (PartKind::Talent, words.name("talent", id))
    } else if content.ships.values().any(|ship| is_it(&ship.grants)) {
        (PartKind::Ship, words.tr("source.rule"))
    } else if content.modifiers.values().any(|modifier| is_it(&modifier.grants)) {
        (PartKind::Other, words.name("modifier", id))
    } else if content.heat.values().any(|step| is_it(&step.grants)) {
        (PartKind::Other, words.fill("source.heat", &[("name", words.name("heat", id))]))
    } else {
        (PartKind::Other, words.name("source", id))
    }
}
