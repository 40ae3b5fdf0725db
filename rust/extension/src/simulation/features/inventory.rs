//! `Simulation.inventory`.

use godot::prelude::*;
use suns_loot::appraisal::is_precious;
use suns_loot::outfit::Outfit;

use super::{GameLink, Simulation};
use crate::command::{GameCommand, SlotAddress};
use crate::convert::array;
use crate::items::{ItemView, StatAccount, StatLine, stat_sheet};
use crate::simulation::refit::{drag_command, item_view};

/// The items that come on board, and what they make of the ship.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameInventory {
    pub(super) game: GameLink,
    base: Base<RefCounted>,
}

#[godot_api]
impl GameInventory {
    /// Items, talents or the shop's goods have changed.
    #[signal]
    pub fn refitted();
    /// An item has appeared in space.
    #[signal]
    pub fn item_dropped(at: Vector2, rarity: i64);
    /// The ship has taken an item aboard. `title` is translated, and a Legendary item's is its own name.
    #[signal]
    pub fn item_collected(kind: StringName, title: GString, rarity: i64);
    /// The junk filter has scrapped an item for `credits`, as the ship picked it up.
    #[signal]
    pub fn item_scrapped(kind: StringName, title: GString, rarity: i64, credits: i64);
    /// The ship has picked up loot: credits, EXP, a repair or an item.
    #[signal]
    pub fn collected(at: Vector2);

    /// The command that a drag from `from` to `to` stands for: a move, a purchase, a sale or a
    /// scrapping.
    #[func]
    fn drag_command(&self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> Gd<GameCommand> {
        let simulation = self.game.simulation();
        drag_command(simulation.as_deref().and_then(Simulation::game), *from.bind(), *to.bind())
    }

    /// Whether the item at `address` is fitted, an upgrade, or Epic or better.
    #[func]
    fn is_precious(&self, address: Gd<SlotAddress>) -> bool {
        self.game.read(|game| is_precious(&game.outfit(), address.bind().slot()))
    }

    /// The highest rarity of the junk that is scrapped as it is picked up; negative if none is.
    #[func]
    fn get_junk_filter(&self) -> i64 {
        self.game.read(|game| game.state().junk_filter).map_or(-1, |rarest| rarest as i64)
    }

    /// The oldest choice that a boss has offered; empty if none waits.
    #[func]
    fn get_prize(&self) -> Array<Gd<ItemView>> {
        self.game.read(|game| {
            let prize = game.state().progress.prizes.first().into_iter().flatten();
            array(prize.map(|item| item_view(game, item)))
        })
    }

    /// The ship's stats, a line each.
    #[func]
    fn get_stat_sheet(&self) -> Array<Gd<StatLine>> {
        self.game.read(|game| array(stat_sheet(game.outfit())))
    }

    /// What the line of the stat sheet with that id means, and where its number comes from. Null for
    /// an unknown id.
    #[func]
    fn get_stat_account(&self, id: StringName) -> Option<Gd<StatAccount>> {
        self.game.read(|game| StatAccount::of(game, &id.to_string()).map(Gd::from_object))
    }

    /// The stat sheet as it would be after `command`, with each change marked.
    #[func]
    fn get_stat_sheet_after(&self, command: Gd<GameCommand>) -> Array<Gd<StatLine>> {
        self.game.read(|game| {
            let mut trial = game.clone();
            // A refused command changes nothing, and the sheet then shows just that.
            trial.apply(command.bind().command).ok();
            compared_sheet(trial.outfit(), game.outfit())
        })
    }

    /// The stat sheet as it would be with `item` in the fitted slot `address`, whether or not the
    /// player could afford it.
    #[func]
    fn get_stat_sheet_with(
        &self,
        item: Gd<ItemView>,
        address: Gd<SlotAddress>,
    ) -> Array<Gd<StatLine>> {
        self.game.read(|game| {
            let now = game.outfit();
            let mut inventory = now.inventory.clone();
            inventory.fit(now.content, item.bind().item.clone(), address.bind().slot()).ok();
            compared_sheet(Outfit { inventory: &inventory, ..now.clone() }, now)
        })
    }
}

fn compared_sheet(trial: Outfit<'_>, now: Outfit<'_>) -> Array<Gd<StatLine>> {
    let now = stat_sheet(now);
    array(stat_sheet(trial).into_iter().map(|line| line.against(&now)))
}
