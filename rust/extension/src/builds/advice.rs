//! What one more rank of a talent would do for a build.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::Game;
use suns_game::content::{Talent, Tier};

use crate::convert::{array, view};
use crate::items::ship_numbers;
use crate::text::Entry;

view! {
    /// Its entries are talents, with a name and no text.
    TalentAdvice {
        changes: Array<Gd<StatChange>>,
        /// The build's talents that it works with.
        feeds: Array<Gd<Entry>>,
        /// The fusions that it is a step towards, the nearest first.
        fusions: Array<Gd<Entry>>,
        /// The capstones that it shuts out.
        rivals: Array<Gd<Entry>>,
        /// The families that stay free if it opens one, or else -1.
        families_left: i64,
    }
}

view! {
    /// A line of the stat sheet that would change.
    StatChange {
        label: GString,
        before: GString,
        after: GString,
        is_gain: bool,
    }
}

view! {
    /// What a talent changed when it was tried, in shares: 0.05 is 5% more.
    TalentOutlook {
        /// Damage.
        offence: f32,
        /// Survival.
        defence: f32,
        /// Pay and loot.
        fortune: f32,
    }
}

impl TalentAdvice {
    pub fn of(game: &Game, key: Key<Talent>) -> Self {
        let (content, build, pilot) = (game.content(), game.build(), &game.state().pilot);
        let (talent, open) = (&content.talents[key], pilot.open_families(content));
        let named = |key: Key<Talent>| Entry::new("talent", key.id(), "");
        let is_rival = |(_, other): &(_, &Talent)| {
            [talent.tier, other.tier] == [Tier::Capstone; 2]
                && other.families == talent.families
                && other.id != talent.id
        };
        let fusions = build.fusions_nearer(key).into_iter().map(|(fusion, _)| fusion);
        let is_in_deck =
            |key: &Key<Talent>| !pilot.deck.banished.contains(&content.talents[*key].id);
        let opens = talent.families.iter().any(|family| !open.contains(family));
        let left = build.most_families().saturating_sub(open.len() + 1);
        Self {
            changes: array(changes(game, talent, pilot.rank(key))),
            feeds: array(build.feeds(key).into_iter().map(named)),
            fusions: array(fusions.filter(is_in_deck).map(named)),
            rivals: array(content.talents.iter().filter(is_rival).map(|(key, _)| named(key))),
            families_left: if opens { left as i64 } else { -1 },
        }
    }
}

fn changes(game: &Game, talent: &Talent, rank: usize) -> Vec<StatChange> {
    let mut outfit = game.outfit();
    let now = ship_numbers(&outfit.loadout());
    let times = talent.times_at(rank + 1) - talent.times_at(rank);
    outfit.grants.push((talent.id, &talent.grants, times));
    let then = ship_numbers(&outfit.loadout()).into_iter().map(|line| line.against(&now));
    let changed = then.zip(&now).filter(|(then, now)| then.verdict != 0 && then.text != now.text);
    changed
        .map(|(then, now)| StatChange {
            label: then.label,
            before: now.text.clone(),
            after: then.text,
            is_gain: then.verdict > 0,
        })
        .collect()
}
