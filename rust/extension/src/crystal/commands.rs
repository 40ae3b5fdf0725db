//! The crystal game's commands in a campaign.

use godot::prelude::*;
use suns_game::Command;
use suns_game::command::CrystalCommand;

use super::power_of;
use crate::command::{GameCommand, SlotAddress};

#[godot_api(secondary)]
impl GameCommand {
    /// Sets the planet's board up afresh, for `Simulation.get_crystal_round`.
    #[func]
    fn begin_board() -> Gd<Self> {
        Self::wrap(Command::Crystal(CrystalCommand::Begin))
    }

    /// Pays shards for a power, such as `CrystalRound.BOMB`.
    #[func]
    fn buy_power(kind: i64) -> Gd<Self> {
        Self::wrap(Command::Crystal(CrystalCommand::BuyPower(power_of(kind))))
    }

    /// Pays credits for a crystal.
    #[func]
    fn buy_crystal() -> Gd<Self> {
        Self::wrap(Command::Crystal(CrystalCommand::BuyCrystal))
    }

    /// Pays crystals for one more addon on that item.
    #[func]
    fn add_addon(slot: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::Crystal(CrystalCommand::AddAddon(slot.bind().slot())))
    }

    /// Pays crystals to raise that item to the system's level.
    #[func]
    fn raise_level(slot: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::Crystal(CrystalCommand::RaiseLevel(slot.bind().slot())))
    }
}
