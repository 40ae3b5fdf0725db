//! The kinds of game, and what the screens do differently in each.

use godot::prelude::*;
use suns_game::Game;
use suns_game::state::Mode;

use super::Simulation;
use crate::convert::view;

view! {
    /// What a mode has. Scripts ask for these, so that a new mode changes few of them.
    ModeFeatures {
        /// It is saved in slots. If not, `SurvivalStore` keeps its one unfinished run.
        has_save_slots: bool,
        /// Losing the ship ends the run, which enters the records.
        ends_at_death: bool,
        /// The ship flies from system to system. If not, the whole game is one Hive.
        has_travel: bool,
        /// The pilot earns credits and EXP.
        has_pilot: bool,
        /// After each round of a Hive, the player banks a stake or risks it.
        has_stake: bool,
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

    /// `CAMPAIGN` or `SURVIVAL`.
    #[func]
    fn get_mode(&self) -> i64 {
        match self.read(Game::mode) {
            Mode::Campaign => Self::CAMPAIGN,
            Mode::Survival => Self::SURVIVAL,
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
        let is_campaign = self.get_mode() == Self::CAMPAIGN;
        Gd::from_object(ModeFeatures {
            has_save_slots: is_campaign,
            ends_at_death: !is_campaign,
            has_travel: is_campaign,
            has_pilot: is_campaign,
            has_stake: is_campaign,
        })
    }
}
