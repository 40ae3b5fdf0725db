//! The pilot gains levels from EXP. Each level strengthens the bare ship and gives a pick of talents.

use suns_base::content::{Id, Key};
use suns_base::{Level, saved};
use suns_combat::content::Grant;
use suns_loot::content::add;
use suns_loot::items::Inventory;
use suns_loot::outfit::Outfit;
use suns_loot::roller::{DropSettings, Supply};
use suns_systems::content::Modifier;

use crate::content::{Content, Family, HeatStep, ShipDef, Talent};

#[saved]
pub struct Pilot {
    pub exp: u64,
    pub ship: Key<ShipDef>,
    /// One entry for each pick.
    pub talents: Vec<Key<Talent>>,
    #[serde(default)]
    pub deck: Deck,
    /// The picks that came back when an older save was opened, until the player has been told.
    #[serde(default)]
    pub refunded: u8,
    /// That of its expedition, if it is on one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heat: Option<u8>,
    /// With none, weapons begin to drop level by level, as in a campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locks: Option<Locks>,
    /// What the stories add to the ship's stats just now. They work it out again on loading.
    #[serde(default, skip_serializing_if = "Grant::is_empty")]
    pub story_grants: Grant,
}

/// The families that are never offered, and the weapons that never drop. They are ids, so that a
/// missing pack's need no setting aside.
#[saved(Default, Eq)]
#[serde(default)]
pub struct Locks {
    pub families: Vec<Id>,
    pub weapons: Vec<Id>,
}

/// What the next offer follows from, besides the seed and the build.
#[saved(Default)]
#[serde(default)]
pub struct Deck {
    /// The offers that have gone before.
    pub dealt: u32,
    /// Since the last pick.
    pub rerolls: u8,
    /// These are never offered again. They are ids, so that a missing pack's need no setting aside.
    pub banished: Vec<Id>,
}

impl Pilot {
    /// A pilot with the base EXP of all the systems before `level`, and no talent learnt.
    pub fn arriving_at(content: &Content, level: Level) -> Self {
        let before = 1..content.scale.effective(level);
        let exp = before.map(|level| content.system_exp(level));
        let (talents, deck, refunded, story_grants) = Default::default();
        Self {
            exp: exp.fold(0, add),
            ship: content.usual_ship(),
            talents,
            deck,
            refunded,
            heat: None,
            locks: None,
            story_grants,
        }
    }

    /// The ship that it flies in a system of `level` with those `modifiers`.
    pub fn outfit<'a>(
        &'a self,
        content: &'a Content,
        inventory: &'a Inventory,
        level: Level,
        modifiers: &[Key<Modifier>],
    ) -> Outfit<'a> {
        let ship = &content.ships[self.ship];
        let talents = self.learnt().map(|(key, rank)| {
            let talent = &content.talents[key];
            (talent.id, &talent.grants, talent.times_at(rank))
        });
        let stories = (Id::new("stories"), &self.story_grants, 1);
        let modifiers = modifiers
            .iter()
            .map(|key| &content.modifiers[*key])
            .map(|one| (one.id, &one.grants, 1))
            .chain(self.heat.map(|_| (Id::new("expedition"), &content.expedition.grants, 1)))
            .chain(self.heat_steps(content).map(|step| (step.id, &step.grants, 1)));
        Outfit {
            content,
            inventory,
            level,
            growth: content.campaign.growth.between_levels(content.pilot.par(self.level(content))),
            grants: talents.chain([(ship.id, &ship.grants, 1), stories]).chain(modifiers).collect(),
            flight: ship.flight.unwrap_or(content.ship.flight),
            manoeuvre: Some(&ship.manoeuvre),
        }
    }

    pub fn heat_steps<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a HeatStep> + use<'a> {
        content.heat_steps(self.heat.unwrap_or(0))
    }

    pub fn supply(&self, settings: DropSettings, inventory: &Inventory) -> Supply<'_> {
        let locked = self.locks.as_ref().map(|locks| locks.weapons.as_slice());
        Supply { settings, armament: inventory.armament(), locked }
    }

    pub fn is_locked_out_of(&self, content: &Content, family: Key<Family>) -> bool {
        self.locks
            .as_ref()
            .is_some_and(|locks| locks.families.contains(&content.families[family].id))
    }

    /// The talents in one of its offers.
    pub fn choices(&self, content: &Content) -> usize {
        let fewer: usize =
            self.heat_steps(content).map(|step| usize::from(step.fewer_choices)).sum();
        usize::from(content.draft.choices.get()).saturating_sub(fewer).max(1)
    }

    pub fn level(&self, content: &Content) -> Level {
        content.exp_ladder.partition_point(|needed| *needed <= self.exp).max(1) as Level
    }

    /// The EXP gained within this level and the EXP that the level spans; `None` at the top.
    pub fn progress(&self, content: &Content) -> Option<(u64, u64)> {
        let level = self.level(content) as usize;
        let (from, to) = (content.exp_ladder[level - 1], content.exp_ladder.get(level)?);
        Some((self.exp.saturating_sub(from), to.saturating_sub(from)))
    }

    pub fn picks_waiting(&self, content: &Content) -> usize {
        (self.level(content) as usize).saturating_sub(self.talents.len())
    }

    pub fn rank(&self, talent: Key<Talent>) -> usize {
        self.talents.iter().filter(|learnt| **learnt == talent).count()
    }

    /// Each talent that it has, once and with its rank, in the order of their first picks.
    pub fn learnt(&self) -> impl Iterator<Item = (Key<Talent>, usize)> + Clone {
        let picks = self.talents.iter().enumerate();
        let firsts = picks.filter(|(place, key)| !self.talents[..*place].contains(key));
        firsts.map(|(_, key)| (*key, self.rank(*key)))
    }

    /// How many of its picks are of talents that `count`.
    pub fn picks_of(&self, content: &Content, counts: impl Fn(&Talent) -> bool) -> usize {
        self.talents.iter().filter(|key| counts(&content.talents[**key])).count()
    }

    /// A fusion counts in both of its families.
    pub fn picks_in(&self, content: &Content, family: Key<Family>) -> usize {
        self.picks_of(content, |talent| talent.families.contains(&family))
    }

    /// In the order in which they were opened.
    pub fn open_families(&self, content: &Content) -> Vec<Key<Family>> {
        let mut open = Vec::new();
        for family in self.talents.iter().flat_map(|key| &content.talents[*key].families) {
            open.extend((!open.contains(family)).then_some(*family));
        }
        open
    }

    pub(crate) fn pick(&mut self, talent: Key<Talent>) {
        self.talents.push(talent);
        (self.deck.dealt, self.deck.rerolls) = (self.deck.dealt.wrapping_add(1), 0);
    }
}
