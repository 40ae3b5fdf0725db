//! The checks of what a player can do in flight.

use super::Game;
use crate::command::{Refusal, need};

impl Game {
    pub(crate) fn check_flying(&self) -> Result<(), Refusal> {
        let player = self.player();
        need(!player.destroyed, Refusal::Destroyed)?;
        need(!player.is_stunned(), Refusal::Disabled)?;
        need(!player.docked, Refusal::Docked)
    }

    pub(crate) fn check_ability(&self, slot: usize) -> Result<(), Refusal> {
        self.check_flying()?;
        let player = self.player();
        let ability =
            player.loadout.abilities.get(slot).copied().flatten().ok_or(Refusal::NoAbility)?;
        need(player.abilities.left(ability.id) <= 0.0, Refusal::CoolingDown)?;
        need(player.vitals.energy.can_pay(ability.energy), Refusal::NoEnergy)
    }

    pub(crate) fn check_manoeuvre(&self) -> Result<(), Refusal> {
        self.check_flying()?;
        need(self.player().manoeuvre_in() <= 0.0, Refusal::CoolingDown)
    }

    /// Accepted if either gun would reload.
    pub(crate) fn check_reload(&self) -> Result<(), Refusal> {
        self.check_flying()?;
        let mut refusal = Refusal::NoMagazine;
        for (gun, spec) in self.player().guns.iter().zip(self.loadout().guns) {
            refusal = match spec.and_then(|spec| spec.magazine) {
                None => refusal,
                Some(_) if gun.is_reloading() => Refusal::Reloading,
                Some(_) if gun.spent == 0 => Refusal::MagazineFull,
                Some(_) => return Ok(()),
            };
        }
        Err(refusal)
    }
}
