//! Fighting: ships of every team, their weapons, the Swarm, and the one path that damage takes.
//!
//! A [`fight::Fight`] is the state, and [`phases::tick`] moves it on. Nothing here knows of a
//! player, of items or of a campaign: a ship has a team, a helm that steers it and a loadout.
//!
//! Each module uses only those before it in this order: `content`, `space`, `ship`, `event`,
//! `fight`, `steering`, `damage`, `phases`.

pub mod content;
pub mod damage;
pub mod event;
pub mod fight;
pub mod phases;
pub mod ship;
pub mod space;
mod steering;
