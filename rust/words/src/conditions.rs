//! Words for moments and conditions.

use suns_combat::content::{Condition, Effect, HitKind, Moment, Reaction, Scope};
use suns_game::Content;

use crate::Words;

impl Words {
    /// "when you hit a burning enemy with a blast"
    pub(crate) fn moment(&self, content: &Content, together: &[Reaction]) -> String {
        let Reaction { on, scope, mut condition, cooldown, .. } = together[0];
        // An effect on the target calls it "it", so the moment has to bring it up.
        let needs_target = condition.asks_about_target()
            || together.iter().any(|one| {
                use Effect::*;
                matches!(
                    one.effect,
                    Afflict(_) | Strike { .. } | Siphon { .. } | Consume { .. } | Spread { .. }
                )
            });
        let key = format!("moment.{}", <&str>::from(on));
        let (variant, who) = match scope {
            _ if on == Moment::Time && cooldown == 1.0 => ("second", String::new()),
            Scope::Weapon => ("weapon", String::new()),
            Scope::Tag(tag) => ("tag", self.weapons_tagged(content, tag.as_str())),
            _ if needs_target => ("target", String::new()),
            _ => ("alone", String::new()),
        };
        let values = [
            ("who", who),
            ("target", self.target(&condition)),
            ("seconds", self.compact(cooldown)),
        ];
        let mut text = self.fill(&self.variant(&key, variant), &values);
        // A weapon's bolt is named only to tell it from that weapon's blast.
        if condition.hit_is.take_if(|kind| *kind == HitKind::Bolt && !scope.is_ship()).is_some() {
            text = self.wrap("condition.directly", text, &[]);
        }
        self.circumstances(text, &condition)
    }

    /// The text of some bonuses, with when they count.
    pub(crate) fn limited(&self, text: String, condition: &Condition) -> String {
        let text = if condition.asks_about_target() {
            self.wrap("condition.against", text, &[("target", self.target(condition))])
        } else if condition.hit_is.is_some() {
            self.wrap("condition.hitting", text, &[])
        } else {
            text
        };
        self.circumstances(text, condition)
    }

    /// "a corroded enemy with at least 5 stacks"
    fn target(&self, condition: &Condition) -> String {
        let Condition { target_has, target_elite, .. } = *condition;
        let own = target_has.and_then(|status| self.find(&format!("target.has.{status}")));
        let own = own.filter(|_| target_elite.is_none());
        let status = target_has.filter(|_| own.is_none());
        let enemy = own.unwrap_or_else(|| match target_elite {
            Some(is_elite) => self.tr(&format!("target.elite.{is_elite}")),
            None => self.tr("target.any"),
        });
        let parts = [
            ("target.has", status.map(|status| self.name("status", status))),
            ("target.stacks", target_has.and(self.stacks(condition))),
            ("target.hull_below", condition.target_hull_below.map(|share| self.percent(share))),
            ("target.hull_above", condition.target_hull_above.map(|share| self.percent(share))),
        ];
        self.with_parts(enemy, parts)
    }

    /// `text`, with every part of the condition that is not about the target.
    fn circumstances(&self, text: String, condition: &Condition) -> String {
        // No `..`, so that a new part cannot go without words.
        let Condition {
            has,
            stacks: _,
            hull_below,
            shield_full,
            shield_above,
            energy_above,
            energy_below,
            idle,
            still,
            within,
            beyond,
            hit_is,
            target_has: _,
            target_hull_below: _,
            target_hull_above: _,
            target_elite: _,
        } = *condition;
        let share = |share: Option<f32>| share.map(|share| self.percent(share));
        let when = |holds: bool| holds.then(String::new);
        let status = has.map(|status| self.name("status", status));
        let stacked = status.clone().zip(self.stacks(condition)).map(|(status, stacks)| {
            self.fill("condition.stacks", &[("status", status), ("stacks", stacks)])
        });
        let parts = [
            ("condition.hit_is", hit_is.map(|kind| self.name("hit_kind", <&str>::from(kind)))),
            ("condition.within", when(within.is_some())),
            ("condition.beyond", when(beyond.is_some())),
            ("condition.has", status.filter(|_| stacked.is_none())),
            ("condition.has.stacks", stacked),
            ("condition.hull_below", share(hull_below)),
            ("condition.shield_full.true", when(shield_full == Some(true))),
            ("condition.shield_full.false", when(shield_full == Some(false))),
            ("condition.shield_above", share(shield_above)),
            ("condition.energy_above", share(energy_above)),
            ("condition.energy_below", share(energy_below)),
            ("condition.idle.true", when(idle == Some(true))),
            ("condition.idle.false", when(idle == Some(false))),
            ("condition.still.true", when(still == Some(true))),
            ("condition.still.false", when(still == Some(false))),
        ];
        self.with_parts(text, parts)
    }

    fn stacks(&self, condition: &Condition) -> Option<String> {
        condition.stacks.filter(|stacks| *stacks > 1).map(|stacks| self.compact(stacks))
    }

    fn with_parts<const N: usize>(
        &self,
        text: String,
        parts: [(&str, Option<String>); N],
    ) -> String {
        let given = parts.into_iter().filter_map(|(key, value)| Some((key, value?)));
        given.fold(text, |text, (key, value)| self.wrap(key, text, &[("value", value)]))
    }
}
