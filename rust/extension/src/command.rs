//! The simulation's commands and slots, as scripts name them.

use godot::prelude::*;
use suns_combat::content::{MODULE_SLOTS, WEAPON_SLOTS};
use suns_game::Command;
use suns_loot::items::{CARGO_SLOTS, Rarity, Slot};

use crate::convert::{self, index};
use crate::items::ItemView;

/// A place that an item can be dragged from or to.
#[derive(GodotClass, Clone, Copy)]
#[class(no_init, base = RefCounted)]
pub struct SlotAddress {
    /// One of this class's area constants.
    #[var(no_set)]
    pub area: i64,
    #[var(no_set)]
    pub index: i64,
}

#[godot_api]
impl SlotAddress {
    #[constant]
    pub const WEAPON: i64 = 0;
    #[constant]
    pub const MODULE: i64 = 1;
    #[constant]
    pub const CARGO: i64 = 2;
    /// The Natives' stock. Dragging from it buys, and dropping on it sells.
    #[constant]
    pub const SHOP: i64 = 3;
    /// What the player has sold here, the latest first. It trades as the shop does.
    #[constant]
    pub const BUY_BACK: i64 = 4;
    /// Dropping on it scraps.
    #[constant]
    pub const SCRAP: i64 = 5;

    #[constant]
    const WEAPON_SLOTS: i64 = WEAPON_SLOTS as i64;
    #[constant]
    const MODULE_SLOTS: i64 = MODULE_SLOTS as i64;
    #[constant]
    const CARGO_SLOTS: i64 = CARGO_SLOTS as i64;

    #[func]
    fn of(area: i64, index: i64) -> Gd<Self> {
        Gd::from_object(Self { area, index })
    }

    /// Whether it is a weapon, module or cargo slot.
    #[func]
    pub fn is_aboard(&self) -> bool {
        matches!(self.area, Self::WEAPON | Self::MODULE | Self::CARGO)
    }

    /// Whether it is a weapon or module slot.
    #[func]
    fn is_fitted(&self) -> bool {
        self.slot().is_fitted()
    }

    #[func]
    fn equals(&self, other: Option<Gd<Self>>) -> bool {
        other
            .is_some_and(|other| (other.bind().area, other.bind().index) == (self.area, self.index))
    }
}

impl SlotAddress {
    pub fn from_slot(slot: Slot) -> Gd<Self> {
        match slot {
            Slot::Weapon(index) => Self::of(Self::WEAPON, index as i64),
            Slot::Module(index) => Self::of(Self::MODULE, index as i64),
            Slot::Cargo(index) => Self::of(Self::CARGO, index as i64),
        }
    }

    /// An address off the ship gives a slot that no inventory has, which every command refuses.
    pub fn slot(&self) -> Slot {
        match self.area {
            Self::WEAPON => Slot::Weapon(index(self.index)),
            Self::MODULE => Slot::Module(index(self.index)),
            Self::CARGO => Slot::Cargo(index(self.index)),
            _ => Slot::Cargo(usize::MAX),
        }
    }
}

/// A decision of the player's, for `Simulation.can`, `refusal` and `apply`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct GameCommand {
    pub command: Command,
}

impl GameCommand {
    pub fn wrap(command: Command) -> Gd<Self> {
        Gd::from_object(Self { command })
    }
}

#[godot_api]
impl GameCommand {
    #[func]
    fn activate(module_slot: i64) -> Gd<Self> {
        Self::wrap(Command::Activate(index(module_slot)))
    }

    /// The ship's own move, such as a dash or a parry.
    #[func]
    fn manoeuvre() -> Gd<Self> {
        Self::wrap(Command::Manoeuvre)
    }

    /// Pays for other talents in place of those on offer.
    #[func]
    fn reroll_offer() -> Gd<Self> {
        Self::wrap(Command::RerollOffer)
    }

    /// Notes that the player has been told of `Simulation.get_refunded_picks()`.
    #[func]
    fn acknowledge() -> Gd<Self> {
        Self::wrap(Command::Acknowledge)
    }

    #[func]
    fn sort() -> Gd<Self> {
        Self::wrap(Command::Sort)
    }

