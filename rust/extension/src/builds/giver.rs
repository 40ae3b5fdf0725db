//! Which part of a build is behind what happens in a fight.

use godot::prelude::*;
use suns_base::content::Id;
use suns_combat::content::{Effect, Grant};
use suns_game::Game;

use crate::convert::view;

view! {
    GiverView {
        id: StringName,
        /// `talent`, `perk` or `ship`.
        kind: StringName,
    }
}

impl GiverView {
    /// The part of the build of that id, or else the first that has a bonus to that stat.
    pub fn find(game: &Game, giver: &str) -> Option<Self> {
        let has_stat = |grant: &Grant| grant.bonuses.keys().any(|stat| stat.id() == giver);
        let (kind, id, _) = parts(game)
            .find(|(_, id, _)| id.as_str() == giver)
            .or_else(|| parts(game).find(|(.., grant)| has_stat(grant)))?;
        Some(Self { id: id.as_str().into(), kind: kind.into() })
    }
}

/// Each giver whose boost is on the player's ship, with its stacks.
pub fn status_stacks(game: &Game) -> impl Iterator<Item = (Id, u8)> {
    game.player().statuses.iter().filter_map(|status| {
        let gives_it = |effect| matches!(effect, Effect::Boost(boost) if boost.name == status.name);
        let mut reactions = game.loadout().powers.reactions.iter();
        reactions.find(|(_, one)| gives_it(one.effect)).map(|(giver, _)| (giver.id, status.stacks))
    })
}

fn parts(game: &Game) -> impl Iterator<Item = (&'static str, Id, &Grant)> {
    let (content, state) = (game.content(), game.state());
    let talents = state.pilot.learnt().map(|(key, _)| &content.talents[key]);
    let perks = state.inventory.perks().map(|(_, key)| &content.perks[key]);
    let ship = &content.ships[state.pilot.ship];
    talents
        .map(|talent| ("talent", talent.id, &talent.grants))
        .chain(perks.map(|perk| ("perk", perk.id, &perk.grants)))
        .chain([("ship", ship.id, &ship.grants)])
}
