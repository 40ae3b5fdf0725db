//! Words for the effects that give a status.

use suns_combat::content::{Stance, StatusDef};
use suns_game::Content;

use crate::Words;
use crate::launches::Power;

impl Words {
    /// "freeze it for 1 s, so that it cannot act and takes 15% more damage"
    pub(crate) fn affliction(&self, content: &Content, status: &StatusDef) -> String {
        let key = self.variant("effect.afflict", status.name.as_str());
        let text = self.fill(&key, &[("status", self.name("status", status.name))]);
        let text = self.lasting("status_part.given_for", text, status);
        let mut results = self.results(content, "it", status);
        // A stun needs no explaining.
        if status.name.as_str() == StatusDef::STUNNED && status.stuns {
            results.remove(0);
        }
        if results.is_empty() {
            return text;
        }
        let results = self.stacking(self.list(results), status);
        self.wrap("status_part.results", text, &[("results", results)])
    }

    /// "take 15% less damage for 3 s"
    pub(crate) fn boost(&self, content: &Content, status: &StatusDef) -> String {
        let results = self.list(self.results(content, "you", status));
        if status.stacks <= 1 && !results.is_empty() {
            return self.lasting("status_part.seconds", results, status);
        }
        // Conditions count its stacks or ask for it by name, so the player has to learn that name.
        let key = if status.stacks > 1 { "effect.boost.stack" } else { "effect.boost" };
        let text = self.fill(key, &[("status", self.name("status", status.name))]);
        let text = self.lasting("status_part.given_for", text, status);
        if results.is_empty() {
            return text;
        }
        self.wrap("status_part.own_results", text, &[("results", self.stacking(results, status))])
    }

    pub(crate) fn recall(&self, content: &Content, status: &StatusDef) -> String {
        let results = self.list(self.results(content, "they", status));
        if results.is_empty() {
            return self.tr("effect.recall");
        }
        let results = self.lasting("status_part.seconds", results, status);
        self.fill("effect.recall.boosted", &[("results", results)])
    }

    /// What a status does to `whom`, with a stun first.
    fn results(&self, content: &Content, whom: &str, status: &StatusDef) -> Vec<String> {
        let part = |name: &str, damage: String| {
            self.fill(&self.variant(&format!("status_part.{name}"), whom), &[("damage", damage)])
        };
        let stance = status.stance.map(|stance| match stance {
            Stance::Phased => part("phased", String::new()),
            Stance::Hidden => part("hidden", String::new()),
            Stance::Reflecting { hit, .. } => part("reflecting", self.damage(hit, Power::Weapon)),
        });
        let stun = status.stuns.then(|| part("stuns", String::new()));
        let burn = (status.burn > 0.0).then(|| part("burn", self.damage(status.burn, Power::Hit)));
        let bonuses = self.predicates(content, whom, &status.bonuses.iter().collect::<Vec<_>>());
        [stun, stance, burn].into_iter().flatten().chain(bonuses).collect()
    }

    fn lasting(&self, key: &str, text: String, status: &StatusDef) -> String {
        if status.seconds <= 0.0 {
            return text;
        }
        self.wrap(key, text, &[("seconds", self.compact(status.seconds))])
    }

    fn stacking(&self, text: String, status: &StatusDef) -> String {
        if status.stacks <= 1 {
            return text;
        }
        self.wrap("status_part.stacks", text, &[("stacks", self.compact(status.stacks))])
    }
}
