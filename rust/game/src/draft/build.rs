//! A ship, its gear and its talents taken together: which talents may join them, and how well each fits.

use suns_base::content::Key;
use suns_combat::content::Stat;
use suns_loot::content::{Function, ItemKind};
use suns_loot::items::Inventory;

use super::{Pilot, Theme, Themes};
use crate::content::{Content, Talent, Tier};

pub struct Build<'a> {
    pub(super) content: &'a Content,
    pub(super) pilot: &'a Pilot,
    /// Of the ship and its gear alone.
    gear: Themes,
    /// With its talents too.
    whole: Themes,
    most_families: usize,
}

impl<'a> Build<'a> {
    pub fn new(content: &'a Content, pilot: &'a Pilot, inventory: &Inventory) -> Self {
        let (ship, mut gear) = (&content.ships[pilot.ship], Themes::default());
        for (_, item) in inventory.fitted() {
            match item.kind {
                ItemKind::Weapon(weapon) => gear.add_gun(content, weapon),
                ItemKind::Module(key) => {
                    if let Function::Active(ability) = &content.modules[key].function {
                        gear.gives.insert(Theme::Ability);
                        gear.add_effect(content, &ability.effect);
                    }
                }
            }
        }
        ship.manoeuvre.effects.iter().for_each(|effect| gear.add_effect(content, effect));
        let perks = inventory.perks().map(|(_, perk)| &content.perks[perk].grants);
        perks.chain([&ship.grants]).for_each(|grant| gear.add_grant(content, grant));

        let mut whole = gear.clone();
        pilot.learnt().for_each(|(key, _)| whole.add_grant(content, &content.talents[key].grants));
        let further = pilot.outfit(content, inventory, 1, &[]).loadout().bonus(Stat::Families);
        let limit = (f32::from(content.draft.families) + further) as usize;
        // A save keeps the families that it opened under a higher limit.
        let most_families = limit.max(pilot.open_families(content).len());
        Self { content, pilot, gear, whole, most_families }
    }

    /// Of the ship, its gear and its talents.
    pub fn themes(&self) -> &Themes {
        &self.whole
    }

    pub fn most_families(&self) -> usize {
        self.most_families
    }

    /// Whether the rules of its tier let the build take it now.
    pub fn allows(&self, key: Key<Talent>) -> bool {
        let Self { content, pilot, .. } = *self;
        let (talent, rank) = (&content.talents[key], pilot.rank(key));
        let is_locked =
            talent.families.iter().any(|family| pilot.is_locked_out_of(content, *family));
        if is_locked || rank >= talent.ranks.into() || self.picks_lacking(key) > 0 {
            return false;
        }
        let rivals = || {
            pilot.picks_of(content, |other| {
                other.tier == talent.tier && other.families == talent.families
            })
        };
        rank > 0
            || match talent.tier {
                Tier::Opener => {
                    let open = pilot.open_families(content);
                    open.len() < self.most_families || open.contains(&talent.families[0])
                }
                Tier::Capstone => rivals() == 0,
                Tier::Bargain => rivals() < content.draft.bargains.into(),
                Tier::Follower | Tier::Fusion | Tier::Filler => true,
            }
    }

    /// The further picks that its families, or its branch, need before it can be offered.
    pub fn picks_lacking(&self, key: Key<Talent>) -> usize {
        let Self { content, pilot, .. } = *self;
        let talent = &content.talents[key];
        if talent.families.is_empty() {
            let counts =
                |other: &Talent| talent.branch.is_none() || other.branch(content) == talent.branch;
            return usize::from(talent.needs).saturating_sub(pilot.picks_of(content, counts));
        }
        let needs = usize::from(talent.needs.max(u8::from(talent.tier != Tier::Opener)));
        talent
            .families
            .iter()
            .map(|family| needs.saturating_sub(pilot.picks_in(content, *family)))
            .sum()
    }

    /// Whether the build has all that the talent works on.
    pub fn has_use_for(&self, talent: Key<Talent>) -> bool {
        self.themes_of(talent).needs.is_subset(&self.whole.gives)
    }

    /// The build's talents that it works with.
    pub fn feeds(&self, talent: Key<Talent>) -> Vec<Key<Talent>> {
        let (themes, owned) = (self.themes_of(talent), self.pilot.learnt().map(|(key, _)| key));
        owned.filter(|key| *key != talent && themes.works_with(&self.themes_of(*key))).collect()
    }

    /// The fusions that it would be a step towards, each with the picks that it would then lack. The
    /// nearest comes first. A fusion counts once its other family is open.
    pub fn fusions_nearer(&self, talent: Key<Talent>) -> Vec<(Key<Talent>, usize)> {
        let Self { content, pilot, .. } = *self;
        let own = &content.talents[talent].families;
        let nearer = |(key, fusion): (Key<Talent>, &Talent)| {
            let picks = |family: &_| pilot.picks_in(content, *family);
            let helped = fusion.families.iter().filter(|family| own.contains(family));
            let steps = helped.filter(|family| picks(family) < fusion.needs.into()).count();
            let is_in_reach =
                fusion.families.iter().all(|family| own.contains(family) || picks(family) > 0);
            (fusion.tier == Tier::Fusion && steps > 0 && is_in_reach)
                .then(|| (key, self.picks_lacking(key) - steps))
        };
        let mut fusions: Vec<_> = content.talents.iter().filter_map(nearer).collect();
        fusions.sort_by_key(|(_, lacking)| *lacking);
        fusions
    }

    /// Its odds in an offer: those of its tier, and more if it suits the ship and its gear.
    pub fn affinity(&self, key: Key<Talent>) -> f32 {
        let (content, talent) = (self.content, &self.content.talents[key]);
        let mut likes = talent.families.iter().flat_map(|family| &content.families[*family].likes);
        let is_liked = likes.any(|word| self.gear.gives.contains(&Theme::Word(*word)))
            || self.themes_of(key).works_with(&self.gear);
        let odds = content.draft.odds.get(&talent.tier).copied().unwrap_or_default();
        if is_liked { odds * content.draft.liking } else { odds }
    }

    fn themes_of(&self, talent: Key<Talent>) -> Themes {
        Themes::of(self.content, &self.content.talents[talent].grants)
    }
}
