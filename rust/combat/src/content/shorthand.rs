//! Some stats and every Elite's `effect` are short for a condition or a reaction. They are spelt
//! out here, so that the rest of combat knows only the long form.
//!
//! The short form is what an addon, a passive Extension or a story can give, as those hold a single
//! number. It also adds up: two perks with `chain` make one longer chain.

use suns_base::content::Id;
use suns_base::{factor, percent};

use super::{
    Barrage, Condition, Effect, Giver, HitRules, LimitedBonus, Moment, Powers, Reaction, Scope,
    Stat, StatusDef, TraitDef, TraitEffect,
};

/// In the order in which they act.
const STATS: [Stat; 10] = {
    use Stat::*;
    [
        ExecutePct,
        PointBlankPct,
        LongshotPct,
        PoisePct,
        BurnPct,
        ChillPct,
        LeechPct,
        Split,
        Chain,
        Fan,
    ]
};

impl Stat {
    pub fn is_shorthand(self) -> bool {
        STATS.contains(&self)
    }
}

impl Powers {
    /// Adds the long form of each shorthand. Call it once, when all grants are in.
    #[must_use]
    pub fn spelt_out(mut self, rules: &HitRules) -> Self {
        let limited: Vec<_> =
            self.limited.extract_if(.., |bonus| bonus.stat.is_shorthand()).collect();
        let totals = self.bonuses;
        let whole = STATS.into_iter().filter(|stat| totals[*stat] != 0.0).map(|stat| {
            let (giver, amount) = (Giver::named(Id::new(stat.id())), totals[stat]);
            let (scope, condition) = Default::default();
            LimitedBonus { giver, scope, condition, stat, amount, is_live: false }
        });
        for bonus in whole.chain(limited) {
            self.spell_out(rules, bonus);
        }
        self
    }

    fn spell_out(&mut self, rules: &HitRules, bonus: LimitedBonus) {
        let LimitedBonus { giver, scope, mut condition, stat, amount, .. } = bonus;
        if let Some((on, effect)) = reaction(rules, stat, amount) {
            let reaction = Reaction { scope, condition, ..Reaction::new(on, effect) };
            return self.reactions.extend((amount > 0.0).then_some((giver, reaction)));
        }
        match stat {
            Stat::ExecutePct => condition.target_hull_below = Some(rules.execute_below),
            Stat::PointBlankPct => condition.within = Some(rules.point_blank_within),
            Stat::LongshotPct => condition.beyond = Some(rules.longshot_beyond),
            _ => condition.shield_full = Some(true),
        }
        self.add_bonus(giver, scope, condition, Stat::DamagePct, amount);
    }

    pub fn add_trait(&mut self, elite: &TraitDef) {
        let giver = Giver::named(elite.id);
        self.add(giver, &elite.grants, 1);
        let (ship, always) = (Scope::Ship, Condition::default());
        match elite.effect {
            None => {}
            Some(TraitEffect::Armoured(by)) => self.scale(Stat::HullDamagePct, by),
            Some(TraitEffect::Swift(by)) => self.scale(Stat::SpeedPct, by),
            Some(TraitEffect::Regenerating(share)) => {
                self.bonuses[Stat::HullRegenPct] += share * 100.0
            }
            Some(TraitEffect::Berserk { below, haste }) => {
                let wounded = Condition { hull_below: Some(below), ..always };
                self.add_bonus(giver, ship, wounded, Stat::FireRatePct, percent(haste));
            }
            Some(TraitEffect::Commanding { radius, haste }) => {
                let allies = Scope::Allies(radius);
                self.add_bonus(giver, allies, always, Stat::FireRatePct, percent(haste));
            }
            Some(TraitEffect::Volatile(Barrage { weapon, count, arc_degrees, .. })) => {
                let effect = Effect::Fire { weapon, count, arc_degrees };
                self.reactions.push((giver, Reaction::new(Moment::Death, effect)));
            }
            Some(TraitEffect::Siphoning(share)) => {
                self.reactions.push((giver, Reaction::new(Moment::Hit, Effect::Siphon { share })));
            }
            Some(TraitEffect::Blinking { distance, seconds }) => {
                let condition = Condition { idle: Some(true), ..always };
                let blink = Reaction::new(Moment::Hurt, Effect::Blink { distance });
                self.reactions.push((giver, Reaction { condition, cooldown: seconds, ..blink }));
            }
        }
    }

    fn scale(&mut self, stat: Stat, by: f32) {
        self.bonuses[stat] = percent(factor(self.bonuses[stat]) * by);
    }
}

fn reaction(rules: &HitRules, stat: Stat, amount: f32) -> Option<(Moment, Effect)> {
    let (share, count) = (amount / 100.0, amount as u8);
    let fragments =
        |arc_degrees, share| Effect::Burst { weapon: rules.fragment, count, arc_degrees, share };
    let on_hit = match stat {
        Stat::BurnPct => {
            Effect::Afflict(StatusDef { burn: share, ..StatusDef::new(StatusDef::BURNING, 0.0) })
        }
        Stat::ChillPct => {
            let mut chill = StatusDef::new(StatusDef::CHILLED, rules.chill_seconds);
            chill.bonuses[Stat::SpeedPct] = -amount;
            Effect::Afflict(chill)
        }
        Stat::LeechPct => Effect::Leech { share },
        Stat::Split => fragments(rules.split_degrees, rules.split_share),
        Stat::Chain => {
            Effect::Chain { leaps: count, range: rules.leap_range, share: rules.chain_share }
        }
        Stat::Fan => return Some((Moment::Fire, fragments(rules.fan_degrees, rules.fan_share))),
        _ => return None,
    };
    Some((Moment::Hit, on_hit))
}
