//! A kit of Survival, for its choice.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::Content;
use suns_game::content::{Kit, ShipDef};

use crate::convert::{array, view};
use crate::text::Entry;

view! {
    /// What a run of Survival can begin with.
    KitView {
        /// Empty for the standard one.
        id: StringName,
        title: GString,
        /// How it is best flown.
        text: GString,
        /// Weapons first.
        items: Array<Gd<Entry>>,
        /// How many of them are weapons.
        weapons: i64,
        /// That of each item, or null.
        perks: Array<Option<Gd<Entry>>>,
    }
}

impl KitView {
    pub fn new(content: &Content, kit: Option<Key<Kit>>, ship: Key<ShipDef>) -> Self {
        let Entry { id, title, text } = Entry::of_kit(kit.map(|key| content.kits[key].id));
        let items = content.kit_items(kit, ship);
        let perk = |key| Gd::from_object(Entry::of_perk(content, key));
        Self {
            id,
            title,
            text,
            items: array(items.iter().map(|item| Entry::explained("item", item.kind.id()))),
            weapons: items.iter().filter(|item| item.is_weapon()).count() as i64,
            perks: items.iter().map(|item| item.perk.map(perk)).collect(),
        }
    }
}
