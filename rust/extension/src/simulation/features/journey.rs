//! `Simulation.journey`.

use godot::prelude::*;

use super::GameLink;
use crate::convert::view;

view! {
    ConvoyView {
        destination: i64,
        price: i64,
        /// Paid for the systems that it skips.
        exp: i64,
    }
}

/// The player's way through each system, and on to the next.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameJourney {
    pub(super) game: GameLink,
    base: Base<RefCounted>,
}

#[godot_api]
impl GameJourney {
    /// The last enemy of the system has fallen.
    #[signal]
    pub fn system_cleared();
    /// The campaign's last system has been cleared for the first time.
    #[signal]
    pub fn campaign_finished();
    /// The player's ship has docked with the Natives.
    #[signal]
    pub fn docked();
    /// The player's ship has left the Natives' station.
    #[signal]
    pub fn undocked();
    /// The system's wormhole has opened.
    #[signal]
    pub fn wormhole_opened();
    /// The pilot has reached a new level.
    #[signal]
    pub fn level_gained(pilot_level: i64);
    /// A find has given up what it held.
    #[signal]
    pub fn find_opened(at: Vector2);
    /// A story has built an arena, and the system's rocks have changed.
    #[signal]
    pub fn arena_laid();
    /// The system's goal has begun to run.
    #[signal]
    pub fn goal_began();
    /// The system's goal has been won, or has failed.
    #[signal]
    pub fn goal_ended(won: bool);
    /// Reinforcements have come into the system.
    #[signal]
    pub fn wave_arrived(at: Vector2);
    /// The system's last boss has died, and the other enemies are shaken.
    #[signal]
    pub fn routed();
    /// The clear has brought a goal's bonus or a route's reward.
    #[signal]
    pub fn reward_paid();

    /// The convoy on sale in this system, or null.
    #[func]
    fn get_convoy(&self) -> Option<Gd<ConvoyView>> {
        let convoy = self.game.read(|game| game.convoy())?;
        let (destination, price, exp) =
            (convoy.destination.into(), convoy.price as i64, convoy.exp as i64);
        Some(Gd::from_object(ConvoyView { destination, price, exp }))
    }
}
