//! The autopilot in staged and whole games. One program, since each would compile the simulation's generics anew.

mod arms;
mod bosses;
mod common;
mod drafting;
mod events;
mod goals;
mod hives;
mod play;
mod random_builds;
mod saved_games;
mod stalls;
mod stories;
