//! Why a command was refused.

use strum::{EnumIter, IntoStaticStr};
use suns_crystal::Foul;
use suns_loot::items::Misfit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    #[error("a number is out of range")]
    OutOfRange,
    #[error("there is no such slot")]
    NoSuchSlot,
    #[error("there is no such item")]
    NoItem,
    #[error("the item is already there")]
    SameSlot,
    #[error("the item does not fit that slot")]
    WrongSlot,
    #[error("that Extension is already fitted")]
    AlreadyFitted,
    #[error("the cargo is full")]
    CargoFull,
    #[error("the item is locked")]
    Locked,
    #[error("that is the last weapon")]
    LastWeapon,
    #[error("there is no junk")]
    NoJunk,
    #[error("the item has no perk")]
    NoPerk,
    #[error("both items have that perk")]
    SamePerk,
    #[error("a perk belongs to its weapon")]
    PerkBound,
    #[error("a rerolled addon waits")]
    RerollWaits,
    #[error("there are not enough credits")]
    TooDear,
    #[error("these Natives do not tune crystals")]
    NoTuning,
    #[error("there is no board to play")]
    NoBoard,
    #[error("this board has been won")]
    BoardPaid,
    #[error("none of that power is left")]
    NoPower,
    #[error("no more of that power can be held")]
    PowersFull,
    #[error("there are not enough shards")]
    NoShards,
    #[error("there are not enough crystals")]
    NoCrystals,
    #[error("there is no room for more crystals")]
    PouchFull,
    #[error("the crystals are sold out")]
    SoldOut,
    #[error("the item has five addons")]
    AddonsFull,
    #[error("the item is at the system's level")]
    UpToLevel,
    #[error("the slot holds no ability")]
    NoAbility,
    #[error("the ability is cooling down")]
    CoolingDown,
    #[error("there is not enough energy")]
    NoEnergy,
    #[error("no fitted weapon has a magazine")]
    NoMagazine,
    #[error("the magazine is full")]
    MagazineFull,
    #[error("the magazine is being reloaded")]
    Reloading,
    #[error("the system has no Hive")]
    NoHive,
    #[error("the Hive has been woken already")]
    HiveWoken,
    #[error("no round has just been won")]
    NoStake,
    #[error("the hull is whole")]
    HullWhole,
    #[error("there is not enough hull")]
    HullTooThin,
    #[error("the event is not over")]
    EventOpen,
    #[error("these Natives take no ship in")]
    NoNatives,
    #[error("the run is over")]
    RunOver,
    #[error("there is no such talent")]
    NoTalent,
    #[error("no pick is waiting")]
    NoPicks,
    #[error("a filler cannot be banished")]
    Filler,
    #[error("enemies are left in the system")]
    NotCleared,
    #[error("the ship is too far away")]
    TooFar,
    #[error("the ship is not docked")]
    NotDocked,
    #[error("the ship is docked")]
    Docked,
    #[error("the wormhole is shut")]
    WormholeShut,
    #[error("no convoy leaves from here")]
    NoConvoy,
    #[error("there is nowhere to retreat to yet")]
    NoRetreat,
    #[error("the ship is destroyed")]
    Destroyed,
    #[error("the ship is disabled")]
    Disabled,
    #[error("a fight is on")]
    NotCalm,
    #[error("that is not on offer")]
    NotOnOffer,
    #[error("the ship is not destroyed")]
    NotDestroyed,
}

/// `Ok` if `holds`, and else the refusal.
pub(crate) fn need(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::NoPower => Self::NoPower,
            Foul::Over | Foul::NoClock => Self::NoBoard,
        }
    }
}

impl From<Misfit> for Refusal {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::NoSuchSlot => Self::NoSuchSlot,
            Misfit::NoItem => Self::NoItem,
            Misfit::SameSlot => Self::SameSlot,
            Misfit::WrongSlot => Self::WrongSlot,
            Misfit::AlreadyFitted => Self::AlreadyFitted,
        }
    }
}
