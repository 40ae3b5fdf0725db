//! Which item is where, and what a drag would do.

use godot::prelude::*;
use suns_game::{Command, Game};
use suns_loot::appraisal::advise;
use suns_loot::items::Item;

use super::Simulation;
use crate::command::{GameCommand, SlotAddress};
use crate::convert::{index, view};
use crate::items::ItemView;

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

    /// Whether `move_item` would succeed. It changes nothing.
    #[func]
    fn can_move(&self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> bool {
        self.can(drag_command(self.game(), *from.bind(), *to.bind()))
    }

    /// Moves an item, swapping it with what is there, and says whether it could.
    #[func]
    fn move_item(&mut self, from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> bool {
        self.apply(drag_command(self.game(), *from.bind(), *to.bind()))
    }

    /// What an item that is not fitted would do for the ship.
    #[func]
    fn get_advice(&self, item: Gd<ItemView>) -> Option<Gd<ItemAdvice>> {
        let advice = advise(&self.game()?.outfit(), &item.bind().item);
        Some(Gd::from_object(ItemAdvice {
            verdict: <&str>::from(advice.verdict).into(),
            slot: Some(SlotAddress::from_slot(advice.fit.slot)),
            gain: advice.fit.gain,
        }))
    }
}

pub(super) fn drag_command(
    game: Option<&Game>,
    from: SlotAddress,
    to: SlotAddress,
) -> Gd<GameCommand> {
    let offered = game.filter(|_| !from.is_aboard()).and_then(|game| item_at(game, from));
    GameCommand::wrap(match (offered, to.area) {
        (Some(item), _) => Command::Buy { serial: item.serial, to: Some(to.slot()) },
        (None, SlotAddress::SHOP | SlotAddress::BUY_BACK) => Command::Sell(from.slot()),
        (None, SlotAddress::SCRAP) => Command::Scrap(from.slot()),
        (None, _) => Command::Move { from: from.slot(), to: to.slot() },
    })
}

fn item_at(game: &Game, address: SlotAddress) -> Option<&Item> {
    let shop = &game.state().system.shop;
    match address.area {
        SlotAddress::SHOP => shop.stock.get(index(address.index))?.as_ref(),
        SlotAddress::BUY_BACK => shop.sold.get(index(address.index)).map(|sold| &sold.item),
        _ => game.item(address.slot()).ok(),
    }
}

pub(super) fn item_view(game: &Game, item: &Item) -> ItemView {
    ItemView::new(game.content(), item, game.level())
}
