//! Words for bonuses to stats.

use suns_combat::content::{Scope, Stat};
use suns_game::Content;

use crate::Words;
use crate::grammar::capitalised;

pub(crate) type Amounts = Vec<(Stat, f32)>;

/// How the text of a stat stands in a sentence.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// "+10% damage"
    Amount,
    /// What shots do: "pierce 2 more enemies".
    OfShots,
    /// What hits do: "slow enemies by 30%".
    OfHits,
    /// It has a subject of its own.
    Clause,
}

fn form(stat: Stat) -> Form {
    use Stat::*;
    match stat {
        Pierce | Ricochet | Seek | Fan | Shots => Form::OfShots,
        BurnPct | ChillPct | LeechPct | Split | Chain => Form::OfHits,
        DroneLink | Families => Form::Clause,
        _ => Form::Amount,
    }
}

pub(crate) fn is_cost((stat, amount): (Stat, f32)) -> bool {
    (amount > 0.0) == stat.is_burden()
}

impl Words {
    /// One bonus, as a line of a list.
    pub fn bonus_text(&self, content: &Content, stat: Stat, value: f32) -> String {
        capitalised(&self.bonuses(content, Scope::Ship, &[(stat, value)]))
    }

    /// Bonuses of one scope, with the gains before the costs.
    pub(crate) fn bonuses(&self, content: &Content, scope: Scope, all: &[(Stat, f32)]) -> String {
        let of = |forms: &[Form]| -> Amounts {
            all.iter().copied().filter(|(stat, _)| forms.contains(&form(*stat))).collect()
        };
        let texts = |forms| of(forms).into_iter().map(|one| self.stat(content, one));
        let (amounts, clauses) = (of(&[Form::Amount]), texts(&[Form::Clause]));
        let deeds: Vec<_> = texts(&[Form::OfShots]).chain(texts(&[Form::OfHits])).collect();
        let is_of_hits = of(&[Form::OfShots]).is_empty() && (scope.is_ship() || amounts.is_empty());
        let noun = if is_of_hits { "hits" } else { "shots" };
        let by = |who: String, deeds: Vec<String>| {
            let deeds = Some(self.list(deeds)).filter(|deeds| !deeds.is_empty());
            deeds
                .map(|deeds| self.wrap("scope.subject", deeds, &[("who", who)]))
                .unwrap_or_default()
        };
        let who = match scope {
            Scope::Ship => {
                let (costs, gains): (Amounts, _) = amounts.iter().partition(|one| is_cost(**one));
                let gains = gains.into_iter().map(|one| self.stat(content, one));
                let deeds = by(self.tr(&format!("scope.ship.{noun}")), deeds);
                let gains = clauses.fold(self.list(gains.chain([deeds])), |first, clause| {
                    self.join("list.and_also", first, clause)
                });
                if amounts.len() == all.len() || costs.is_empty() {
                    return self.but(gains, self.amounts(content, &costs));
                }
                // After a clause, a bare amount would seem to be part of it.
                let costs = self.list(self.predicates(content, "you", &costs));
                return self.fill("list.but.you", &[("first", gains), ("last", costs)]);
            }
            Scope::Weapon if deeds.is_empty() => {
                return self.wrap("scope.weapon", self.amounts(content, &amounts), &[]);
            }
            Scope::Weapon => self.tr(&format!("scope.weapon.{noun}")),
            Scope::Tag(tag) => self.weapons_tagged(content, tag.as_str()),
            Scope::Allies(_) => self.tr("scope.allies"),
        };
        by(who, [deeds, self.predicates(content, "they", &amounts)].concat())
    }

    /// What bonuses do to `whom`, which is `you`, `it` or `they`: "takes 15% more damage".
    pub(crate) fn predicates(
        &self,
        content: &Content,
        whom: &str,
        all: &[(Stat, f32)],
    ) -> Vec<String> {
        let key = |(stat, amount): (Stat, f32)| {
            format!("bonus.{whom}.{}.{}", stat.id(), if amount < 0.0 { "less" } else { "more" })
        };
        // With no bonuses this holds too, and there is nothing to say.
        if all.iter().all(|one| self.has(&key(*one))) {
            let own =
                |one: &(_, f32)| self.fill(&key(*one), &[("value", self.compact(one.1.abs()))]);
            return all.iter().map(own).collect();
        }
        vec![self.wrap(&format!("bonus.{whom}"), self.amounts(content, all), &[])]
    }

    /// The weapons that a tag picks out, as a subject in the plural.
    pub(crate) fn weapons_tagged(&self, content: &Content, tag: &str) -> String {
        let is_weapon = content.weapons.ids().any(|id| id.as_str() == tag);
        let name = self.find(&format!("tag.{tag}"));
        let name =
            name.unwrap_or_else(|| if is_weapon { self.name("item", tag) } else { tag.into() });
        self.fill(&self.variant("scope.tag", tag), &[("tag", name)])
    }

    fn amounts(&self, content: &Content, all: &[(Stat, f32)]) -> String {
        let [gains, costs] = [false, true].map(|costs| {
            let some = all.iter().filter(|one| is_cost(**one) == costs);
            self.list(some.map(|one| self.stat(content, *one)))
        });
        self.but(gains, costs)
    }

    /// A text takes the bonus as `{signed}`, `{value}` or `{count}`, and the hit rules by name.
    fn stat(&self, content: &Content, (stat, value): (Stat, f32)) -> String {
        let (key, hits) = (format!("stat.{}", stat.id()), &content.hits);
        let values = [
            ("signed", self.signed(value)),
            ("value", self.compact(value)),
            ("count", self.count(&format!("{key}.count"), value)),
            ("chain_share", self.percent(hits.chain_share)),
            ("split_share", self.percent(hits.split_share)),
            ("fan_share", self.percent(hits.fan_share)),
            ("ricochet_share", self.percent(hits.ricochet_share)),
            ("execute_below", self.percent(hits.execute_below)),
            ("crit_factor", self.compact(hits.crit_factor)),
            ("point_blank_within", self.compact(hits.point_blank_within)),
            ("longshot_beyond", self.compact(hits.longshot_beyond)),
        ];
        self.fill(&key, &values)
    }
}
