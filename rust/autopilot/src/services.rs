//! When the bot pays the Natives to move a perk, to reroll an addon or to restock.

use suns_combat::content::Stat;
use suns_game::{Command, Game};
use suns_loot::appraisal::{gain, gain_on_paper, glance};
use suns_loot::content::scaled;
use suns_loot::items::{Addon, Slot};
use suns_loot::outfit::Outfit;

use crate::taste::with_core;

/// An exchange whose numbers alone cost more of the rating than this is not tried.
const HOPELESS: f32 = -0.02;

/// The best exchange of perks between the cargo and the ship, with its gain. It may bring a new perk
/// aboard, or hand an old one on to the item that is to be fitted next.
pub(crate) fn perk_move(game: &Game, budget: u64) -> Option<(Command, f32)> {
    with_core(game, |outfit| best_exchange(game, outfit, budget))
}

fn best_exchange(game: &Game, outfit: &Outfit<'_>, budget: u64) -> Option<(Command, f32)> {
    let cargo =
        Slot::cargo().filter(|from| game.perk_move_cost() <= budget && game.item(*from).is_ok());
    // Either item of an exchange may end up fitted. Each is drilled only where it looks best.
    let moves = cargo.flat_map(|from| [(from, 0), (from, 1)]).filter_map(|(from, which)| {
        let glances = Slot::fitted().filter_map(|to| {
            let item = game.with_perks_moved(from, to).ok()?.into_iter().nth(which)?;
            let is_hopeful = item.perk.is_some() && gain_on_paper(outfit, &item, to)? > HOPELESS;
            Some((to, glance(outfit, is_hopeful.then_some(&item)?, to)?, item))
        });
        let (to, _, item) = glances.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some((Command::MovePerk { from, to }, gain(outfit, &item, to)?))
    });
    moves.max_by(|one, other| one.1.total_cmp(&other.1))
}

/// New goods pay only if any of them could then be bought.
pub(crate) fn restock_pays(game: &Game, budget: u64) -> bool {
    let dearest = game.content().economy.price_factors.into_iter().fold(0.0, f32::max);
    game.restock_cost().saturating_add(scaled(game.price_unit(), dearest)) <= budget
}

/// The cheapest reroll of a fitted addon that does nothing in a fight, if it costs a small part of
/// the `budget`.
pub(crate) fn reroll(game: &Game, budget: u64) -> Option<(Slot, usize)> {
    let idle = |addon: &Addon| matches!(addon.stat, Stat::ExpPct | Stat::CreditsPct);
    let rerolls = game.state().inventory.fitted().filter_map(|(slot, item)| {
        Some((game.reroll_cost(slot).ok()?, slot, item.addons.iter().position(idle)?))
    });
    let (cost, slot, addon) = rerolls.min_by_key(|(cost, ..)| *cost)?;
    (cost <= budget / 4).then_some((slot, addon))
}

/// Whether the addon that waits on the item in the fitted `slot` is better than the old one.
pub(crate) fn likes_reroll(game: &Game, slot: Slot) -> bool {
    game.item(slot).cloned().is_ok_and(|mut item| {
        item.settle_addon(true);
        with_core(game, |outfit| gain(outfit, &item, slot)).is_some_and(|gain| gain > 0.0)
    })
}
