//! The statistics of a run that `GameStatus` does not hold.

use godot::prelude::*;
use suns_combat::content::Rank;

use crate::convert::{array, view};
use crate::simulation::Simulation;
use crate::text;
use suns_combat::fight::{DamageSource, Tally};
use suns_game::Content;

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

view! {
    /// One source's part in all the damage that was dealt, or in all that was taken.
    DamageShare {
        /// `weapon`, `kind` (of hit), `enemy`, `hazard` or `creature`.
        kind: StringName,
        id: StringName,
        title: GString,
        share: f32,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The largest comes first. An early fight counts as much as a late one.
    #[func]
    fn get_damage_dealt(&self) -> Array<Gd<DamageShare>> {
        self.read(|game| shares(game.content(), &game.tracker().statistics.dealt_by))
    }

    /// As `get_damage_dealt`.
    #[func]
    fn get_damage_taken(&self) -> Array<Gd<DamageShare>> {
        self.read(|game| shares(game.content(), &game.tracker().statistics.taken_from))
    }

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

/// Sources that have one name are shown as one.
fn shares(content: &Content, tallies: &[Tally]) -> Array<Gd<DamageShare>> {
    let (words, total) = (text::words(), tallies.iter().map(|tally| tally.amount).sum::<f64>());
    let mut shares = Vec::<DamageShare>::new();
    for Tally { source, amount } in tallies.iter().filter(|_| total > 0.0) {
        let (title, share) =
            (GString::from(&words.damage_name(content, *source)), (amount / total) as f32);
        let (kind, id) = match source {
            DamageSource::Weapon(id) => ("weapon", id.as_str()),
            DamageSource::Kind(kind) => ("kind", kind.into()),
            DamageSource::Enemy(id) => ("enemy", id.as_str()),
            DamageSource::Hazard(id) => ("hazard", id.as_str()),
            DamageSource::Creature(id) => ("creature", id.as_str()),
        };
        match shares.iter_mut().find(|known| known.title == title) {
            Some(known) => known.share += share,
            None => shares.push(DamageShare { kind: kind.into(), id: id.into(), title, share }),
        }
    }
    shares.sort_by(|one, other| other.share.total_cmp(&one.share));
    array(shares)
}
