//! The crystal game, as scripts see it. Lengths are in ball diameters.

mod book;
mod commands;
mod round;
mod views;

pub use round::CrystalRound;
pub use views::power_of;
