//! How the bot weighs gear. Unlike the player's rating, it goes by each weapon's stated `worth`.

use suns_game::Game;
use suns_loot::appraisal::{Fit, firepower, fits, strength};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};
use suns_loot::outfit::Outfit;

/// The slot where `item` would do most, if it would do enough.
pub(crate) fn upgrade(game: &Game, item: &Item) -> Option<Fit> {
    let least = game.content().loot.appraisal.least_gain;
    fits(&game.outfit(), item, liking).first().copied().filter(|fit| fit.gain >= least)
}

fn liking(outfit: &Outfit<'_>) -> f32 {
    let (content, stats) = (outfit.content, outfit.loadout());
    let guns =
        firepower(content, &stats, |gun| gun.damage_a_second() * content.weapons[gun.weapon].worth);
    let twins = matches!(stats.guns, [Some(left), Some(right)] if left.weapon == right.weapon);
    let variety = if twins { content.loot.appraisal.twin_weapons } else { 1.0 };
    let worth = |(_, item): (Slot, &Item)| match item.kind {
        ItemKind::Module(key) => content.modules[key].worth,
        ItemKind::Weapon(_) => 1.0,
    };
    strength(outfit, &stats, guns * variety) * outfit.inventory.fitted().map(worth).product::<f32>()
}
