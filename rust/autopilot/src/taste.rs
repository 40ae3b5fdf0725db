//! Which items the bot wants. It goes by the player's rating, and spares itself the hopeless drills.

use suns_game::Game;
use suns_loot::appraisal::{Fit, fits, gain_on_paper};
use suns_loot::content::Category;
use suns_loot::items::{Item, Slot};

/// The most of the rating that a new weapon's or Extension's workings are likely to make up for.
const NOVELTY: f32 = 0.1;

/// The slot where `item` would do most, if it would do enough.
pub(crate) fn upgrade(game: &Game, item: &Item) -> Option<Fit> {
    let (outfit, least) = (game.outfit(), game.content().loot.appraisal.least_gain);
    let has_workings =
        matches!(item.kind.category(outfit.content), Category::Weapon | Category::Extension);
    let may_gain = |slot| {
        let is_new = has_workings && game.item(slot).ok().is_none_or(|own| own.kind != item.kind);
        let needed = if is_new { -NOVELTY } else { least };
        gain_on_paper(&outfit, item, slot).is_some_and(|gain| gain >= needed)
    };
    if item.perk.is_none() && !Slot::fitted().any(may_gain) {
        return None;
    }
    fits(&outfit, item).first().copied().filter(|fit| fit.gain >= least)
}
