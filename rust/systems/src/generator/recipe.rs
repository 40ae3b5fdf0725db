//! All that a system is to hold. The campaign reads it from its curves, and another mode may change any of it.

use suns_base::Level;
use suns_base::content::Key;
use suns_combat::content::{ByRank, EnemyDef};

use crate::content::{Modifier, Region, SystemContent};
use crate::layout::Plan;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub seed: u64,
    pub level: Level,
    pub plan: Plan,
    pub region: Key<Region>,
    pub modifiers: Vec<Key<Modifier>>,
    pub enemies: ByRank<usize>,
    /// Its enemies are of the kinds that a campaign has by this level.
    pub roles_of: Level,
    /// The kinds that are sure to be among its bosses, and among its other ships.
    pub guardians: Vec<Key<EnemyDef>>,
    pub debuts: Vec<Key<EnemyDef>>,
    /// The Elites that fly with each boss, and the traits of each Elite.
    pub escorts: usize,
    pub traits: usize,
    /// Its first boss offers a prize.
    pub has_prize: bool,
    /// Average counts.
    pub broods: f32,
    pub finds: f32,
    pub hive_chance: f32,
    /// The factor on the count of its region's hazards.
    pub hazards: f32,
}

impl Recipe {
    /// The campaign's. Each `wormhole` has dice of its own. A landmark has no brood, since its fight is
    /// the same for every player.
    pub fn new(content: &SystemContent, seed: u64, level: Level, wormhole: u8, plan: Plan) -> Self {
        const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
        let (campaign, seed) = (&content.campaign, seed ^ SCATTER.wrapping_mul(wormhole.into()));
        let landmark = campaign.landmark(level);
        Self {
            seed,
            level,
            plan,
            region: content.region_at(level),
            modifiers: content.modifiers_at(seed, level),
            enemies: campaign.enemy_counts(level),
            roles_of: level,
            guardians: Vec::from_iter(landmark.and_then(|landmark| landmark.boss)),
            debuts: debuts(content, level).collect(),
            escorts: campaign.escorts.at(level) as usize,
            traits: content.threat.traits.at(level) as usize,
            has_prize: landmark.is_some(),
            broods: if landmark.is_some() { 0.0 } else { content.swarm.packs.at(level) },
            finds: campaign.finds.at(level),
            hive_chance: content.hive.chance.at(level),
            hazards: 1.0,
        }
    }
}

/// The roles that are sure to be in a campaign's system of `level`.
pub(super) fn debuts(content: &SystemContent, level: Level) -> impl Iterator<Item = Key<EnemyDef>> {
    let is_new = move |kind: &EnemyDef| {
        kind.appears(level, false) && content.campaign.is_debut(kind.from_level, level)
    };
    content.enemies.keys().filter(move |key| is_new(&content.enemies[*key]))
}
