//! Everything that a player can decide. A command takes effect at once, without a step, so trades
//! and item moves work while the game is paused. A refused one changes nothing.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Event, Game};
use crate::content::Id;
use crate::crystal::CrystalCommand;
use crate::hive::HiveChoice;
use crate::items::{Slot, WEAPON_SLOTS};
use crate::narrative::StoryCommand;
use crate::ship::ShipId;

/// The furthest that the aim may lie from the ship.
const MAX_AIM: f32 = 10_000.0;

/// What the player's hands hold. It stays in force until the next [`Command::Steer`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Controls {
    /// In screen directions, up to length 1.
    pub thrust: Vec2,
    /// From the ship to the cursor.
    pub aim: Vec2,
    pub fire: [bool; WEAPON_SLOTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    /// To the next system, free.
    Step,
    Convoy,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command {
    Steer(Controls),
    /// Uses the ability in this module slot.
    Activate(usize),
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
    Learn(Id),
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
    Reroll {
        slot: Slot,
        addon: usize,
    },
    Respec,
    Crystal(CrystalCommand),

    Story(StoryCommand),

    Jump(Route),
    Retry,
    Retreat,
    /// Sets the share of enemy damage that the player takes.
    Assist(f32),
    /// Damage from a scene's script. No key, button or bot sends it.
    Harm {
        ship: ShipId,
        damage: f32,
    },
    /// Makes the next tick panic, so that tests can meet a real fault. No release build has it.
    #[cfg(debug_assertions)]
    Sabotage,
}

/// Why a command was refused.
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
    #[error("the kit of Survival cannot be changed")]
    FixedKit,
    #[error("there is no such talent")]
    NoTalent,
    #[error("the talent is at its highest rank")]
    TalentMastered,
    #[error("the branch needs more points first")]
    TalentLocked,
    #[error("there is no talent point")]
    NoPoints,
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

impl Game {
    /// Whether [`Game::apply`] would accept `command`.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (content, state) = (&*self.content, &self.state);
        match command {
            Command::Move { .. } | Command::Scrap(_) | Command::Learn(_) if self.is_survival() => {
                Err(Refusal::FixedKit)
            }
            Command::Steer(Controls { thrust, aim, .. }) => {
                need(thrust.is_finite() && aim.is_finite(), Refusal::OutOfRange)
            }
            Command::Activate(slot) => {
                self.check_flying()?;
                let ability = self.stats.abilities.get(slot).copied().flatten();
                state.player.check_ability(&ability.ok_or(Refusal::NoAbility)?)
            }
            Command::Reload => self.check_reload(),
            Command::Hive(choice) => self.check_hive(choice),
            Command::Move { from, to } => state.inventory.check_move(content, from, to),
            Command::Sort => Ok(()),
            Command::Lock { slot, .. } | Command::MarkSeen(slot) => self.item(slot).map(drop),
            Command::Scrap(slot) => self.check_parting(slot),
            Command::Learn(id) => {
                let talent = content.talents.find(id.as_str()).ok_or(Refusal::NoTalent)?;
                state.pilot.check_learn(content, talent)
            }
            Command::Choose(index) => need(
                state.progress.prizes.first().is_some_and(|prize| index < prize.len()),
                Refusal::NoItem,
            ),
            Command::Dock => self.check_dock(),
            Command::Undock => self.check_docked(),
            Command::Buy { serial, to } => self.plan_purchase(serial, to).map(drop),
            Command::Sell(slot) => self.check_docked().and_then(|()| self.check_parting(slot)),
            Command::SellJunk => {
                self.check_docked().and_then(|()| need(!self.junk().is_empty(), Refusal::NoJunk))
            }
            Command::Reroll { slot, addon } => self.check_reroll(slot, addon),
            Command::Respec => self.check_respec(),
            Command::Crystal(command) => self.check_crystal(command),
            Command::Story(command) => self.check_story(command),
            Command::Jump(route) => self.check_jump(route),
            Command::Retry => need(state.player.destroyed, Refusal::NotDestroyed),
            Command::Retreat => self.retreat_level().map(drop).ok_or(Refusal::NoRetreat),
            Command::Assist(share) => need((0.0..=1.0).contains(&share), Refusal::OutOfRange),
            Command::Harm { ship, damage } => {
                need(damage.is_finite() && damage >= 0.0, Refusal::OutOfRange)?;
                need(
                    ship == ShipId::PLAYER || state.system.find_target(ship).is_some(),
                    Refusal::Destroyed,
                )
            }
            #[cfg(debug_assertions)]
            Command::Sabotage => Ok(()),
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        if let Some(recorder) = &mut self.recorder {
            recorder.before_command(command);
        }
        let outcome = self.carry_out(command);
        if let Some(recorder) = &mut self.recorder {
            recorder.after_command(&self.state);
        }
        outcome
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        let (first_event, gear) = (self.events.len(), self.gear_before(command));
        match command {
            Command::Steer(Controls { thrust, aim, fire }) => {
                let (thrust, aim) = (thrust.clamp_length_max(1.0), aim.clamp_length_max(MAX_AIM));
                self.state.player.controls = Controls { thrust, aim, fire };
            }
            Command::Activate(slot) => {
                if let Some(ability) = self.stats.abilities[slot] {
                    self.world().use_ability(&ability);
                }
            }
            Command::Reload => self.world().reload(),
            Command::Hive(choice) => self.world().choose_at_hive(choice),
            Command::Move { from, to } => self.move_item(from, to)?,
            Command::Sort => self.sort_cargo(),
            Command::Lock { slot, locked } => self.edit_item(slot, |item| item.locked = locked),
            Command::MarkSeen(slot) => self.edit_item(slot, |item| item.unseen = false),
            Command::Scrap(slot) => self.scrap(slot),
            Command::Learn(id) => self.learn(id),
            Command::Choose(index) => self.choose(index),
            Command::Dock => self.dock(),
            Command::Undock => {
                self.state.player.docked = false;
                self.state.progress.tuning.round = None;
                self.events.push(Event::Undocked);
            }
            Command::Buy { serial, to } => self.buy(serial, to)?,
            Command::Sell(slot) => self.sell(&[slot]),
            Command::SellJunk => self.sell(&self.junk()),
            Command::Reroll { slot, addon } => self.reroll(slot, addon),
            Command::Respec => self.respec(),
            Command::Crystal(command) => self.carry_out_crystal(command)?,
            Command::Story(command) => self.carry_out_story(command),
            Command::Jump(route) => self.jump(route),
            Command::Retry => self.retry(),
            Command::Retreat => self.retreat(),
            Command::Assist(share) => self.state.damage_assist = share,
            Command::Harm { ship, damage } => self.world().harm(ship, damage),
            #[cfg(debug_assertions)]
            Command::Sabotage => self.sabotaged = true,
        }
        if let Some(gear) = gear {
            self.tell_of_command(command, &gear, first_event);
        }
        self.note_command(command, first_event);
        Ok(())
    }
}
