//! A magazine: so many shots, and then a reload, by itself when empty or sooner at the player's word.

use serde::{Deserialize, Serialize};

use super::{Gun, GunSpec};
use crate::TICK;
use crate::content::bounded;
use crate::game::{Event, Game, Refusal, World};

/// Shots that must be reloaded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Magazine {
    /// The shots that it holds.
    pub rounds: std::num::NonZeroU8,
    /// Seconds to fill it, however many rounds are left. No bonus shortens this.
    #[serde(with = "bounded::Positive")]
    pub reload: f32,
}

impl Magazine {
    /// Shots a second over a whole magazine and its reload, for a gun that fires at `rate`.
    pub fn sustained(self, rate: f32) -> f32 {
        let rounds = f32::from(self.rounds.get());
        rounds / ((rounds - 1.0) / rate + self.reload.max(1.0 / rate))
    }
}

impl Gun {
    /// `None` for a gun that has no magazine.
    pub fn rounds_left(&self, spec: &GunSpec) -> Option<u8> {
        Some(spec.magazine?.rounds.get().saturating_sub(self.spent))
    }

    pub fn is_reloading(&self) -> bool {
        self.reload_in > 0.0
    }

    pub(super) fn spend_round(&mut self, magazine: Magazine) {
        self.spent = self.spent.saturating_add(1);
        if self.spent >= magazine.rounds.get() {
            self.reload_in = magazine.reload;
        }
    }

    /// A newly fitted gun is loaded first, so that swapping is never quicker than reloading.
    pub(crate) fn unload(&mut self, magazine: Magazine) {
        (self.spent, self.reload_in) = (magazine.rounds.get(), magazine.reload);
    }

    pub(super) fn run_reload(&mut self) {
        if self.is_reloading() {
            self.reload_in -= TICK;
            // To the nearest tick, whichever way the sum has been rounded.
            if self.reload_in < TICK / 2.0 {
                (self.spent, self.reload_in) = (0, 0.0);
            }
        }
    }

    fn check_reload(&self, spec: Option<GunSpec>) -> Result<Magazine, Refusal> {
        let magazine = spec.and_then(|spec| spec.magazine).ok_or(Refusal::NoMagazine)?;
        match (self.is_reloading(), self.spent) {
            (true, _) => Err(Refusal::Reloading),
            (false, 0) => Err(Refusal::MagazineFull),
            (false, _) => Ok(magazine),
        }
    }
}

impl Game {
    /// Accepted if either gun would reload.
    pub(crate) fn check_reload(&self) -> Result<(), Refusal> {
        self.check_flying()?;
        let mut refusal = Refusal::NoMagazine;
        for (gun, spec) in self.state().player.guns.iter().zip(self.stats().guns) {
            match gun.check_reload(spec) {
                Ok(_) => return Ok(()),
                Err(Refusal::NoMagazine) => {}
                Err(reason) => refusal = reason,
            }
        }
        Err(refusal)
    }
}

impl World<'_> {
    pub(crate) fn reload(&mut self) {
        for (slot, (gun, spec)) in self.player.guns.iter_mut().zip(self.stats.guns).enumerate() {
            if let Ok(magazine) = gun.check_reload(spec) {
                gun.reload_in = magazine.reload;
                self.events.push(Event::ReloadBegan { slot });
            }
        }
    }
}
