//! A ship that a player can choose.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::Content;
use suns_game::content::ShipDef;

use crate::convert::{array, view};
use crate::text::{self, Entry};

view! {
    ShipView {
        id: StringName,
        title: GString,
        /// How it is best flown.
        text: GString,
        /// The id of the scene that shows it.
        look: StringName,
        /// The items that it starts with, weapons first.
        kit: Array<Gd<Entry>>,
        manoeuvre: Option<Gd<Entry>>,
        /// What it adds to any build, under the ship's own name.
        rule: Option<Gd<Entry>>,
    }
}

impl ShipView {
    pub fn new(content: &Content, key: Key<ShipDef>) -> Self {
        let (ship, about) = (&content.ships[key], Entry::explained("ship", key.id()));
        let kit = ship.armed(&content.ship.starting_kit);
        let entry = |group, text: String| Some(Gd::from_object(Entry::new(group, key.id(), &text)));
        Self {
            id: about.id,
            title: about.title,
            text: about.text,
            look: ship.look.as_str().into(),
            kit: array(kit.iter().map(|kind| Entry::explained("item", kind.id()))),
            manoeuvre: entry("manoeuvre", text::manoeuvre_text(content, key)),
            rule: entry("ship", text::grant_text(content, &ship.grants, 1)),
        }
    }
}
