//! One sentence for a whole grant, or for a manoeuvre.

use std::collections::BTreeMap;

use suns_base::content::Key;
use suns_combat::content::{Grant, Limited, Moment, Reaction, Scope, Stat};
use suns_game::Content;
use suns_game::content::ShipDef;

use crate::Words;
use crate::bonuses::{Amounts, is_cost};
use crate::grammar::sentence;

/// A shorter cooldown, in seconds, only keeps a reaction from flooding a fight. Nobody plans by it.
const NOTICED_COOLDOWN: f32 = 0.25;

impl Words {
    /// What it does at `ranks` ranks; nothing for an empty one.
    pub fn grant_text(&self, content: &Content, grant: &Grant, ranks: usize) -> String {
        self.grant_of(content, grant, ranks, Scope::Ship)
    }

    pub fn manoeuvre_text(&self, content: &Content, ship: Key<ShipDef>) -> String {
        let manoeuvre = &content.ships[ship].manoeuvre;
        sentence(&self.with_cooldown(self.effects(content, &manoeuvre.effects), manoeuvre.cooldown))
    }

    /// `whole` is the scope of the parts that name none.
    pub(crate) fn grant_of(
        &self,
        content: &Content,
        grant: &Grant,
        ranks: usize,
        whole: Scope,
    ) -> String {
        let narrowed = |scope: Scope| if scope.is_ship() { whole } else { scope };
        let ranked = |bonuses: &BTreeMap<Stat, f32>| -> Amounts {
            let given = bonuses.iter().filter(|(_, amount)| **amount != 0.0);
            given.map(|(stat, amount)| (*stat, amount * ranks as f32)).collect()
        };
        let limited = grant.limited.iter().filter_map(|Limited { scope, condition, bonuses }| {
            let amounts = Some(ranked(bonuses)).filter(|amounts| !amounts.is_empty())?;
            Some(self.limited(self.bonuses(content, narrowed(*scope), &amounts), condition))
        });

        let mut moments: Vec<Vec<Reaction>> = Vec::new();
        for reaction in &grant.reactions {
            let reaction = Reaction { scope: narrowed(reaction.scope), ..reaction.at_rank(ranks) };
            match moments.iter_mut().find(|together| is_with(&together[0], &reaction)) {
                Some(together) => together.push(reaction),
                None => moments.push(vec![reaction]),
            }
        }
        let reactions = moments.iter().map(|together| self.reactions(content, together));
        let rest = limited.chain(reactions).collect::<Vec<_>>().join("; ");

        let amounts = ranked(&grant.bonuses);
        if amounts.is_empty() {
            return sentence(&rest);
        }
        let plain = self.bonuses(content, whole, &amounts);
        if rest.is_empty() || amounts.iter().copied().all(is_cost) {
            return sentence(&self.but(plain, rest));
        }
        sentence(&format!("{plain}; {rest}"))
    }

    /// Those that happen together.
    fn reactions(&self, content: &Content, together: &[Reaction]) -> String {
        let first = &together[0];
        if let ([_], Some(text)) = (together, self.standing_drones(content, first)) {
            return text;
        }
        let effect =
            |one: &Reaction| self.effect(content, one.effect, Reaction::ROLL, Some(one.on));
        let moment = [("moment", self.moment(content, together))];
        let key = self.variant("reaction.whole", first.on.into());
        let mut text = self.wrap(&key, self.list(together.iter().map(effect)), &moment);
        if first.chance < 1.0 {
            text = self.wrap("reaction.chance", text, &[("chance", self.percent(first.chance))]);
        }
        if first.on == Moment::Time { text } else { self.with_cooldown(text, first.cooldown) }
    }

    fn with_cooldown(&self, text: String, seconds: f32) -> String {
        if seconds < NOTICED_COOLDOWN {
            return text;
        }
        self.wrap("reaction.cooldown", text, &[("seconds", self.compact(seconds))])
    }
}

fn is_with(one: &Reaction, other: &Reaction) -> bool {
    let when = |it: &Reaction| (it.on, it.scope, it.condition, it.chance, it.cooldown);
    when(one) == when(other)
}
