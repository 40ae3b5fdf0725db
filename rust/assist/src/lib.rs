//! Aids to aiming and firing. They only read the game, and turn what the player's [`Hands`] do into
//! the `Controls` that are sent as a command. So no rule knows of them, and a replay needs none.
//!
//! Each module uses only those before it in this order: `arms`, `cover`, `hands`, `foe`, `aim`,
//! `line`, `triggers`. The autopilot shares the first two.

mod aim;
pub mod arms;
pub mod cover;
mod foe;
mod hands;
mod line;
mod triggers;

use glam::Vec2;
use suns_combat::ship::{Controls, ShipId};
use suns_combat::space::Body;
use suns_game::Game;
use suns_storage::settings::{FireMode, Settings};

use crate::aim::Aim;
use crate::line::Line;
use crate::triggers::Triggers;

pub use hands::{Hands, Pointer};

/// The aids that the player has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aids {
    pub fire_mode: FireMode,
    pub auto_aim: bool,
    pub cursor_flight: bool,
    /// From 0 to 1.
    pub aim_assist: f32,
}

impl Aids {
    pub fn of(settings: &Settings) -> Self {
        let Settings { fire_mode, auto_aim, cursor_flight, aim_assist, .. } = *settings;
        Self { fire_mode, auto_aim, cursor_flight, aim_assist: aim_assist as f32 }
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

/// What the aids remember from tick to tick. Ids are used anew in each system, so make one for each.
#[derive(Default)]
pub struct Assist {
    aim: Aim,
    triggers: Triggers,
}

impl Assist {
    /// The controls for the next tick. Call it once before each.
    pub fn shape(&mut self, game: &Game, aids: Aids, hands: &Hands) -> Controls {
        let cursor_flies = aids.cursor_flight && hands.pointer == Pointer::Cursor;
        let thrust = if cursor_flies && hands.thrust == Vec2::ZERO {
            thrust_towards(game, hands.aim)
        } else {
            hands.thrust
        };
        let hands = Hands { thrust, is_aiming: hands.is_aiming && !cursor_flies, ..*hands };
        let aim = self.aim.shape(game, &hands, aids.auto_aim || cursor_flies, aids.aim_assist);
        let line = Line::new(game, aim, !self.aims_itself());
        Controls { thrust, aim, fire: self.triggers.shape(game, aids.fire_mode, &hands, line) }
    }

    /// Whether auto-aim, and not the hand, has the aim.
    pub fn aims_itself(&self) -> bool {
        self.aim.is_automatic
    }

    /// What auto-aim is following, and where that is now.
    pub fn target(&self, game: &Game) -> Option<(ShipId, Body)> {
        let (id, fight) = (self.aim.target?, &game.state().system.fight);
        let ship = fight.ships.get(id).map(|ship| ship.body);
        let body = ship.or_else(|| Some(fight.creature(id)?.body))?;
        self.aims_itself().then_some((id, body))
    }
}

fn thrust_towards(game: &Game, cursor: Vec2) -> Vec2 {
    let rules = &game.content().assists.cursor_flight;
    let share = (cursor.length() - rules.rests_within) / rules.full_thrust_after;
    cursor.normalize_or_zero() * share.clamp(0.0, 1.0)
}
