//! `Simulation.shop`.

use godot::prelude::*;

use super::GameLink;
use crate::command::SlotAddress;
use crate::items::ItemView;
use crate::simulation::refit::item_view;

/// What the Natives sell, and what they ask and pay.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameShop {
    pub(super) game: GameLink,
    base: Base<RefCounted>,
}

#[godot_api]
impl GameShop {
    /// A trade with the Natives has gone through.
    #[signal]
    pub fn traded();

    /// What `GameCommand.repair` costs.
    #[func]
    fn get_repair_cost(&self) -> i64 {
        self.game.read(|game| game.repair_cost() as i64)
    }

    /// The share of the hull that it mends.
    #[func]
    fn get_repair_share(&self) -> f32 {
        self.game.read(|game| game.repair_left_of(game.content().expedition.repair_share))
    }

    /// Whether these Natives sell anything.
    #[func]
    fn is_open(&self) -> bool {
        self.game.read(|game| game.state().has_shop(game.content()))
    }

    /// How many places `SlotAddress.SHOP` or `SlotAddress.BUY_BACK` has now.
    #[func]
    fn get_shelf_size(&self, area: i64) -> i64 {
        self.game.read(|game| {
            let shop = &game.state().system.shop;
            (if area == SlotAddress::SHOP { shop.stock.len() } else { shop.sold.len() }) as i64
        })
    }

    /// What the Natives ask for an item of theirs, or pay for one of the player's.
    #[func]
    fn get_price(&self, item: Gd<ItemView>) -> i64 {
        self.game.read(|game| {
            let (content, item) = (game.content(), &item.bind().item);
            let offer = game.offer(item.serial);
            offer.map_or_else(|| content.economy.selling_price(content, item), |(_, price)| price)
        }) as i64
    }

    /// The credits that scrapping `item` pays.
    #[func]
    fn get_scrap_price(&self, item: Gd<ItemView>) -> i64 {
        let item = &item.bind().item;
        self.game.read(|game| game.content().economy.scrap_price(game.content(), item)) as i64
    }

    /// The credits that rerolling an addon of that item costs; 0 if it cannot be done.
    #[func]
    fn get_reroll_price(&self, address: Gd<SlotAddress>) -> i64 {
        self.game.read(|game| game.reroll_cost(address.bind().slot()).unwrap_or(0)) as i64
    }

    /// The credits that `GameCommand.restock` costs next.
    #[func]
    fn get_restock_price(&self) -> i64 {
        self.game.read(|game| game.restock_cost()) as i64
    }

    /// The credits that `GameCommand.move_perk` costs.
    #[func]
    fn get_perk_move_price(&self) -> i64 {
        self.game.read(|game| game.perk_move_cost()) as i64
    }

    /// The other items aboard that have a perk, the fitted ones first.
    #[func]
    fn get_perk_holders(&self, besides: Gd<SlotAddress>) -> Array<Gd<SlotAddress>> {
        self.game.read(|game| {
            let holders = game.state().inventory.items().filter(|(_, item)| item.perk.is_some());
            let others =
                holders.map(|(slot, _)| slot).filter(|slot| *slot != besides.bind().slot());
            others.map(SlotAddress::from_slot).collect()
        })
    }

    /// The credits that it costs to take every talent point back.
    #[func]
    fn get_respec_price(&self) -> i64 {
        self.game.read(|game| game.respec_cost()) as i64
    }

    /// The cargo slots that `GameCommand.sell_junk` would empty.
    #[func]
    fn get_junk(&self) -> Array<Gd<SlotAddress>> {
        self.game.read(|game| game.junk().into_iter().map(SlotAddress::from_slot).collect())
    }

    /// The crystals that `GameCommand.add_addon` takes; negative if it cannot be done.
    #[func]
    fn get_addon_cost(&self, address: Gd<SlotAddress>) -> i64 {
        self.game.read(|game| game.addon_cost(address.bind().slot()).ok()).map_or(-1, i64::from)
    }

    /// The crystals that `GameCommand.raise_level` takes; negative if it cannot be done.
    #[func]
    fn get_level_cost(&self, address: Gd<SlotAddress>) -> i64 {
        self.game.read(|game| game.level_cost(address.bind().slot()).ok()).map_or(-1, i64::from)
    }

    /// That item as `GameCommand.raise_level` would leave it, affordable or not; null if it cannot
    /// be raised.
    #[func]
    fn get_raised_item(&self, address: Gd<SlotAddress>) -> Option<Gd<ItemView>> {
        self.game.read(|game| {
            Some(Gd::from_object(item_view(game, &game.raised(address.bind().slot()).ok()?)))
        })
    }
}
