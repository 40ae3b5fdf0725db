//! `Trials`: staged games for the workbench.

use std::sync::Arc;

use godot::prelude::*;
use suns_design::trial::{self, Duel, Range};
use suns_game::{Content, Game};

use crate::convert;
use crate::simulation::Simulation;

/// Stages a game in a `Simulation`, to try one thing in. Each function replaces the running game
/// with one of the same packs, and returns what is wrong, or an empty string.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct Trials;

#[godot_api]
impl Trials {
    /// A ship with the typical gear of `level` against one enemy, which begins in `phase`, counted
    /// from 1. `ship` is the id of the player's ship. `build` holds the ids of families, talents and
    /// perks, between commas or spaces. Without them, the ship and the build are the usual ones.
    #[func]
    fn duel(
        simulation: Gd<Simulation>,
        enemy: StringName,
        rank: i64,
        level: i64,
        #[opt(default = 1)] phase: i64,
        #[opt(default = "")] ship: GString,
        #[opt(default = "")] build: GString,
    ) -> GString {
        let (enemy, ship, build) = (enemy.to_string(), ship.to_string(), build.to_string());
        let usual = Duel::new(&enemy, convert::rank(rank), convert::level(level));
        let duel = Duel { phase: convert::index(phase), ship: &ship, build: &build, ..usual };
        stage(simulation, |content| trial::duel(content, duel))
    }

    /// A bare ship with an average weapon of `level`, facing dummies that never move or die. The
    /// first enemy is the target. Without `endless_energy`, the ship lives on its recharge.
    #[func]
    fn weapon_range(
        simulation: Gd<Simulation>,
        weapon: StringName,
        level: i64,
        shielded: bool,
        endless_energy: bool,
    ) -> GString {
        let range = Range { level: convert::level(level), shielded, endless_energy };
        stage(simulation, |content| trial::range(&content, &weapon.to_string(), range))
    }

    /// The id of every weapon in the simulation's content, loot or not.
    #[func]
    fn weapons(mut simulation: Gd<Simulation>) -> PackedStringArray {
        let content = simulation.bind_mut().load_content();
        content
            .iter()
            .flat_map(|content| content.weapons.keys())
            .map(|key| key.id().into())
            .collect()
    }
}

fn stage(
    mut simulation: Gd<Simulation>,
    game: impl FnOnce(Arc<Content>) -> Result<Game, String>,
) -> GString {
    let mut simulation = simulation.bind_mut();
    convert::error_text(
        simulation.content_to_start().and_then(game).map(|game| simulation.play(game)),
    )
}
