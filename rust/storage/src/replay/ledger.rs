//! Double-entry book-keeping for items. It follows each serial through a game, and objects when one
//! is in two places, or comes or goes without a command that explains it. It states what must hold
//! apart from the rules that move items, so that it can catch them out.

use std::collections::{BTreeMap, BTreeSet};

use suns_base::Level;
use suns_game::command::{HiveChoice, Route};
use suns_game::state::State;
use suns_game::{Command, Game};
use suns_loot::items::Slot;

use super::{Playback, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Aboard(Slot),
    Space,
    /// In the prize that is so far down the queue.
    Prize(usize),
    Stock,
    Sold,
}

pub struct Ledger {
    places: BTreeMap<u64, Place>,
    /// What has gone must never come back.
    gone: BTreeSet<u64>,
    level: Level,
}

impl Ledger {
    /// Plays all that is left of a replay. The error names the first item that is not accounted for.
    pub fn audit(playback: &mut Playback, game: &mut Game) -> Result<Verdict, String> {
        let (mut ledger, mut books) = (Self::open(game)?, Ok(()));
        let verdict = playback.finish_watched(game, &mut |game, cause| {
            if books.is_ok() {
                books = ledger.note(game, cause);
            }
        });
        books.map(|()| verdict)
    }

    pub fn open(game: &Game) -> Result<Self, String> {
        Ok(Self { places: places(game.state())?, gone: BTreeSet::new(), level: game.level() })
    }

    /// Accounts for what an accepted command has done, or with `None` a tick.
    pub fn note(&mut self, game: &Game, cause: Option<Command>) -> Result<(), String> {
        if game.mode().is_endless() && matches!(cause, Some(Command::Retry)) {
            // A new run, whose serials begin again.
            return Self::open(game).map(|ledger| *self = ledger);
        }
        let now = places(game.state())?;
        let arrivals = now.keys().filter(|serial| !self.places.contains_key(serial));
        let mut prizes_taken = 0;
        for &serial in self.places.keys().chain(arrivals) {
            let (from, to) = (self.places.get(&serial).copied(), now.get(&serial).copied());
            let is_filtered = game.state().junk_filter.is_some()
                && matches!((cause, from, to), (None, Some(Place::Space), None));
            let explained = may_go(serial, from, to, cause)
                || self.is_told(game, serial, from, to)
                || is_carried(game, from, to, cause)
                || is_filtered;
            if self.gone.contains(&serial) || !explained {
                let cause = cause.map_or("a tick".to_owned(), |command| format!("{command:?}"));
                return Err(format!("item {serial} went from {from:?} to {to:?} by {cause}"));
            }
            if to.is_none() {
                self.gone.insert(serial);
            } else if from == Some(Place::Prize(0)) {
                prizes_taken += 1;
            }
        }
        if matches!(cause, Some(Command::Choose(_))) && prizes_taken != 1 {
            return Err(format!("a choice kept {prizes_taken} items of its prize"));
        }
        (self.places, self.level) = (now, game.level());
        Ok(())
    }

    /// After any tick or command, a story may make one of its gifts, or move the ship as a jump does,
    /// an expedition's event may pay, and a round of Survival may bring the next level's shop.
    fn is_told(&self, game: &Game, serial: u64, from: Option<Place>, to: Option<Place>) -> bool {
        if let (None, Some(Place::Aboard(slot @ Slot::Cargo(_)))) = (from, to) {
            return game.item(slot).is_ok_and(|item| game.content().is_gift(item.kind));
        }
        if let (None, Some(Place::Space | Place::Prize(_))) = (from, to) {
            return game.expedition().is_some_and(|run| run.kind(game.content()).event);
        }
        let may_move = game.mode().is_endless() || game.stories().next().is_some();
        let moved = may_move && game.level() != self.level;
        moved && may_go(serial, from, to, Some(Command::Jump(Route::STEP)))
    }
}

/// An expedition's jump brings the loot that is in space along.
fn is_carried(game: &Game, from: Option<Place>, to: Option<Place>, cause: Option<Command>) -> bool {
    let comes_aboard = matches!((from, to), (Some(Place::Space), Some(Place::Aboard(_))));
    comes_aboard && matches!(cause, Some(Command::Jump(_))) && game.state().expedition.is_some()
}

fn may_go(serial: u64, from: Option<Place>, to: Option<Place>, cause: Option<Command>) -> bool {
    use Command::{Buy, Choose, Hive, Jump, Move, Restock, Retreat, Scrap, Sell, SellJunk, Sort};
    use Place::{Aboard, Prize, Sold, Space, Stock};
    match (cause, from, to) {
        _ if from == to => true,
        (None, None, Some(Space | Prize(_))) | (None, Some(Space), Some(Aboard(_))) => true,
        (Some(Move { .. } | Sort | Buy { .. }), Some(Aboard(_)), Some(Aboard(_))) => true,
        (Some(Buy { serial: wanted, .. }), Some(Stock | Sold), Some(Aboard(_))) => serial == wanted,
        (Some(Scrap(slot)), Some(Aboard(place)), None)
        | (Some(Sell(slot)), Some(Aboard(place)), Some(Sold) | None) => place == slot,
        // The Natives keep only so many items for buying back.
        (Some(SellJunk), Some(Aboard(Slot::Cargo(_))), Some(Sold) | None)
        | (Some(Sell(_) | SellJunk), Some(Sold), None) => true,
        (Some(Choose(_)), Some(Prize(0)), Some(Aboard(_) | Space) | None) => true,
        (Some(Choose(_)), Some(Prize(before)), Some(Prize(after))) => before == after + 1,
        (Some(Hive(HiveChoice::Bank)), None, Some(Space)) => true,
        (Some(Jump(_)), Some(Space), None) | (Some(Jump(_)), None, Some(Stock)) => true,
        (Some(Restock), Some(Stock), None) | (Some(Restock), None, Some(Stock)) => true,
        (Some(Jump(_) | Retreat), Some(Stock | Sold), None) => true,
        _ => false,
    }
}

fn places(state: &State) -> Result<BTreeMap<u64, Place>, String> {
    let mut all: Vec<_> =
        state.inventory.items().map(|(slot, item)| (item, Place::Aboard(slot))).collect();
    for (index, prize) in state.progress.prizes.iter().enumerate() {
        all.extend(prize.iter().map(|item| (item, Place::Prize(index))));
    }
    for system in [&state.system].into_iter().chain(state.refuge.as_deref()) {
        let loose = system.pickups.iter().filter_map(|pickup| pickup.loot.item());
        all.extend(loose.map(|item| (item, Place::Space)));
        all.extend(system.shop.stock.iter().flatten().map(|item| (item, Place::Stock)));
        all.extend(system.shop.sold.iter().map(|sold| (&sold.item, Place::Sold)));
    }
    let mut places = BTreeMap::new();
    for (item, place) in all {
        if let Some(other) = places.insert(item.serial, place) {
            return Err(format!("item {} is both at {other:?} and at {place:?}", item.serial));
        }
    }
    Ok(places)
}
