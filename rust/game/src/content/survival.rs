//! What the game adds to the rules of a Hive: Survival, and the power-ups.

use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{Effect, Reaction};
use suns_loot::content::{ItemKind, Perk, scaled};
use suns_systems::content::Rounds;

use super::{Content, ShipDef};

/// The endless Hive of the main menu.
#[authored]
pub struct SurvivalRules {
    /// The level that it begins at. Each round that is won adds a pilot level, and the level follows.
    pub level: Level,
    /// The standard kit, of average items: one or two weapons and up to five modules.
    pub kit: Vec<KitItem>,
    /// The credits that a run begins with and that each round pays, as a share of a system's income.
    #[serde(default = "usual_pay", with = "bounded::NotNegative")]
    pub pay: f32,
    pub rounds: Rounds,
}

fn usual_pay() -> f32 {
    1.0
}

/// A kit that Survival offers besides its standard one.
#[authored]
pub struct Kit {
    pub id: Id,
    /// Average items. With no weapon among them, the ship has its own.
    pub items: Vec<KitItem>,
}
definition!(Kit, "kit", message!("kit"));

impl Kit {
    /// What texts and tools call the kit of [`SurvivalRules`].
    pub const STANDARD: &str = "standard";
}

impl Content {
    /// The standard one, which is `None`, comes first.
    pub fn survival_kits(&self) -> impl Iterator<Item = Option<Key<Kit>>> {
        [None].into_iter().chain(self.kits.keys().map(Some))
    }

    /// What `ship` begins with, weapons first.
    pub fn kit_items(&self, kit: Option<Key<Kit>>, ship: Key<ShipDef>) -> Vec<KitItem> {
        let mut items = kit.map_or(&self.survival.kit, |key| &self.kits[key].items).clone();
        if !items.iter().any(KitItem::is_weapon) {
            let own = self.ships[ship].armed(&self.ship.starting_kit);
            items.extend(
                own.iter().map(|&kind| KitItem { kind, perk: None }).filter(KitItem::is_weapon),
            );
        }
        items.sort_by_key(|item| !item.is_weapon());
        items
    }

    /// The credits that come with Survival's shop of `level`, before any bonus.
    pub(crate) fn round_pay(&self, level: Level) -> u64 {
        scaled(self.income(level), self.survival.pay)
    }
}

/// An item of Survival's kit.
#[authored]
pub struct KitItem {
    /// A weapon or a module.
    pub kind: ItemKind,
    /// The perk that it carries, if any.
    pub perk: Option<Key<Perk>>,
}

impl KitItem {
    pub fn is_weapon(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_))
    }
}

/// Something that helps at once when the ship touches it.
#[authored]
pub struct PowerUpDef {
    pub id: Id,
    /// Its odds among the power-ups.
    #[serde(with = "bounded::NotNegative")]
    pub weight: f32,
    /// What it does, all at once.
    pub effects: Vec<Effect>,
}
definition!(PowerUpDef, "power_up", message!("power-up"));

impl PowerUpDef {
    /// How long the longest of its effects lasts.
    pub fn seconds(&self) -> f32 {
        self.effects.iter().map(|effect| effect.seconds(Reaction::ROLL)).fold(0.0, f32::max)
    }
}
