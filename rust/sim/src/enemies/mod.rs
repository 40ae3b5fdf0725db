//! Enemies. A kind is data: a way to steer and a round of attacks for each phase of its life.
//! A rank, a level and an Elite's traits turn it into a ship.

mod action;
mod attack;
mod definition;
mod enemy;
mod steering;
mod threat;
mod upkeep;
mod wreck;

pub use attack::{Routine, Stage, Warning};
pub use definition::{
    Action, Attack, Barrage, EnemyDef, Phase, Steering, Telegraph, TraitDef, TraitEffect,
};
pub use enemy::{Ailments, Enemy, Origin, Spawn};
pub use threat::{ByRank, Difficulty, Instincts, Might, Rank, RankRules, Threat};
