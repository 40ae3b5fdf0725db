//! The definitions of items, of the player's bare ship, and of pay.

mod economy;
mod kind;
mod loot;
mod memo;
mod module;
mod ship;

use suns_base::content::{Curve, Table};
use suns_base::{Level, MAX_LEVEL, content_files};
use suns_combat::content::CombatContent;

pub use economy::{Economy, MAX_AMOUNT, add, scaled};
pub use kind::{Category, ItemKind};
pub use loot::{AppraisalRules, LootRules, MAX_ADDONS, Perk, RankLoot};
pub use memo::{Findings, Memo};
pub use module::{AbilityDef, Function, ModuleDef, Passive, Resource};
pub use ship::{BaseStat, ShipRules};

content_files! {
    /// The content files of loot, and those of combat.
    LootContent on combat: CombatContent {
        economy: Economy,
        loot: LootRules,
        modules: Table<ModuleDef>,
        perks: Table<Perk>,
        ship: ShipRules,
    }
    derived {
        scale: Scale,
        memo: Memo,
    }
}

/// How numbers grow with the level. The campaign sets it.
#[derive(Clone, Debug)]
pub struct Scale {
    /// The factor by which pay and the bare ship grow.
    pub growth: Curve,
    pub last_level: Level,
}

impl Default for Scale {
    fn default() -> Self {
        Self { growth: Curve::flat(1.0), last_level: MAX_LEVEL }
    }
}

impl Scale {
    /// The level whose numbers a system uses.
    pub fn effective(&self, level: Level) -> Level {
        level.clamp(1, self.last_level)
    }
}
