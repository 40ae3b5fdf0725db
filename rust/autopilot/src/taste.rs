//! Which items the bot wants. It goes by the player's rating, and spares itself the hopeless drills.

use suns_game::Game;
use suns_loot::appraisal::{Fit, fits_among, gain_on_paper};
use suns_loot::content::Category;
use suns_loot::items::{Item, Slot};
use suns_loot::outfit::Outfit;

// The most of the rating that new workings are likely to make up for.
const NEW_KIND: f32 = 0.1;
const NEW_PERK: f32 = 0.2;

/// Gear is weighed for so many of the first picks. They set a build's course, and they stay the same
/// from system to system, so their drills are remembered.
const CORE_PICKS: usize = 30;

/// Lets `weigh` rate the ship with the core of its build, in no particular system.
pub(crate) fn with_core<T>(game: &Game, weigh: impl FnOnce(&Outfit<'_>) -> T) -> T {
    let mut pilot = game.state().pilot.clone();
    pilot.talents.truncate(CORE_PICKS);
    weigh(&pilot.outfit(game.content(), &game.state().inventory, game.level(), &[]))
}

/// The slot where `item` would do most, if it would do enough.
pub(crate) fn upgrade(game: &Game, item: &Item) -> Option<Fit> {
    with_core(game, |outfit| best_fit(outfit, item))
}

fn best_fit(outfit: &Outfit<'_>, item: &Item) -> Option<Fit> {
    let least = outfit.content.loot.appraisal.least_gain;
    let has_workings =
        matches!(item.kind.category(outfit.content), Category::Weapon | Category::Extension);
    let has_new_perk =
        item.perk.is_some() && outfit.inventory.perks().all(|(_, own)| Some(own) != item.perk);
    let may_gain = |slot: &Slot| {
        let is_new =
            has_workings && outfit.inventory.get(*slot).is_none_or(|own| own.kind != item.kind);
        let needed = least - f32::from(is_new) * NEW_KIND - f32::from(has_new_perk) * NEW_PERK;
        gain_on_paper(outfit, item, *slot).is_some_and(|gain| gain >= needed)
    };
    let slots: Vec<Slot> = Slot::fitted().filter(may_gain).collect();
    fits_among(outfit, item, &slots).first().copied().filter(|fit| fit.gain >= least)
}
