//! Deals an offer.

use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_loot::items::Inventory;

use super::{Build, Pilot};
use crate::content::{Content, Talent, Tier};

impl Build<'_> {
    /// The talents run a race, each at the pace of its odds, and the first few are offered. Each has
    /// its own roll, so a banishment or a change of gear leaves the other cards where they are.
    pub fn offer(&self, seed: u64) -> Vec<Key<Talent>> {
        let Self { content, pilot, .. } = *self;
        let mut dice = Dice::new(seed, Stream::Draft, pilot.deck.dealt);
        let mut runners = Vec::new();
        for (key, talent) in content.talents.iter() {
            let distance = -libm::logf(1.0 - dice.unit());
            if self.allows(key)
                && !pilot.deck.banished.contains(&talent.id)
                && self.has_use_for(key)
            {
                let odds = self.affinity(key);
                runners.push((
                    key,
                    odds == 0.0,
                    if odds > 0.0 { distance / odds } else { distance },
                ));
            }
        }
        runners.sort_by(|one, other| one.1.cmp(&other.1).then(one.2.total_cmp(&other.2)));
        runners.into_iter().map(|(key, ..)| key).take(pilot.choices(content)).collect()
    }
}

impl Pilot {
    /// Makes each pick that waits as a player might, but without trying any: it takes a capstone or
    /// a fusion when it can, then an opener, and otherwise deepens what it has gone furthest with.
    pub fn draft(&mut self, content: &Content, inventory: &Inventory, seed: u64) {
        for _ in 0..self.picks_waiting(content) {
            let build = Build::new(content, self, inventory);
            let offer = build.offer(seed).into_iter().rev();
            let appeal = |key: Key<Talent>| {
                let talent = &content.talents[key];
                let is_rare = matches!(talent.tier, Tier::Capstone | Tier::Fusion);
                let depth =
                    if talent.mastery > 0 { self.rank(key) + talent.most_times() } else { 0 };
                (is_rare, talent.tier == Tier::Opener, depth)
            };
            let suits = |a, b| build.affinity(a).total_cmp(&build.affinity(b));
            let Some(best) = offer.max_by(|a, b| appeal(*a).cmp(&appeal(*b)).then(suits(*a, *b)))
            else {
                break;
            };
            self.pick(best);
        }
    }
}
