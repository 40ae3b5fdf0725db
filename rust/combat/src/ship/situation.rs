//! Judges conditions, and so what a ship's stats are just now.

use suns_base::content::Id;
use suns_base::factor;

use super::{Pool, Ship, Statuses};
use crate::content::{Condition, HitKind, InUse, LimitedBonus, Powers, Rank, Stat};

/// A ship is still below this share of its top speed.
const STILL: f32 = 0.35;

/// All that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// A shot may land after its owner has gone.
    pub ship: Option<&'a Ship>,
    pub weapon: Option<InUse<'a>>,
    /// The hull, the statuses and the rank of the other ship of a hit or a kill.
    pub target: Option<(Pool, &'a Statuses, Rank)>,
    /// The kind of the hit, and how far it has come.
    pub hit: Option<(HitKind, f32)>,
}

impl Ship {
    pub fn situation(&self) -> Situation<'_> {
        Situation { ship: Some(self), weapon: None, target: None, hit: None }
    }

    /// The factor that conditions, statuses and allies put on one of [`Boosts::STATS`] just now.
    #[inline]
    pub fn factor(&self, stat: Stat) -> f32 {
        self.situation().factor(stat)
    }
}

impl Situation<'_> {
    pub fn meets(&self, condition: &Condition) -> bool {
        fn given<T, U>(part: Option<T>, fact: Option<U>, holds: impl FnOnce(T, U) -> bool) -> bool {
            part.is_none_or(|part| fact.is_some_and(|fact| holds(part, fact)))
        }
        let Condition {
            has,
            stacks,
            hull_below,
            shield_full,
            shield_above,
            energy_above,
            energy_below,
            still,
            idle,
            target_has,
            target_hull_below,
            target_hull_above,
            target_elite,
            within,
            beyond,
            hit_is,
        } = condition;
        let Self { ship, target, hit, .. } = *self;
        let bears =
            |name: &Id, statuses: &Statuses| statuses.stacks(name.as_str()) >= stacks.unwrap_or(1);
        given(has.as_ref(), ship, |name, ship| bears(name, &ship.statuses))
            && given(*hull_below, ship, |share, ship| ship.vitals.hull.share() < share)
            && given(*shield_full, ship, |full, ship| ship.vitals.shield.charge.is_full() == full)
            && given(*shield_above, ship, |share, ship| ship.vitals.shield.charge.share() > share)
            && given(*energy_above, ship, |share, ship| ship.vitals.energy.charge.share() > share)
            && given(*energy_below, ship, |share, ship| ship.vitals.energy.charge.share() < share)
            && given(*still, ship, |still, ship| {
                still == (ship.body.velocity.length() < STILL * ship.loadout.speed)
            })
            && given(*idle, ship, |idle, ship| {
                idle != (ship.is_attacking() || ship.is_stunned() || ship.is_dead())
            })
            && given(target_has.as_ref(), target, |name, (_, statuses, _)| bears(name, statuses))
            && given(*target_hull_below, target, |share, (hull, ..)| hull.share() < share)
            && given(*target_hull_above, target, |share, (hull, ..)| hull.share() > share)
            && given(*target_elite, target, |elite, (.., rank)| elite == (rank > Rank::Normal))
            && given(*within, hit, |most, (_, distance)| distance < most)
            && given(*beyond, hit, |least, (_, distance)| distance > least)
            && given(*hit_is, hit, |wanted, (kind, _)| kind == wanted)
    }

    /// As [`Ship::factor`]. Bonuses whose conditions hold add up, and the rest multiply.
    #[inline]
    pub fn factor(&self, stat: Stat) -> f32 {
        let boost = |amount: f32| if amount == 0.0 { 1.0 } else { factor(amount) };
        let conditional = boost(self.conditional(stat));
        self.ship.map_or(conditional, |ship| {
            conditional * ship.statuses.factor(stat) * boost(ship.aura[stat])
        })
    }

    /// The chance of a critical hit, in which everything adds up.
    pub fn crit_chance(&self) -> f32 {
        let stat = Stat::CritPct;
        let fixed: f32 = self.powers().map(|powers| powers.bonuses[stat]).sum();
        let boosts = self.ship.map_or(0.0, |ship| {
            ship.statuses.iter().map(|status| status.bonus(stat)).sum::<f32>() + ship.aura[stat]
        });
        (fixed + self.conditional(stat) + boosts) / 100.0
    }

    /// Whether a bonus that is judged anew each time counts just now.
    #[inline]
    pub(crate) fn enjoys(&self, bonus: &LimitedBonus) -> bool {
        bonus.is_live
            && bonus.scope.covers(&bonus.giver, self.weapon)
            && self.meets(&bonus.condition)
    }

    #[inline]
    fn conditional(&self, stat: Stat) -> f32 {
        let mut total = 0.0;
        for bonus in self.powers().flat_map(|powers| &powers.limited) {
            if bonus.stat == stat && self.enjoys(bonus) {
                total += bonus.amount;
            }
        }
        total
    }

    #[inline]
    fn powers(&self) -> impl Iterator<Item = &Powers> {
        let own = self.weapon.map(|used| &*used.weapon.powers);
        own.into_iter().chain(self.ship.map(|ship| &ship.loadout.powers))
    }
}
