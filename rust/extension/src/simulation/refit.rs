//! The inventory and the shop: what is where, what it is worth, and what a drag would do.

use godot::prelude::*;
use suns_sim::items::{Item, advise, is_precious};
use suns_sim::ship::Outfit;
use suns_sim::{Command, Game};

use super::Simulation;
use crate::command::{GameCommand, SlotAddress};
use crate::convert::{array, index, view};
use crate::items::{ItemView, StatLine, stat_sheet};

view! {
    /// What an item would do for the ship.
    ItemAdvice {
        /// `upgrade`, `choice` or `junk`.
        verdict: StringName,
        /// The fitted slot to compare it with: where it would do most, or where its like is.
        slot: Option<Gd<SlotAddress>>,
        /// The share by which the ship's rating would rise with it there: 0.05 is 5%.
        gain: f32,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The item at `address`, or null.
    #[func]
    fn get_item(&self, address: Gd<SlotAddress>) -> Option<Gd<ItemView>> {
        let game = self.game()?;
        Some(Gd::from_object(item_view(game, item_at(game, *address.bind())?)))
    }

    /// How many places `SlotAddress.SHOP` or `SlotAddress.BUY_BACK` has now.
    #[func]
    fn get_shelf_size(&self, area: i64) -> i64 {
        let shop = self.game().map(|game| &game.state().system.shop);
        shop.map_or(
            0,
            |shop| {
                if area == SlotAddress::SHOP { shop.stock.len() } else { shop.sold.len() }
            },
        ) as i64
    }

    /// The command that a drag from `from` to `to` stands for: a move, a purchase, a sale or a
    /// scrapping.
    #[func]
    fn drag_command(&self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> Gd<GameCommand> {
        GameCommand::wrap(self.command_for(*from.bind(), *to.bind()))
    }

    /// Whether `move_item` would succeed. It changes nothing.
    #[func]
    fn can_move(&self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> bool {
        self.can(self.drag_command(from, to))
    }

    /// Moves an item, swapping it with what is there, and says whether it could.
    #[func]
    fn move_item(&mut self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> bool {
        self.apply(self.drag_command(from, to))
    }

    /// What the Natives ask for an item of theirs, or pay for one of the player's.
    #[func]
    fn get_price(&self, item: Gd<ItemView>) -> i64 {
        self.game().map_or(0, |game| {
            let (content, item) = (game.content(), &item.bind().item);
            let offer = game.state().system.shop.offer(content, game.level(), item.serial);
            offer.map_or_else(|| content.economy.selling_price(content, item), |(_, price)| price)
                as i64
        })
    }

    /// The credits that scrapping `item` pays.
    #[func]
    fn get_scrap_price(&self, item: Gd<ItemView>) -> i64 {
        self.game().map_or(0, |game| {
            game.content().economy.scrap_price(game.content(), &item.bind().item) as i64
        })
    }

    /// The credits that rerolling an addon of that item costs; 0 if it cannot be done.
    #[func]
    fn get_reroll_price(&self, address: Gd<SlotAddress>) -> i64 {
        self.game().and_then(|game| game.reroll_cost(address.bind().slot()).ok()).unwrap_or(0)
            as i64
    }

    /// The cargo slots that `GameCommand.sell_junk` would empty.
    #[func]
    fn get_junk(&self) -> Array<Gd<SlotAddress>> {
        self.game().into_iter().flat_map(Game::junk).map(SlotAddress::from_slot).collect()
    }

    /// What an item that is not fitted would do for the ship.
    #[func]
    fn get_advice(&self, item: Gd<ItemView>) -> Option<Gd<ItemAdvice>> {
        let advice = advise(self.game()?.outfit(), &item.bind().item);
        Some(Gd::from_object(ItemAdvice {
            verdict: <&str>::from(advice.verdict).into(),
            slot: Some(SlotAddress::from_slot(advice.fit.slot)),
            gain: advice.fit.gain,
        }))
    }

    /// Whether the item at `address` is fitted, an upgrade, or Epic or better.
    #[func]
    fn is_precious(&self, address: Gd<SlotAddress>) -> bool {
        self.game().is_some_and(|game| is_precious(game.outfit(), address.bind().slot()))
    }

    /// The oldest choice that a boss has offered; empty if none waits.
    #[func]
    fn get_prize(&self) -> Array<Gd<ItemView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        array(
            game.state()
                .progress
                .prizes
                .first()
                .into_iter()
                .flatten()
                .map(|item| item_view(game, item)),
        )
    }

    /// The ship's stats, a line each.
    #[func]
    fn get_stat_sheet(&self) -> Array<Gd<StatLine>> {
        array(self.game().into_iter().flat_map(|game| stat_sheet(game.outfit())))
    }

    /// The stat sheet as it would be after `command`, with each change marked.
    #[func]
    fn get_stat_sheet_after(&self, command: Gd<GameCommand>) -> Array<Gd<StatLine>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let mut trial = game.clone();
        // A refused command changes nothing, and the sheet then shows just that.
        trial.apply(command.bind().command).ok();
        compared_sheet(trial.outfit(), game.outfit())
    }

    /// The stat sheet as it would be with `item` in the fitted slot `address`, whether or not the
    /// player could afford it.
    #[func]
    fn get_stat_sheet_with(
        &self,
        item: Gd<ItemView>,
        address: Gd<SlotAddress>,
    ) -> Array<Gd<StatLine>> {
        let Some(now) = self.game().map(Game::outfit) else {
            return Array::new();
        };
        let mut inventory = now.inventory.clone();
        inventory.fit(now.content, item.bind().item.clone(), address.bind().slot()).ok();
        compared_sheet(Outfit { inventory: &inventory, ..now }, now)
    }
}

impl Simulation {
    fn command_for(&self, from: SlotAddress, to: SlotAddress) -> Command {
        let offered =
            self.game().filter(|_| !from.is_aboard()).and_then(|game| item_at(game, from));
        match (offered, to.area) {
            (Some(item), _) => Command::Buy { serial: item.serial, to: Some(to.slot()) },
            (None, SlotAddress::SHOP | SlotAddress::BUY_BACK) => Command::Sell(from.slot()),
            (None, SlotAddress::SCRAP) => Command::Scrap(from.slot()),
            (None, _) => Command::Move { from: from.slot(), to: to.slot() },
        }
    }
}

fn compared_sheet(trial: Outfit<'_>, now: Outfit<'_>) -> Array<Gd<StatLine>> {
    let now = stat_sheet(now);
    array(stat_sheet(trial).into_iter().map(|line| line.against(&now)))
}

fn item_at(game: &Game, address: SlotAddress) -> Option<&Item> {
    let shop = &game.state().system.shop;
    match address.area {
        SlotAddress::SHOP => shop.stock.get(index(address.index))?.as_ref(),
        SlotAddress::BUY_BACK => shop.sold.get(index(address.index)).map(|sold| &sold.item),
        _ => game.item(address.slot()).ok(),
    }
}

fn item_view(game: &Game, item: &Item) -> ItemView {
    ItemView::new(game.content(), item, game.level())
}
