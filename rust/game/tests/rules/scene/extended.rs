//! Scenes with entries of their own on top of the shipped content, as a pack would add them.

use std::sync::Arc;

use serde_json::{Value, json};
use suns_base::Faults;
use suns_game::{Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::Item;

use super::{CONTENT, Scene};

/// `tables` has a list of entries under the name of each table that gains some.
pub fn content_plus(tables: &Value) -> Result<Content, Faults> {
    let tables = tables.as_object().unwrap().iter();
    let files: Vec<_> =
        tables.map(|(name, entries)| (format!("{name}.json"), entries.to_string())).collect();
    let stamp =
        serde_json::from_value(json!({ "id": "extra", "name": "Extra", "version": "1" })).unwrap();
    CONTENT.with_pack(stamp, files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())))
}

/// The enemy `bearer`, which stands still and fires `weapon` twice a second.
pub fn carrier_of(weapon: &str, grants: Value) -> Value {
    json!({
        "id": "bearer", "radius": 20, "speed": 100, "acceleration": 400, "turn_degrees": 720, "grants": grants,
        "phases": [{ "steering": { "anchor": 2000 }, "attacks": [
            { "action": { "fire": { "weapon": weapon } }, "within": 2000, "rest": 0.5 }
        ] }]
    })
}

impl Scene {
    /// A veteran's arena.
    pub fn arena_plus(tables: Value) -> Self {
        let content = Arc::new(content_plus(&tables).unwrap_or_else(|faults| panic!("{faults}")));
        Self(Game::from_state(content, Self::arena().veteran().state().clone(), "scene").unwrap())
    }

    pub fn with_gun(self, id: &str) -> Self {
        let kind = ItemKind::Weapon(self.content().weapons.find(id).expect(id));
        self.with(Item::plain(kind, 1))
    }
}
