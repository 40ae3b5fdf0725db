//! The road from the first system to the last: how many enemies and which finds each level has,
//! which region it lies in, what modifies it, and how far a convoy may go.

use suns_base::content::{Curve, Id, Key, bounded};
use suns_base::dice::{Dice, Stream};
use suns_base::{Level, MAX_LEVEL, authored, definition, message};
use suns_combat::content::{ByRank, EnemyDef, EnemyFactors, Faction, Grant, HazardDef, Rank};

use super::{GoalDef, Reward, SystemContent};

/// What each level holds, and how a pilot travels between levels.
#[authored]
pub struct Campaign {
    /// Systems past this one are new, but keep its numbers.
    pub last_level: Level,
    /// The factor by which pay and the bare ship grow.
    pub growth: Curve,
    /// The enemies in a system, Elites and bosses included.
    pub enemies: Curve,
    /// How many of them are Elites.
    pub elites: Curve,
    /// How many of them are bosses.
    pub bosses: Curve,
    /// The Elites in a boss's cluster, rounded down.
    pub escorts: Curve,
    /// The average count of modifiers on a system.
    pub modifiers: Curve,
    /// The average count of finds in a system.
    pub finds: Curve,
    /// The levels that no convoy skips.
    pub landmarks: Vec<Landmark>,
    /// The first level that offers a convoy.
    pub convoy_from_level: Level,
    /// A convoy passes this many wormholes at least.
    pub convoy_least_jumps: Level,
    /// Wormholes for each level of the system that it leaves.
    #[serde(with = "bounded::Share")]
    pub convoy_jumps_a_level: f32,
    /// Of a skipped system's base EXP.
    #[serde(with = "bounded::Share")]
    pub convoy_exp: f32,
    /// Deaths in one system after which the pilot may retreat.
    pub retreat_after_deaths: u32,
    /// The factor on the odds of the kinds and the faction that a region favours.
    #[serde(with = "bounded::Positive")]
    pub favour: f32,
}

/// A level that no convoy skips. If it has a boss, the first one offers a prize.
#[authored]
pub struct Landmark {
    /// The system's number.
    pub level: Level,
    /// This boss takes one of the system's places.
    pub boss: Option<Key<EnemyDef>>,
    /// With none, its goal is picked as any system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Key<GoalDef>>,
}

/// A stretch of levels with a look and a hazard of its own.
#[authored]
pub struct Region {
    pub id: Id,
    /// Its first level. It lasts until the next region's.
    pub from_level: Level,
    pub hazard: Key<HazardDef>,
    /// The kinds of enemy that are more common in it.
    pub favours: Vec<Key<EnemyDef>>,
    /// Who holds it: the faction of each first route, and the most common of the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faction: Option<Key<Faction>>,
}
definition!(Region, "region", message!("region"));

/// A twist on one system, shown before the jump.
#[authored]
pub struct Modifier {
    pub id: Id,
    /// The first level that can have it.
    pub from_level: Level,
    #[serde(default)]
    pub enemies: EnemyFactors,
    /// What it does to the player's ship.
    #[serde(default)]
    pub grants: Grant,
}
definition!(Modifier, "modifier", message!("modifier"));

impl Campaign {
    pub fn landmark(&self, level: Level) -> Option<&Landmark> {
        self.landmarks.iter().find(|landmark| landmark.level == level)
    }

    pub fn enemy_counts(&self, level: Level) -> ByRank<usize> {
        let total = self.enemies.at(level).round() as usize;
        let guardian = self.landmark(level).is_some_and(|landmark| landmark.boss.is_some());
        let boss = (self.bosses.at(level) as usize).max(usize::from(guardian)).min(total);
        let elite = (self.elites.at(level).round() as usize).min(total - boss);
        ByRank { normal: total - boss - elite, elite, boss }
    }

    /// The first level with a boss that no landmark names.
    pub fn first_level_with_bosses(&self) -> Option<Level> {
        (1..=self.last_level.min(MAX_LEVEL)).find(|level| self.bosses.at(*level) >= 1.0)
    }

    fn convoy_jumps(&self, level: Level) -> Level {
        ((level as f32 * self.convoy_jumps_a_level) as Level).max(self.convoy_least_jumps)
    }

    /// Whether `level` can be a pilot's first system at or past `from_level`. What is held back
    /// until then is sure to be there, so that no convoy carries a pilot past all that is new.
    pub fn is_debut(&self, from_level: Level, level: Level) -> bool {
        let span =
            if from_level > self.convoy_from_level { self.convoy_jumps(from_level) } else { 1 };
        from_level > 1 && (from_level..from_level.saturating_add(span)).contains(&level)
    }

    /// The first landmark past `level` that has a boss of its own.
    pub fn next_guardian(&self, level: Level) -> Option<&Landmark> {
        let ahead = self.landmarks.iter().filter(|one| one.level > level && one.boss.is_some());
        ahead.min_by_key(|landmark| landmark.level)
    }

    /// Where a convoy from `level` would arrive, if that is further than the next system.
    pub fn convoy_destination(&self, level: Level) -> Option<Level> {
        let jumps = self.convoy_jumps(level);
        let stops =
            self.landmarks.iter().map(|landmark| landmark.level).filter(|stop| *stop > level);
        let destination = stops.fold(level.saturating_add(jumps).min(MAX_LEVEL), Level::min);
        (level >= self.convoy_from_level && destination > level + 1).then_some(destination)
    }
}

impl SystemContent {
    pub fn region_at(&self, level: Level) -> Key<Region> {
        let reached = self.regions.iter().filter(|(_, region)| region.from_level <= level.max(1));
        let region = reached.max_by_key(|(_, region)| region.from_level);
        region.expect("checked content has a region at level 1").0
    }

    /// A landmark has no modifier: its fight is the same for every player.
    pub fn modifiers_at(&self, seed: u64, level: Level) -> Vec<Key<Modifier>> {
        if self.campaign.landmark(level).is_some() {
            return Vec::new();
        }
        let mut dice = Dice::new(seed, Stream::Modifiers, level);
        let count = dice.round(self.campaign.modifiers.at(level));
        let open = self.modifiers.iter().filter(|(_, modifier)| modifier.from_level <= level);
        dice.several(count, open.map(|(key, _)| key))
    }
}

/// Something optional to fly to.
#[authored]
pub struct FindDef {
    pub id: Id,
    /// The first level that can have it.
    pub from_level: Level,
    /// How near the ship must stay, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// How long the ship must stay.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    /// Normals that must be beaten first.
    #[serde(default)]
    pub ambush: u8,
    /// One item as each of these ranks drops it.
    #[serde(default)]
    pub items: Vec<Rank>,
    /// A share of the system's income.
    #[serde(default, with = "bounded::NotNegative")]
    pub credits: f32,
    /// A share of the hull.
    #[serde(default, with = "bounded::Share")]
    pub repair: f32,
}
definition!(FindDef, "find", message!("find"));

impl FindDef {
    pub fn reward(&self) -> Reward {
        let (credits, repair) = (self.credits, self.repair);
        Reward { credits, repair, items: self.items.clone(), ..Reward::default() }
    }
}
