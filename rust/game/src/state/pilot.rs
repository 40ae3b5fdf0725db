//! The pilot gains levels from EXP. Each level strengthens the bare ship and gives a talent point.

use suns_base::content::{Id, Key};
use suns_base::{Level, saved};
use suns_combat::content::Grant;
use suns_loot::content::add;
use suns_loot::items::Inventory;
use suns_loot::outfit::Outfit;
use suns_systems::content::Modifier;

use crate::command::Refusal;
use crate::content::{Branch, Content, Talent};

#[saved(Default)]
pub struct Pilot {
    pub exp: u64,
    /// One entry for each point spent.
    pub talents: Vec<Key<Talent>>,
    /// What the stories add to the ship's stats just now. They work it out again on loading.
    #[serde(default, skip_serializing_if = "Grant::is_empty")]
    pub story_grants: Grant,
}

impl Pilot {
    /// A pilot with the base EXP of all the systems before `level`, and no talent learnt.
    pub fn arriving_at(content: &Content, level: Level) -> Self {
        let before = 1..content.scale.effective(level);
        let exp = before.map(|level| content.system_exp(level));
        Self { exp: exp.fold(0, add), ..Self::default() }
    }

    /// The ship that it flies in a system of `level` with those `modifiers`.
    pub fn outfit<'a>(
        &'a self,
        content: &'a Content,
        inventory: &'a Inventory,
        level: Level,
        modifiers: &[Key<Modifier>],
    ) -> Outfit<'a> {
        let talents =
            content.talents.iter().map(|(key, talent)| (talent.id, &talent.grants, self.rank(key)));
        let stories = (Id::new("stories"), &self.story_grants, 1);
        let modifiers = modifiers
            .iter()
            .map(|key| &content.modifiers[*key])
            .map(|one| (one.id, &one.grants, 1));
        Outfit {
            content,
            inventory,
            level,
            growth: content.campaign.growth.between_levels(content.pilot.par(self.level(content))),
            grants: talents.chain([stories]).chain(modifiers).collect(),
        }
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

    pub fn free_points(&self, content: &Content) -> usize {
        (self.level(content) as usize).saturating_sub(self.talents.len())
    }

    pub fn rank(&self, talent: Key<Talent>) -> usize {
        self.talents.iter().filter(|learnt| **learnt == talent).count()
    }

    pub fn points_in(&self, content: &Content, branch: Branch) -> usize {
        self.talents.iter().filter(|learnt| content.talents[**learnt].branch == branch).count()
    }

    pub fn check_learn(&self, content: &Content, key: Key<Talent>) -> Result<(), Refusal> {
        let talent = &content.talents[key];
        if self.rank(key) >= usize::from(talent.ranks) {
            Err(Refusal::TalentMastered)
        } else if self.points_in(content, talent.branch) < usize::from(talent.needs) {
            Err(Refusal::TalentLocked)
        } else if self.free_points(content) == 0 {
            Err(Refusal::NoPoints)
        } else {
            Ok(())
        }
    }

    /// The next talent of an even build: the deepest open one in the branch with fewest points.
    pub fn even_choice(&self, content: &Content) -> Option<Key<Talent>> {
        let open =
            content.talents.iter().filter(|(key, _)| self.check_learn(content, *key).is_ok());
        let order = |(key, talent): &(Key<Talent>, &Talent)| {
            let depth = std::cmp::Reverse(talent.needs);
            (self.points_in(content, talent.branch), self.rank(*key), depth)
        };
        open.min_by_key(order).map(|(key, _)| key)
    }
}
