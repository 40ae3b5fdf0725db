//! Talents, their families, and the numbers of the draft that offers them.

use std::collections::BTreeMap;

use strum::{EnumIter, IntoStaticStr};
use suns_base::content::{Curve, Id, Key, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{EnemyFactors, Grant};

use super::Content;

/// A power that a pilot can pick.
#[authored]
pub struct Talent {
    pub id: Id,
    /// Its place in the draft.
    #[serde(default)]
    pub tier: Tier,
    /// One for an opener or a capstone, and two for a fusion.
    #[serde(default)]
    pub families: Vec<Key<Family>>,
    /// What a talent of no family is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<Branch>,
    /// The picks that a build must have first: in each of its families, or else in its branch, or
    /// else in all.
    #[serde(default)]
    pub needs: u8,
    /// How many times it can be picked.
    #[serde(default = "bounded::one::<u8>")]
    pub ranks: u8,
    /// The further ranks that it counts for once it is mastered, which is with its last rank.
    #[serde(default)]
    pub mastery: u8,
    /// Bonuses count for each rank, and so do reactions with `per_rank`.
    pub grants: Grant,
}
definition!(Talent, "talent", message!("talent"));

impl Talent {
    /// How many times its grant counts at `rank`.
    pub fn times_at(&self, rank: usize) -> usize {
        if rank >= self.ranks.into() { rank + usize::from(self.mastery) } else { rank }
    }

    /// The same at its last rank.
    pub fn most_times(&self) -> usize {
        self.times_at(self.ranks.into())
    }

    /// Its own, or that of its first family.
    pub fn branch(&self, content: &Content) -> Option<Branch> {
        self.branch.or(self.families.first().map(|family| content.families[*family].branch))
    }
}

#[authored(Copy, Default, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
pub enum Tier {
    /// It opens its family.
    Opener,
    /// It is offered once its family is open.
    #[default]
    Follower,
    /// It shuts out the other capstones of its family.
    Capstone,
    /// It joins two families.
    Fusion,
    /// It has a real cost, and a build takes only a few.
    Bargain,
    /// It is offered when too little else is left.
    Filler,
}

/// Talents that work together.
#[authored]
pub struct Family {
    pub id: Id,
    /// What its talents are for.
    pub branch: Branch,
    /// Weapons' tags, kinds of hit and statuses. A ship that has one is offered the family more often.
    #[serde(default)]
    pub likes: Vec<Id>,
}
definition!(Family, "family", message!("family"));

#[authored(Copy, Eq, IntoStaticStr)]
pub enum Branch {
    Offence,
    Defence,
    Energy,
    Fortune,
}

/// How talents are offered.
#[authored]
pub struct DraftRules {
    /// The talents in one offer.
    pub choices: std::num::NonZeroU8,
    /// The most families that a build opens.
    pub families: u8,
    /// The most bargains that a build takes.
    pub bargains: u8,
    /// The odds of one talent of each tier. A tier that is left out comes only when too little else does.
    pub odds: BTreeMap<Tier, f32>,
    /// The factor on the odds of a talent that suits the ship's weapons, perks or rule.
    #[serde(with = "bounded::Positive")]
    pub liking: f32,
    /// The price of a new offer, as a share of a system's income.
    #[serde(with = "bounded::NotNegative")]
    pub reroll_price: f32,
    /// The price of banishing a talent, as a share of a system's income.
    #[serde(with = "bounded::NotNegative")]
    pub banish_price: f32,
    /// The factor that each reroll puts on the next for the same pick, and each banishment on the next.
    #[serde(with = "bounded::Positive")]
    pub price_growth: f32,
    /// The factor on enemies' health in a campaign, which answers the build of a pilot of that level.
    pub enemy_health: Curve,
    /// The same for their damage.
    pub enemy_damage: Curve,
}

impl DraftRules {
    pub fn enemies_at(&self, level: Level) -> EnemyFactors {
        EnemyFactors {
            health: self.enemy_health.at(level),
            damage: self.enemy_damage.at(level),
            speed: 1.0,
        }
    }
}
