//! A goal is the way to a system's last enemy. It is made of parts, so a new one is only data: a task,
//! and any of a site, a ward, a quarry, waves, rivals and a time limit. Failing it costs its bonus.

use strum::IntoStaticStr;
use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::EnemyDef;

use super::Reward;

/// What a system asks of the player, besides its clear.
#[authored]
pub struct GoalDef {
    pub id: Id,
    /// The first level at which it is picked at random.
    #[serde(default = "bounded::one::<Level>")]
    pub from_level: Level,
    /// Its odds among the goals of its level. With 0 it comes only where something names it.
    #[serde(default, with = "bounded::NotNegative")]
    pub weight: f32,
    /// What wins it.
    pub task: Task,
    /// It begins when the ship comes here. With no site and no quarry, it begins at once.
    pub site: Option<Site>,
    pub ward: Option<Ward>,
    pub quarry: Option<Quarry>,
    pub waves: Option<Waves>,
    /// The system's first boss comes alone, once every other enemy has gone.
    #[serde(default)]
    pub finale: bool,
    /// Every other cluster is of a second faction, at war with the first.
    #[serde(default)]
    pub rivals: bool,
    /// The factor on how many props lie by the clusters.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub props: f32,
    pub limit: Option<TimeLimit>,
    /// Paid at the clear, if it has been won.
    #[serde(default)]
    pub bonus: Reward,
}
definition!(GoalDef, "goal", message!("goal"));

#[authored(Copy, IntoStaticStr)]
pub enum Task {
    /// Destroy every enemy.
    Clear,
    /// Destroy the goal's quarry, or else the system's first boss.
    Quarry,
    /// Destroy every wave.
    Waves,
    /// See the ward to the Natives' station. It flies only while the ship is near.
    Arrival,
    /// Stay by the site.
    Hold {
        /// For so long in all.
        #[serde(with = "bounded::Positive")]
        seconds: f32,
        /// Within so many pixels.
        #[serde(with = "bounded::Positive")]
        radius: f32,
    },
    /// Have enemies destroyed by each other, by props or by hazards.
    Mishaps {
        /// Of the system's enemies, rounded up.
        #[serde(with = "bounded::Share")]
        share: f32,
    },
}

#[authored(Copy, Eq)]
pub enum Site {
    /// A short flight from the start.
    Ahead,
    /// The Natives' planet.
    Home,
}

/// A ship at the site. The goal fails if it is destroyed.
#[authored(Copy)]
pub struct Ward {
    pub enemy: Key<EnemyDef>,
    /// Its hull, as the seconds for which it would survive one Normal enemy's fire.
    #[serde(with = "bounded::Positive")]
    pub hull: f32,
}

/// A ship that takes the place of a Normal. The goal begins when it wakes.
#[authored(Copy)]
pub struct Quarry {
    pub enemy: Key<EnemyDef>,
    /// The rest of its cluster are of this kind.
    pub guards: Option<Key<EnemyDef>>,
}

/// Clusters that arrive one by one once the goal has begun. They come out of the system's count.
#[authored(Copy)]
pub struct Waves {
    /// Of the clusters that have no boss and no quarry, rounded up.
    #[serde(with = "bounded::Share")]
    pub share: f32,
    /// The time between two. The next comes sooner if nothing is awake.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
}

/// The goal fails so long after it has begun.
#[authored(Copy)]
pub struct TimeLimit {
    /// In any system.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    /// Extra seconds for each Normal enemy's worth of health in the system.
    #[serde(default, with = "bounded::NotNegative")]
    pub seconds_a_normal: f32,
}

/// What all goals and routes have in common. Distances are in pixels.
#[authored]
pub struct EncounterRules {
    /// The average count of wormholes to a system that is no landmark.
    #[serde(with = "bounded::Positive")]
    pub routes: f32,
    /// From the start to a site ahead.
    #[serde(with = "bounded::NotNegative")]
    pub site_distance: f32,
    /// A goal begins when the ship is this near to its site, and a ward flies while it is.
    #[serde(with = "bounded::Positive")]
    pub reach: f32,
    /// With no other enemy left, a goal begins by itself after so many seconds.
    #[serde(with = "bounded::NotNegative")]
    pub patience: f32,
    /// From what a wave attacks to where it arrives.
    #[serde(with = "bounded::NotNegative")]
    pub wave_distance: f32,
    /// The same for a finale's boss, which arrives in sight.
    #[serde(with = "bounded::NotNegative")]
    pub finale_distance: f32,
    /// Seconds with nothing awake after which the next wave comes.
    #[serde(with = "bounded::NotNegative")]
    pub lull: f32,
    /// While nothing is awake the ship cruises, until it is this near to an enemy.
    #[serde(with = "bounded::NotNegative")]
    pub cruise_ends: f32,
    /// Between two clusters at war.
    #[serde(with = "bounded::NotNegative")]
    pub front: f32,
}
