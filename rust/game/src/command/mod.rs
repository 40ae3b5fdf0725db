//! Everything that a player can decide. A command takes effect at once, without a step, so trades
//! and item moves work while the game is paused. A refused one changes nothing.

mod refusal;

use suns_base::content::Id;
use suns_base::saved;
use suns_combat::ship::{Controls, ShipId};
use suns_crystal::{Move, Power};
use suns_loot::items::{Rarity, Slot};
use suns_loot::roller::DropSettings;

pub use refusal::Refusal;
pub(crate) use refusal::need;

#[saved(Copy, Eq)]
pub enum Passage {
    /// To the next level, free.
    Step,
    Convoy,
}

/// One of the wormholes to where a passage leads.
#[saved(Copy, Eq)]
pub struct Route {
    pub passage: Passage,
    /// Counted from 0.
    pub wormhole: u8,
}

impl Route {
    /// The first wormhole to the next level.
    pub const STEP: Self = Self { passage: Passage::Step, wormhole: 0 };
    /// The first wormhole to the convoy's destination.
    pub const CONVOY: Self = Self { passage: Passage::Convoy, wormhole: 0 };
}

#[saved(Copy)]
#[non_exhaustive]
pub enum Command {
    Steer(Controls),
    /// Uses the ability in this module slot.
    Activate(usize),
    Manoeuvre,
    /// Reloads each gun whose magazine is not full.
    Reload,
    Hive(HiveChoice),

    Move {
        from: Slot,
        to: Slot,
    },
    Sort,
    Lock {
        slot: Slot,
        locked: bool,
    },
    MarkSeen(Slot),
    Scrap(Slot),
    /// From now on, junk up to this rarity is scrapped as it is picked up.
    FilterJunk(Option<Rarity>),
    /// Takes or declines the addon that `OfferAddon` has rolled for this item.
    SettleAddon {
        slot: Slot,
        take: bool,
    },
    /// Picks a talent of the offer.
    Learn(Id),
    RerollOffer,
    /// Takes a talent out of this offer and every later one, until a respec.
    Banish(Id),
    /// The player has been told that an older save's talents came back as picks.
    Acknowledge,
    /// Takes this item of the oldest prize.
    Choose(usize),

    Dock,
    Undock,
    /// Buys, or buys back, the item with this serial. Without a slot it goes to the cargo.
    Buy {
        serial: u64,
        to: Option<Slot>,
    },
    Sell(Slot),
    SellJunk,
    /// Pays for a new addon, and takes it unseen.
    Reroll {
        slot: Slot,
        addon: usize,
    },
    /// Pays for a new addon, which waits beside the old one for `SettleAddon`.
    OfferAddon {
        slot: Slot,
        addon: usize,
    },
    /// The two items exchange their perks.
    MovePerk {
        from: Slot,
        to: Slot,
    },
    Restock,
    /// Has the Natives mend some of the hull.
    Repair,
    Respec,
    Crystal(CrystalCommand),

    Story(StoryCommand),

    Jump(Route),
    Retry,
    Retreat,
    /// Sets the share of enemy damage that the player takes.
    Assist(f32),
    /// The game is played at less than its full speed, which marks an expedition as assisted.
    NoteSlowness,
    /// What a designer has set on the game's `LootGenerator`.
    SetDrops(DropSettings),
    /// Damage from a scene's script. No key, button or bot sends it.
    Harm {
        ship: ShipId,
        damage: f32,
    },
    /// Makes the next tick panic, so that tests can meet a real fault. No release build has it.
    #[cfg(debug_assertions)]
    Sabotage,
}

#[saved(Copy, Eq)]
pub enum HiveChoice {
    /// Begins the first round.
    Wake,
    /// Takes the stake, and ends the Hive.
    Bank,
    /// Stakes it on another round.
    Risk,
}

/// All of these need the Natives' planet.
#[saved(Copy, Eq)]
#[non_exhaustive]
pub enum CrystalCommand {
    /// Sets this planet's board up afresh.
    Begin,
    Play(#[walk(skip)] Move),
    /// For shards.
    BuyPower(#[walk(skip)] Power),
    /// For credits.
    BuyCrystal,
    AddAddon(Slot),
    /// To the level of the system.
    RaiseLevel(Slot),
}

/// `story` is a story's place in the content, and the other numbers are places in its script's lists.
#[saved(Copy, Eq)]
pub enum StoryCommand {
    /// Closes the dialogue that is next. A choice in it is put off.
    Read,
    /// Fires a `gm` event that is on offer, and closes the dialogue that offers it.
    Choose {
        story: usize,
        event: usize,
    },
    Hail {
        story: usize,
        person: usize,
    },
    /// Reads an entry of knowledge: a topic of someone in reach, or a page of the codex.
    Ask {
        story: usize,
        entry: usize,
    },
}
