//! The crystal game's place in a campaign. Some planets offer a board, whose win pays crystals;
//! shards buy powers for it; and crystals, won or bought, improve items.

mod rules;

use serde::{Deserialize, Serialize};
use suns_crystal::{Move, Power, Powers, Round};

pub use rules::{CrystalRules, PowerPrices};

use crate::Level;
use crate::items::Slot;

/// All of these need the Natives' planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum CrystalCommand {
    /// Sets this planet's board up afresh.
    Begin,
    Play(Move),
    /// For shards.
    BuyPower(Power),
    /// For credits.
    BuyCrystal,
    AddAddon(Slot),
    /// To the level of the system.
    RaiseLevel(Slot),
}

/// What the player has of the crystal game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    pub crystals: u8,
    pub powers: Powers,
    /// The last system whose board has paid. No way leads back to an earlier planet.
    pub paid_at: Level,
    /// The last system where crystals were bought, and how many.
    pub bought: (Level, u8),
    /// The board in play. Undocking ends it.
    pub round: Option<Box<Round>>,
}

impl Tuning {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}