    #[func]
    fn lock(slot: Gd<SlotAddress>, locked: bool) -> Gd<Self> {
        Self::wrap(Command::Lock { slot: slot.bind().slot(), locked })
    }

    #[func]
    fn mark_seen(slot: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::MarkSeen(slot.bind().slot()))
    }

    #[func]
    fn scrap(slot: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::Scrap(slot.bind().slot()))
    }

    /// Has junk up to this `ItemView` rarity scrapped as it is picked up. A negative one stops that.
    #[func]
    fn filter_junk(rarest: i64) -> Gd<Self> {
        let rarities = [Rarity::Epic, Rarity::Rare, Rarity::Common];
        Self::wrap(Command::FilterJunk(
            rarities.into_iter().find(|rarity| *rarity as i64 <= rarest),
        ))
    }

    /// Takes this one of `GameInventory.get_prize()`.
    #[func]
    fn choose(choice: i64) -> Gd<Self> {
        Self::wrap(Command::Choose(index(choice)))
    }

    #[func]
    fn dock() -> Gd<Self> {
        Self::wrap(Command::Dock)
    }

    #[func]
    fn undock() -> Gd<Self> {
        Self::wrap(Command::Undock)
    }

    /// Buys, or buys back, into the first free cargo slot.
    #[func]
    fn buy(item: Gd<ItemView>) -> Gd<Self> {
        Self::wrap(Command::Buy { serial: item.bind().item.serial, to: None })
    }

    #[func]
    fn sell(slot: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::Sell(slot.bind().slot()))
    }

    #[func]
    fn sell_junk() -> Gd<Self> {
        Self::wrap(Command::SellJunk)
    }

    /// Pays for a new addon, which waits as `ItemView.offered_addon()` for `settle_addon`.
    #[func]
    fn offer_addon(slot: Gd<SlotAddress>, addon: i64) -> Gd<Self> {
        Self::wrap(Command::OfferAddon { slot: slot.bind().slot(), addon: index(addon) })
    }

    /// Takes the addon that waits, or keeps the old one.
    #[func]
    fn settle_addon(slot: Gd<SlotAddress>, take: bool) -> Gd<Self> {
        Self::wrap(Command::SettleAddon { slot: slot.bind().slot(), take })
    }

    /// The two items exchange their perks.
    #[func]
    fn move_perk(from: Gd<SlotAddress>, to: Gd<SlotAddress>) -> Gd<Self> {
        Self::wrap(Command::MovePerk { from: from.bind().slot(), to: to.bind().slot() })
    }

    /// Has the Natives mend some of the hull, where damage lasts.
    #[func]
    fn repair() -> Gd<Self> {
        Self::wrap(Command::Repair)
    }

    /// Replaces the shop's stock.
    #[func]
    fn restock() -> Gd<Self> {
        Self::wrap(Command::Restock)
    }

    /// Pays for a new addon, and takes it unseen.
    #[func]
    fn reroll(slot: Gd<SlotAddress>, addon: i64) -> Gd<Self> {
        Self::wrap(Command::Reroll { slot: slot.bind().slot(), addon: index(addon) })
    }

    #[func]
    fn respec() -> Gd<Self> {
        Self::wrap(Command::Respec)
    }

    /// Takes the `route` that is counted from 0, to the next system or with the convoy.
    #[func]
    fn jump(by_convoy: bool, #[opt(default = 0)] route: i64) -> Gd<Self> {
        Self::wrap(Command::Jump(convert::route(by_convoy, route)))
    }

    #[func]
    fn retry() -> Gd<Self> {
        Self::wrap(Command::Retry)
    }

    #[func]
    fn retreat() -> Gd<Self> {
        Self::wrap(Command::Retreat)
    }

    /// Notes that the game is played at less than its full speed.
    #[func]
    fn note_slowness() -> Gd<Self> {
        Self::wrap(Command::NoteSlowness)
    }

    /// Sets the share of enemy damage that the player takes.
    #[func]
    fn assist(enemy_damage: f32) -> Gd<Self> {
        Self::wrap(Command::Assist(enemy_damage))
    }
}
