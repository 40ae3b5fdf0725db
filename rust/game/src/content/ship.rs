//! The ships that a player can choose.

use suns_base::content::{Id, Key};
use suns_base::{authored, definition, message};
use suns_combat::content::{FlightRules, Grant, Manoeuvre, WeaponDef};
use suns_loot::content::ItemKind;

use super::Content;

/// What sets a ship apart from the bare one of `ship.json`. The first is flown when none is chosen.
#[authored]
pub struct ShipDef {
    pub id: Id,
    /// The scene that shows it.
    pub look: Id,
    /// One or two, in place of those of the kits of `ship.json`.
    #[serde(default)]
    pub weapons: Vec<Key<WeaponDef>>,
    /// In place of that of `ship.json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flight: Option<FlightRules>,
    pub manoeuvre: Manoeuvre,
    /// Its rule.
    #[serde(default)]
    pub grants: Grant,
}
definition!(ShipDef, "ship", message!("ship"));

impl ShipDef {
    /// `kit`, with the ship's own weapons if it has any.
    pub fn armed(&self, kit: &[ItemKind]) -> Vec<ItemKind> {
        let stays =
            |kind: &ItemKind| self.weapons.is_empty() || matches!(kind, ItemKind::Module(_));
        let own = self.weapons.iter().copied().map(ItemKind::Weapon);
        own.chain(kit.iter().copied().filter(stays)).collect()
    }
}

impl Content {
    pub fn usual_ship(&self) -> Key<ShipDef> {
        self.ships.keys().next().expect("checked content has a ship")
    }
}
