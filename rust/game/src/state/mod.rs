//! All that a game remembers. Saving it and loading it loses nothing.

mod arena;
mod game_state;
mod gear;
mod goal;
mod hive;
mod kit;
mod mode;
mod pickup;
mod start;

mod progress;
mod set_aside;
mod survey;
mod system;

pub use crate::draft::Pilot;
pub use game_state::{State, Streams};
pub use goal::{Goal, GoalReport, GoalStage, WaveClock};
pub use hive::{Hive, HiveStage, PowerUp};
pub use mode::Mode;
pub use pickup::{Loot, Pickup};
pub use progress::{Progress, Record, Tuning};
pub(crate) use set_aside::{Belonging, StatePart, Waiting};
pub use set_aside::{Missing, SetAside};
pub use start::Start;
pub use system::System;
