//! A Hive: a beacon that calls the Swarm into a bounded arena, a round at a time.
//!
//! It can be woken once its system is clear, and only once. After each round the player banks what
//! the rounds have earned, or stakes it on the next; a death loses the stake and nothing else.
//! Survival is a Hive that offers no such choice, and never ends but by a death.

mod laying;
mod power_ups;
mod rounds;
mod rules;
mod site;
mod stake;
mod state;
mod survival;

pub use power_ups::{PowerUp, PowerUpDef};
pub use rules::{HiveRules, KitItem, Prize, Rounds, SurvivalRules};
pub(crate) use site::find_site;
pub use stake::{HiveChoice, Stake};
pub use state::{Hive, HiveStage};
