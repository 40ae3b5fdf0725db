//! Every trigger, action and rule of the story format.

mod actions;
mod ground;
mod knowledge;
mod limits;
mod rules;
mod stops;
mod table;
mod triggers;
mod turns;
