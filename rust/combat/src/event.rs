//! Events announce moments of a fight, for pictures and sound. Nothing needs them to show the state.

use glam::Vec2;
use suns_base::content::{Id, Key};
use suns_base::geometry::Circle;

use crate::content::{CreatureDef, Rank, WeaponDef};
use crate::ship::{ShipId, Team, Wound};
use crate::space::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightEvent {
    Fired {
        ship: ShipId,
        team: Team,
        slot: usize,
        weapon: Key<WeaponDef>,
        muzzle: Vec2,
        course: Vec2,
    },
    /// A fire announces none.
    Hit {
        ship: ShipId,
        at: Vec2,
        course: Vec2,
        wound: Wound,
        critical: bool,
        weapon: Option<Key<WeaponDef>>,
    },
    /// By a guard arc if `guarded`, else by a rock or a prop.
    ShotStopped {
        at: Vec2,
        course: Vec2,
        guarded: bool,
    },
    Blast {
        area: Circle,
        hostile: bool,
        /// What gave the reaction that made it.
        giver: Option<Id>,
    },
    Arc {
        from: Vec2,
        to: Vec2,
    },
    Emp {
        wave: Circle,
    },
    /// An enemy has pushed all round it away, or has drawn it in.
    Shoved {
        area: Circle,
        inward: bool,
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
    /// A boss has woken, and begins its entrance.
    BossEntered {
        ship: ShipId,
        at: Vec2,
    },
    /// `ship` has had a part shot off.
    PartLost {
        ship: ShipId,
        at: Vec2,
    },
    PhaseChanged {
        ship: ShipId,
        at: Vec2,
    },
    /// A blast, a fire or a hazard announces none, as one may wound a hundred.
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
    ReloadBegan {
        ship: ShipId,
        slot: usize,
    },
    Reloaded {
        ship: ShipId,
        slot: usize,
    },
    EnergyLocked {
        ship: ShipId,
    },
    AbilityUsed {
        ship: ShipId,
        ability: Id,
    },
    Manoeuvred {
        ship: ShipId,
        /// Where it began.
        at: Vec2,
    },
    /// A reaction or a conditional bonus has served a ship that is flown by hand. Each giver is
    /// announced once a tick at most.
    Acted {
        ship: ShipId,
        giver: Id,
        at: Vec2,
    },
    AbilityReady {
        ship: ShipId,
        slot: usize,
    },
}

/// Where a fight's events go. A game keeps them in one list with its own, so that they stay in order.
pub trait Events {
    fn announce(&mut self, event: FightEvent);
}

impl<T: From<FightEvent>> Events for Vec<T> {
    fn announce(&mut self, event: FightEvent) {
        self.push(event.into());
    }
}
