//! A ship with all its talents and perks, in groups.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::Game;
use suns_game::content::{Talent, Tier};

use super::talent::FamilyView;
use super::{ShipView, TalentView};
use crate::convert::{array, view};
use crate::text::Entry;

view! {
    BuildView {
        ship: Option<Gd<ShipView>>,
        /// Those that are open, in the order of their opening, and how many may be.
        families: Array<Gd<FamilyView>>,
        most_families: i64,
        /// Those that are learnt, and then those within reach, the nearest first.
        fusions: Array<Gd<TalentView>>,
        bargains: Array<Gd<TalentView>>,
        /// The other learnt talents of no family.
        others: Array<Gd<TalentView>>,
        /// Of the fitted items.
        perks: Array<Gd<Entry>>,
    }
}

impl BuildView {
    pub fn of(game: &Game) -> Self {
        let (content, state, build) = (game.content(), game.state(), game.build());
        let (pilot, open) = (&state.pilot, state.pilot.open_families(content));
        let is_learnt = |key| pilot.rank(key) > 0;
        let may_come = |key: Key<Talent>| {
            !pilot.deck.banished.contains(&content.talents[key].id)
                && (build.allows(key) || build.picks_lacking(key) > 0)
        };
        let keys = |belongs: &dyn Fn(Key<Talent>, &Talent) -> bool| -> Vec<_> {
            let all = content.talents.iter().filter(|(key, _)| is_learnt(*key) || may_come(*key));
            all.filter(|(key, talent)| belongs(*key, talent)).map(|(key, _)| key).collect()
        };
        let views = |keys: Vec<_>| {
            array(keys.into_iter().map(|key| TalentView::of(content, pilot, &build, key)))
        };
        let family = |family: &_| FamilyView {
            talents: views(keys(&|_, one| {
                one.tier != Tier::Fusion && one.families.contains(family)
            })),
            ..FamilyView::new(*family, pilot.picks_in(content, *family))
        };
        let has_room = open.len() < build.most_families();
        let mut fusions = keys(&|_, talent| {
            let closed = talent.families.iter().filter(|family| !open.contains(family)).count();
            talent.tier == Tier::Fusion && closed <= usize::from(has_room)
        });
        fusions.sort_by_key(|key| (!is_learnt(*key), build.picks_lacking(*key)));
        let loose = |is_bargain| {
            views(keys(&|key, talent| {
                let is_loose = is_learnt(key) && talent.families.is_empty();
                is_loose && (talent.tier == Tier::Bargain) == is_bargain
            }))
        };
        Self {
            ship: Some(Gd::from_object(ShipView::new(content, pilot.ship))),
            families: array(open.iter().map(family)),
            most_families: build.most_families() as i64,
            fusions: views(fusions),
            bargains: loose(true),
            others: loose(false),
            perks: array(state.inventory.perks().map(|(_, key)| Entry::of_perk(content, key))),
        }
    }
}
