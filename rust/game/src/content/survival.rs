//! What the game adds to the rules of a Hive: Survival, and the power-ups.

use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{Effect, Reaction};
use suns_loot::content::{ItemKind, Perk};
use suns_systems::content::Rounds;

/// The endless Hive of the main menu.
#[authored]
pub struct SurvivalRules {
    /// The level that it begins at. Each round that is won adds one.
    pub level: Level,
    /// The standard kit, of average items: one or two weapons and up to five modules.
    pub kit: Vec<KitItem>,
    pub rounds: Rounds,
}

/// A kit that Survival offers besides its standard one.
#[authored]
pub struct Kit {
    pub id: Id,
    /// Average items. With no weapon among them, the ship has its own.
    pub items: Vec<KitItem>,
}
definition!(Kit, "kit", message!("kit"));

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
