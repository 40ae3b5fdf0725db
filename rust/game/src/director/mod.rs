//! Stories in the game. `suns_story` decides what happens; this module tells it what the ship has
//! done, and stages its answers: dialogue, sites, arenas, fights, wingmen, gifts and standing.

mod arena;
mod command;
mod effects;
mod fights;
mod gifts;
mod influence;
mod news;
mod payments;
mod stage;
mod stops;
mod telling;
mod turns;
mod whereabouts;
mod wingmen;

pub use telling::ActiveStory;
