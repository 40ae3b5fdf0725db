//! `Ship` and `Weapon`: nodes that mirror a ship of a fight. The fight is a `Simulation`'s, or the
//! `Skirmish` that lone ships share.

mod activity;
mod announce;
mod clock;
mod damage_sum;
mod fleet;
mod game_fight;
mod lone;
mod node;
mod numbers;
mod readout;
mod skirmish;
mod weapon;
mod weapon_numbers;

pub use fleet::{Fleet, Side, kind_of};
pub use game_fight::GameFight;
pub use node::{Link, Ship};
