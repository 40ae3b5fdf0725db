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
mod bosses;
mod crystal;
mod drones;
mod goals;
mod impacts;
mod interface;
mod kindled;
mod lattice;
mod manoeuvres;
pub mod parts;
mod signals;
mod swarm;
mod system;
mod talents;
mod weapons;

use crate::recipe::Recipe;

pub type Family = Vec<(&'static str, Recipe)>;

pub fn one_shots() -> Family {
    families().into_iter().flat_map(|(_, family)| family).collect()
}

pub fn families() -> [(&'static str, Family); 14] {
    [
        ("weapons", weapons::all()),
        ("lattice", lattice::all()),
        ("kindled", kindled::all()),
        ("impacts", impacts::all()),
        ("bosses", bosses::all()),
        ("goals", goals::all()),
        ("abilities", abilities::all()),
        ("manoeuvres", manoeuvres::all()),
        ("talents", talents::all()),
        ("crystal", crystal::all()),
        ("system", system::all()),
        ("swarm", swarm::all()),
        ("signals", signals::all()),
        ("interface", interface::all()),
    ]
}

pub fn loops() -> Family {
    drones::all()
}
