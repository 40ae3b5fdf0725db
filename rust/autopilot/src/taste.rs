//! Which items the bot wants. It goes by the player's rating, and spares itself the hopeless drills.

use suns_game::Game;
use suns_loot::appraisal::{Fit, fits_among, gain_on_paper};
use suns_loot::content::Category;
use suns_loot::items::{Item, Slot};

// The most of the rating that new workings are likely to make up for.
const NEW_KIND: f32 = 0.1;
const NEW_PERK: f32 = 0.2;

/// The slot where `item` would do most, if it would do enough.
pub(crate) fn upgrade(game: &Game, item: &Item) -> Option<Fit> {
    let (outfit, least) = (game.outfit(), game.content().loot.appraisal.least_gain);
    let has_workings =
        matches!(item.kind.category(outfit.content), Category::Weapon | Category::Extension);
    let has_new_perk =
        item.perk.is_some() && outfit.inventory.perks().all(|(_, own)| Some(own) != item.perk);
    let may_gain = |slot: &Slot| {
        let is_new = has_workings && game.item(*slot).ok().is_none_or(|own| own.kind != item.kind);
        let needed = least - f32::from(is_new) * NEW_KIND - f32::from(has_new_perk) * NEW_PERK;
        gain_on_paper(&outfit, item, *slot).is_some_and(|gain| gain >= needed)
    };
    let slots: Vec<Slot> = Slot::fitted().filter(may_gain).collect();
    fits_among(&outfit, item, &slots).first().copied().filter(|fit| fit.gain >= least)
}
