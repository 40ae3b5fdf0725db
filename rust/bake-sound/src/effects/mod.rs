//! The sound effects, in families. Each id is the name of the function that makes it.
//!
//! Sounds that fire many times a second are short and quiet; rare ones are long and loud. The
//! player's weapons are bright and clean, and hostile ones are low and rough.

/// Pairs each function's name with its recipe.
macro_rules! named {
    ($($recipe:ident),* $(,)?) => {
        vec![$((stringify!($recipe), $recipe())),*]
    };
}

mod abilities;
mod drones;
mod impacts;
mod interface;
mod parts;
mod signals;
mod weapons;

use crate::recipe::Recipe;

pub type Family = Vec<(&'static str, Recipe)>;

pub fn one_shots() -> Family {
    [weapons::all(), impacts::all(), abilities::all(), signals::all(), interface::all()].concat()
}

pub fn loops() -> Family {
    drones::all()
}
