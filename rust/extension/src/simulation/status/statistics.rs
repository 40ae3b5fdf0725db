//! The statistics of a run that `GameStatus` does not hold.

use godot::prelude::*;
use suns_combat::content::Rank;

use crate::convert::view;
use crate::simulation::Simulation;

view! {
    RunStatistics {
        furthest_level: i64,
        /// By `Ship.NORMAL`, `Ship.ELITE` and `Ship.BOSS`.
        kills_by_rank: PackedInt64Array,
        /// By `ItemView.rarity`.
        items_by_rarity: PackedInt64Array,
        damage_dealt: f64,
        damage_taken: f64,
        hardest_hit: f32,
        abilities_used: i64,
        credits_earned: f64,
        /// In pixels.
        distance: f64,
        /// The most systems cleared without a death between them.
        best_streak: i64,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Null while there is no game.
    #[func]
    fn get_statistics(&self) -> Option<Gd<RunStatistics>> {
        let game = self.game()?;
        let tally = &game.tracker().statistics;
        Some(Gd::from_object(RunStatistics {
            furthest_level: game.state().progress.furthest.into(),
            kills_by_rank: Rank::ALL.iter().map(|rank| i64::from(*tally.kills.of(*rank))).collect(),
            items_by_rarity: tally.items.into_iter().map(i64::from).collect(),
            damage_dealt: tally.damage_dealt,
            damage_taken: tally.damage_taken,
            hardest_hit: tally.hardest_hit,
            abilities_used: tally.abilities_used.into(),
            credits_earned: tally.credits_earned as f64,
            distance: tally.distance,
            best_streak: tally.best_streak.into(),
        }))
    }
}
