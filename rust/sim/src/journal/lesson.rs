//! The lessons of a new game, and when each is worth showing.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::Game;
use crate::content::bounded;
use crate::game::Objective;
use crate::items::{Category, Slot};

/// The numbers of a new game's lessons.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LessonRules {
    /// Seconds of thrust that show that the player can fly.
    #[serde(with = "bounded::Positive")]
    pub thrust_seconds: f32,
    /// The share of energy or shield below which its lesson comes up.
    #[serde(with = "bounded::Share")]
    pub low_share: f32,
    /// The share that it must come back to.
    #[serde(with = "bounded::Share")]
    pub recovered_share: f32,
    /// Seconds on show after which a lesson that the player can do without is dropped.
    #[serde(with = "bounded::Positive")]
    pub patience_seconds: f32,
    /// The category of the item that a new game's first kill drops.
    pub first_drop: Category,
}

/// Of several that are due, the earliest here is shown.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Lesson {
    Energy,
    Shield,
    Ability,
    Fly,
    Shoot,
    Cargo,
    Collect,
    Fit,
    Hunt,
    Dock,
    Trade,
    Jump,
    Talent,
}

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Flight,
    /// The inventory, the shop or the talents.
    Refit,
}

impl Lesson {
    /// The lessons that lead through the first system, and end with it.
    pub const TOUR: [Self; 8] = [
        Self::Fly,
        Self::Shoot,
        Self::Hunt,
        Self::Collect,
        Self::Fit,
        Self::Dock,
        Self::Trade,
        Self::Jump,
    ];

    /// Whether the game cannot go on without it, so that it waits however long it takes.
    pub(super) fn is_essential(self) -> bool {
        matches!(self, Self::Fly | Self::Shoot | Self::Hunt | Self::Dock | Self::Jump)
    }

    /// Whether the player could act on it now.
    pub(super) fn suits(self, game: &Game, venue: Venue) -> bool {
        let state = game.state();
        let (player, system) = (&state.player, &state.system);
        let flying = venue == Venue::Flight && !player.docked;
        let fighting = || system.enemies.iter().any(|enemy| enemy.awake);
        let at_leisure = || venue == Venue::Refit || !fighting();
        match self {
            Self::Energy | Self::Shield | Self::Fly | Self::Shoot | Self::Hunt => flying,
            Self::Ability => flying && game.ready_ability().is_some() && fighting(),
            Self::Cargo => state.inventory.free_cargo().is_none() && at_leisure(),
            Self::Collect => flying && system.loose_items() > 0,
            Self::Fit => game.first_fitting().is_some() && at_leisure(),
            Self::Dock => flying && game.objective() == Objective::Dock,
            Self::Trade => player.docked,
            Self::Jump => flying && game.objective() == Objective::Jump,
            Self::Talent => state.pilot.free_points(game.content()) > 0 && at_leisure(),
        }
    }
}

impl Game {
    /// The first module slot whose ability is off cooldown.
    pub fn ready_ability(&self) -> Option<usize> {
        let timers = &self.state().player.abilities;
        let mut abilities = self.stats().abilities.iter();
        abilities.position(|slot| slot.is_some_and(|ability| timers.left(ability.id) <= 0.0))
    }

    /// The first item of the cargo that has an empty slot to go to, and that slot.
    pub fn first_fitting(&self) -> Option<(Slot, Slot)> {
        let inventory = &self.state().inventory;
        let empty = Slot::fitted().filter(|slot| inventory.get(*slot).is_none());
        Slot::cargo().filter(|slot| inventory.get(*slot).is_some()).find_map(|from| {
            let fits = |to: &Slot| inventory.check_move(self.content(), from, *to).is_ok();
            Some((from, empty.clone().find(fits)?))
        })
    }
}
