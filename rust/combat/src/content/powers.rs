//! Grants, added up. This is done when a loadout changes, so that a hit only looks through what is
//! there.

use super::{Bonuses, Condition, Giver, Grant, InUse, Limited, Moment, Reaction, Scope, Stat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Powers {
    /// Those that always serve the whole ship.
    pub bonuses: Bonuses,
    pub limited: Vec<LimitedBonus>,
    pub reactions: Vec<(Giver, Reaction)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LimitedBonus {
    pub giver: Giver,
    pub scope: Scope,
    pub condition: Condition,
    pub stat: Stat,
    pub amount: f32,
    /// It is looked at each time that it is needed. Any other goes into its guns' numbers.
    pub is_live: bool,
}

impl Powers {
    /// Bonuses count `times` times, and so do the reactions that go by rank.
    pub fn add(&mut self, giver: Giver, grant: &Grant, times: usize) {
        if times == 0 {
            return;
        }
        for (stat, amount) in &grant.bonuses {
            self.bonuses[*stat] += amount * times as f32;
        }
        for Limited { scope, condition, bonuses } in &grant.limited {
            for (stat, amount) in bonuses {
                self.add_bonus(giver, *scope, *condition, *stat, amount * times as f32);
            }
        }
        self.reactions
            .extend(grant.reactions.iter().map(|reaction| (giver, reaction.at_rank(times))));
    }

    pub(super) fn add_bonus(
        &mut self,
        giver: Giver,
        scope: Scope,
        condition: Condition,
        stat: Stat,
        amount: f32,
    ) {
        if scope.is_ship() && condition.is_always() {
            self.bonuses[stat] += amount;
        } else {
            let is_live = !condition.is_always() || stat == Stat::CritPct;
            self.limited.push(LimitedBonus { giver, scope, condition, stat, amount, is_live });
        }
    }

    /// The total of a stat for one weapon, as it is at all times.
    pub fn for_weapon(&self, stat: Stat, weapon: InUse<'_>) -> f32 {
        self.bonuses[stat] + self.limited_to(stat, weapon)
    }

    /// The part of that total which only some weapons get.
    pub fn limited_to(&self, stat: Stat, weapon: InUse<'_>) -> f32 {
        let fixed = self.limited.iter().filter(|bonus| bonus.stat == stat && !bonus.is_live);
        let covering = fixed.filter(|bonus| bonus.scope.covers(&bonus.giver, Some(weapon)));
        covering.map(|bonus| bonus.amount).sum()
    }

    pub fn waits_for(&self, moment: Moment) -> bool {
        self.reactions.iter().any(|(_, reaction)| reaction.on == moment)
    }
}
