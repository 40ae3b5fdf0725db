//! Events announce moments, for pictures and sound. Nothing needs them to show the state.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Key;
use suns_combat::content::{EnemyDef, Rank};
use suns_combat::event::FightEvent;
use suns_combat::ship::Culprit;
use suns_loot::content::ItemKind;
use suns_loot::items::{Legend, Rarity};

use crate::content::PowerUpDef;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Fight(FightEvent),
    /// An enemy that no other had launched has been destroyed.
    Slain {
        kind: Key<EnemyDef>,
        rank: Rank,
    },
    GoalBegan,
    GoalEnded {
        won: bool,
    },
    WaveArrived {
        at: Vec2,
    },
    /// The system's last boss has died, and the other enemies are shaken.
    Routed,
    /// The clear has brought a goal's bonus or a route's reward.
    RewardPaid,
    Ambush,
    FindOpened {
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

    ItemDropped {
        at: Vec2,
        rarity: Rarity,
    },
    ItemCollected {
        kind: ItemKind,
        rarity: Rarity,
        legend: Option<Legend>,
    },
    /// By the junk filter, as it was picked up.
    ItemScrapped {
        kind: ItemKind,
        rarity: Rarity,
        credits: u64,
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
    /// The player's ship has lost its hull in a stasis field.
    Disabled,

    /// On a jump, a retry and a retreat.
    SystemEntered {
        level: Level,
    },
    SystemCleared,
    /// The last level has been cleared for the first time.
    CampaignFinished,
    ExpeditionEnded {
        won: bool,
    },
    Docked,
    Undocked,
    WormholeOpened,
    PlayerDied {
        culprit: Option<Culprit>,
    },
}

impl From<FightEvent> for Event {
    fn from(event: FightEvent) -> Self {
        Self::Fight(event)
    }
}
