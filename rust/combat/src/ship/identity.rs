//! Who a ship is, and whose its shots and hits are.

use suns_base::content::Key;
use suns_base::saved;

use crate::content::{CreatureDef, EnemyDef, HazardDef, Rank, WeaponDef};

/// Tells ships and creatures apart for as long as a system lasts.
#[saved(Copy, Default, Eq, PartialOrd, Ord)]
#[serde(transparent)]
pub struct ShipId(pub u32);

#[saved(Copy, Eq)]
pub enum Team {
    Friendly,
    /// The Swarm and the hazards are on it too.
    Hostile,
    /// Enemies that are at war with the hostile team too.
    Rival,
    /// Props. They stop every shot, and nothing seeks them out.
    Neutral,
}

impl Team {
    pub const ALL: [Self; 4] = [Self::Friendly, Self::Hostile, Self::Rival, Self::Neutral];

    /// The teams that it seeks out.
    pub fn opponents(self) -> &'static [Self] {
        match self {
            Self::Friendly => &[Self::Hostile, Self::Rival],
            Self::Hostile => &[Self::Friendly, Self::Rival],
            Self::Rival => &[Self::Friendly, Self::Hostile],
            Self::Neutral => &[],
        }
    }

    /// Whether it fights the friendly team.
    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Hostile | Self::Rival)
    }

    /// Enemies break no props, so that a stray shot never moves a story on. A prop harms all.
    pub fn harms(self, other: Self) -> bool {
        match other {
            Self::Neutral => !self.is_enemy(),
            _ => self != other,
        }
    }
}

/// Why a ship is in the fight.
#[saved(Copy, Eq)]
pub enum Origin {
    /// It stays when its hull runs out. Whoever placed it decides what becomes of it.
    Placed,
    /// The layout's enemy of this index. Only these pay, and only these stand before a clear.
    Layout(usize),
    /// It is destroyed with that ship.
    LaunchedBy(ShipId),
    /// It answers the find of this index.
    Ambush(usize),
    /// It belongs to a story's fight.
    Story,
    /// A goal's ward. It sleeps until the goal begins, and nothing seeks it out meanwhile.
    Goal,
    /// One of the layout's props.
    Prop,
}

/// What a destroyed pilot is told to blame.
#[saved(Copy)]
pub enum Culprit {
    Enemy { kind: Key<EnemyDef>, rank: Rank },
    Hazard(Key<HazardDef>),
    Creature(Key<CreatureDef>),
}

/// Whose a shot or a hit is. It outlasts the ship that it names.
#[saved(Copy)]
pub struct Owner {
    pub team: Team,
    pub ship: Option<ShipId>,
    /// The weapon slot that it came from, unless a reaction launched it.
    pub slot: Option<u8>,
    pub culprit: Option<Culprit>,
    /// How many reactions lie between it and a weapon.
    pub depth: u8,
    /// Its share of the hit that it descends from, which is also its share of any chance.
    pub share: f32,
}

impl Owner {
    /// For what comes from no ship.
    pub fn nobody(team: Team, culprit: Option<Culprit>) -> Self {
        Self { team, ship: None, slot: None, culprit, depth: 0, share: 1.0 }
    }

    /// For what a reaction makes of this one's hit or shot.
    #[must_use]
    pub fn descendant(self, share: f32) -> Self {
        Self { depth: self.depth.saturating_add(1), share: self.share * share.min(1.0), ..self }
    }
}

/// The owner of a hit, and the weapon if there was one.
#[saved(Copy)]
pub struct Source {
    pub owner: Owner,
    pub weapon: Option<Key<WeaponDef>>,
}

impl From<Owner> for Source {
    fn from(owner: Owner) -> Self {
        Self { owner, weapon: None }
    }
}
