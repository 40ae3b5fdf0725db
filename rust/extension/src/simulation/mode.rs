//! The kinds of game, and what the screens do differently in each.

use godot::prelude::*;
use suns_game::Game;
use suns_game::state::Mode;

use super::Simulation;
use crate::convert::view;

view! {
    /// What a mode has. Scripts ask for these, so that a new mode changes few of them.
    ModeFeatures {
        /// It is saved in slots. If not, a store of its own keeps its one unfinished run.
        has_save_slots: bool,
        /// Losing the ship ends the run, which enters the records.
        ends_at_death: bool,
        /// The ship flies from system to system. If not, the whole game is one Hive.
        has_travel: bool,
        /// The pilot earns credits and EXP.
        has_pilot: bool,
        /// After each round of a Hive, the player banks a stake or risks it.
        has_stake: bool,
        /// The ship goes from stop to stop of a chart, and flies to no wormhole.
        has_chart: bool,
        /// Damage to the hull lasts, and the Natives sell repairs.
        has_repairs: bool,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The mode of a game that `start` begins.
    #[constant]
    const CAMPAIGN: i64 = 0;
    /// The mode of a game that `start_survival` begins.
    #[constant]
    const SURVIVAL: i64 = 1;

    /// The mode of a game that `start_expedition` begins.
    #[constant]
    const EXPEDITION: i64 = 2;

    /// `CAMPAIGN`, `SURVIVAL` or `EXPEDITION`.
    #[func]
    fn get_mode(&self) -> i64 {
        match self.read(Game::mode) {
            Mode::Campaign => Self::CAMPAIGN,
            Mode::Survival => Self::SURVIVAL,
            Mode::Expedition => Self::EXPEDITION,
        }
    }

    /// Whether `get_mode` is `SURVIVAL`.
    #[func]
    pub fn is_survival(&self) -> bool {
        self.get_mode() == Self::SURVIVAL
    }

    /// What the game's mode has.
    #[func]
    fn get_mode_features(&self) -> Gd<ModeFeatures> {
        let mode = self.read(Game::mode);
        let is_campaign = mode == Mode::Campaign;
        Gd::from_object(ModeFeatures {
            has_save_slots: is_campaign,
            ends_at_death: !is_campaign,
            has_travel: !mode.is_endless(),
            has_pilot: true,
            has_stake: !mode.is_endless(),
            has_chart: mode == Mode::Expedition,
            has_repairs: mode.keeps_damage(),
        })
    }
}
