//! Feats: what each asks of a game and of the profile, and what it unlocks.

use strum::{EnumIter, IntoStaticStr};
use suns_base::content::{Id, Key};
use suns_base::{authored, definition, message};
use suns_combat::content::{HitKind, Stat, WeaponDef};
use suns_loot::content::ItemKind;

use super::{Branch, Family, ShipDef, StopDef, Talent, Tier};

/// Something to try for. It is earned once, when all of its terms hold at one moment.
#[authored]
pub struct Feat {
    pub id: Id,
    /// Where it is listed. One that unlocks something is listed under `unlocks`.
    #[serde(default)]
    pub group: FeatGroup,
    /// A folder of icons and a name, such as `families.fire`, or `ships.` and a ship's look. Without
    /// one, it shows what it unlocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<Id>,
    /// The games in which it can be earned. It is ignored if every term is of the profile.
    #[serde(default)]
    pub mode: FeatMode,
    /// Each of these must hold. In its sentence, `{1}` is the bound of the first, and so on.
    pub all: Vec<Term>,
    /// One of these must hold too, unless there are none. Their numbers follow those of `all`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub any: Vec<Term>,
    /// Expeditions are without it until this feat, or another that unlocks it, is earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlocks: Option<Unlock>,
}
definition!(Feat, "feat", message!("feat"));

impl Feat {
    /// The most families and weapons that feats can unlock: an expedition's code has a bit for each.
    pub const MOST_LOCKS: usize = 18;

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.all.iter().chain(&self.any)
    }

    pub fn listed_under(&self) -> FeatGroup {
        if self.unlocks.is_some() { FeatGroup::Unlocks } else { self.group }
    }
}

#[authored(Copy, Default, Eq, EnumIter, IntoStaticStr)]
pub enum FeatGroup {
    Unlocks,
    #[default]
    Builds,
    Gear,
    Routes,
    Ships,
    Heat,
    /// The campaign, Survival and the codex.
    Beyond,
}

#[authored(Copy, Default, Eq)]
pub enum FeatMode {
    #[default]
    Expedition,
    Survival,
    Campaign,
    Any,
}

#[authored(Copy, Eq, IntoStaticStr)]
pub enum Unlock {
    /// An entry of `ships.json`.
    Ship(Key<ShipDef>),
    /// An entry of `families.json`.
    Family(Key<Family>),
    /// An entry of `weapons.json`.
    Weapon(Key<WeaponDef>),
}

impl Unlock {
    pub fn id(&self) -> &str {
        match self {
            Self::Ship(key) => key.id(),
            Self::Family(key) => key.id(),
            Self::Weapon(key) => key.id(),
        }
    }
}

/// A measure, and the bounds within which it must lie. With neither bound, it must be 1 at least.
#[authored]
pub struct Term {
    /// What is measured. A yes counts as 1, and a share runs from 0 to 1.
    pub of: Measure,
    /// The least that will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least: Option<f32>,
    /// The most that will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<f32>,
}

impl Term {
    /// The least and the most.
    pub fn bounds(&self) -> (f32, f32) {
        let least = self.least.unwrap_or(if self.most.is_some() { f32::MIN } else { 1.0 });
        (least, self.most.unwrap_or(f32::MAX))
    }

    /// The number that its feat's sentence gives.
    pub fn bound(&self) -> f32 {
        self.least.or(self.most).unwrap_or(1.0)
    }
}

#[authored]
pub enum Measure {
    /// The expedition has been won, or the campaign finished.
    Won,
    /// The expedition has been won or lost.
    Ended,
    /// The expedition is a daily.
    Daily,
    /// The expedition's Heat.
    Heat,
    /// The expedition's sector, from 1.
    Sector,
    /// The stops of this kind that the expedition has come to.
    Stops(Key<StopDef>),
    /// The level of the furthest system.
    Level,
    /// The round of the Hive, or of Survival.
    Round,
    /// The minutes of play.
    Minutes,
    /// The credits that are held.
    Credits,
    /// This ship is flown.
    Ship(Key<ShipDef>),
    /// The rank of this talent.
    Talent(Key<Talent>),
    /// The picks in this family.
    Picks(Key<Family>),
    /// The picks in the family that has most.
    DeepestFamily,
    /// The families that are open.
    Families,
    /// The picks of this tier.
    Tier(Tier),
    /// The picks in this branch.
    Branch(Branch),
    /// The talents that have been banished.
    Banished,
    /// The fitted items of this kind.
    Fitted(ItemKind),
    /// The fitted weapons that have this tag.
    Tagged(Id),
    /// The fitted weapons.
    Weapons,
    /// The fitted modules.
    Modules,
    /// The fitted Legendary items.
    Legendaries,
    /// The times that an Extension's ability has been used.
    Abilities,
    /// The capacity of the shield.
    Shield,
    /// The share of the hull that is left.
    Hull,
    /// The ship's lasting bonus to this stat.
    Bonus(Stat),
    /// The share of all damage dealt that these weapons did, whoever or whatever fired them.
    DealtBy(Vec<Key<WeaponDef>>),
    /// The share of all damage dealt that was of this kind, and no weapon's own.
    DealtAs(HitKind),
    /// The share of all damage dealt that was the own of weapons that a player can fit.
    DealtByGuns,
    /// The profile's expeditions that were won.
    Wins,
    /// The ships in which the profile has won.
    ShipsWon,
    /// The days whose daily the profile has flown.
    Dailies,
    /// The pages of the profile's codex.
    Pages,
    /// The kinds of boss that the profile has destroyed.
    Bosses,
}

impl Measure {
    pub fn is_share(&self) -> bool {
        matches!(self, Self::Hull | Self::DealtBy(_) | Self::DealtAs(_) | Self::DealtByGuns)
    }
}
