//! What the crystal game pays and costs in a campaign.

use suns_base::content::{Audit, bounded};
use suns_base::{Level, authored, message};
use suns_crystal::{Power, Rules};
use suns_loot::content::MAX_ADDONS;

/// The Natives' crystal game, and what it pays and costs in a campaign.
#[authored]
pub struct CrystalRules {
    #[walk(skip)]
    pub play: Rules,
    /// The first system whose Natives tune crystals. It always has a board.
    pub first_level: Level,
    /// The chance that a later planet offers a board.
    #[serde(with = "bounded::Share")]
    pub board_chance: f32,
    /// The crystals that a board pays.
    pub reward: u8,
    /// The most crystals that can be held. Their price grows with the level, so a hoard would be a
    /// way round it.
    pub pouch: u8,
    /// How many crystals a planet sells.
    pub stock: u8,
    /// The price of a crystal, as a multiple of a system's income.
    #[serde(with = "bounded::Positive")]
    pub price: f32,
    /// The crystals that an item's first to fifth addon takes.
    pub addon_costs: [u8; MAX_ADDONS],
    /// The crystals that raising the level of an item with one to five addons takes.
    pub level_costs: [u8; MAX_ADDONS],
    pub power_prices: PowerPrices,
}

/// What each power costs.
#[authored]
pub struct PowerPrices {
    /// In shards.
    pub bomb: u32,
    /// In shards.
    pub rainbow: u32,
    /// In shards.
    pub laser: u32,
    /// In shards.
    pub lightning: u32,
    /// In shards.
    pub freeze: u32,
}

impl PowerPrices {
    pub fn of(&self, power: Power) -> u32 {
        match power {
            Power::Bomb => self.bomb,
            Power::Rainbow => self.rainbow,
            Power::Laser => self.laser,
            Power::Lightning => self.lightning,
            Power::Freeze => self.freeze,
        }
    }
}

impl CrystalRules {
    pub(crate) fn audit(&self, audit: &mut Audit) {
        audit.in_file("crystal.json");
        for (place, cause) in self.play.faults() {
            audit.refuse(format_args!("play.{place}"), cause);
        }
        audit.require(
            self.reward <= self.pouch,
            "reward",
            message!("it would not fit in the pouch"),
        );
    }
}
