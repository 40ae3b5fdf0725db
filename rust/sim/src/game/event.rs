//! Events announce moments, for pictures and sound. Nothing needs them to show the state.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Level;
use crate::content::{Id, Key};
use crate::enemies::{EnemyDef, Rank};
use crate::geometry::Circle;
use crate::hive::PowerUpDef;
use crate::items::{ItemKind, Rarity};
use crate::ship::{Body, ShipId, Wound};
use crate::swarm::CreatureDef;
use crate::system::HazardDef;
use crate::weapons::WeaponDef;

/// What hurt the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Culprit {
    Enemy { kind: Key<EnemyDef>, rank: Rank },
    Hazard(Key<HazardDef>),
    Creature(Key<CreatureDef>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Fired {
        ship: ShipId,
        slot: usize,
        weapon: Key<WeaponDef>,
        muzzle: Vec2,
        course: Vec2,
    },
    Hit {
        ship: ShipId,
        at: Vec2,
        course: Vec2,
        wound: Wound,
    },
    /// By a guard arc if `guarded`, else by a rock.
    ShotStopped {
        at: Vec2,
        course: Vec2,
        guarded: bool,
    },
    Blast {
        area: Circle,
        hostile: bool,
    },
    Arc {
        from: Vec2,
        to: Vec2,
    },
    Emp {
        wave: Circle,
    },
    ShieldBroken {
        ship: ShipId,
    },
    Repaired {
        ship: ShipId,
        at: Vec2,
    },
    Destroyed {
        ship: ShipId,
        wreck: Circle,
        rank: Rank,
    },
    /// Follows `Destroyed` for an enemy that no other had launched.
    Slain {
        kind: Key<EnemyDef>,
        rank: Rank,
    },
    RockShattered {
        rock: Circle,
    },

    WindUp {
        ship: ShipId,
        at: Vec2,
    },
    Blinked {
        from: Vec2,
        to: Vec2,
    },
    Summoned {
        at: Vec2,
    },
    PhaseChanged {
        ship: ShipId,
        at: Vec2,
    },
    Ambush,
    FindOpened {
        at: Vec2,
    },

    /// By a shot, a beam or lightning. A blast or a fire announces no hit on a creature.
    CreatureHit {
        at: Vec2,
        course: Vec2,
    },
    CreatureKilled {
        kind: Key<CreatureDef>,
        body: Body,
    },
    Bitten {
        at: Vec2,
    },
    /// Once a tick at most, however many eggs have hatched.
    Hatched {
        at: Vec2,
    },
    /// The player has called this round, and the lull before it has begun.
    HiveStirred {
        round: u32,
    },
    HiveRoundBegan {
        round: u32,
    },
    /// Eggs are being laid.
    HiveWave,
    HiveRoundCleared {
        round: u32,
    },
    HiveBanked {
        rounds: u32,
        shards: u32,
    },
    HiveLost,
    PowerUpAppeared {
        at: Vec2,
    },
    PowerUpTaken {
        kind: Key<PowerUpDef>,
        at: Vec2,
    },

    ReloadBegan {
        slot: usize,
    },
    Reloaded {
        slot: usize,
    },
    EnergyLocked,
    AbilityUsed {
        ability: Id,
    },
    AbilityReady {
        slot: usize,
    },
    ItemDropped {
        at: Vec2,
        rarity: Rarity,
    },
    ItemCollected {
        kind: ItemKind,
        rarity: Rarity,
    },
    Collected {
        at: Vec2,
    },
    LevelGained {
        pilot_level: Level,
    },
    /// Items, talents or the shop's goods have changed.
    Refitted,
    Traded,
    /// A planet's crystal board has been cleared, and has paid.
    BoardWon,

    /// A story has taken a turn, or has written in the log.
    StoryMoved,
    /// The system's rocks have changed.
    ArenaLaid,
    WingmanFired {
        weapon: Key<WeaponDef>,
        muzzle: Vec2,
        course: Vec2,
    },
    /// The player's ship has lost its hull in a stasis field.
    Disabled,

    /// On a jump, a retry and a retreat.
    SystemEntered {
        level: Level,
    },
    SystemCleared,
    /// The last level has been cleared for the first time.
    CampaignFinished,
    Docked,
    Undocked,
    WormholeOpened,
    PlayerDied {
        culprit: Option<Culprit>,
    },
}
