//! Weapons, from the trigger to the damage: guns fire shots and beams, which strike ships.

mod beam;
mod definition;
mod flight;
mod gun;
mod hit;
mod magazine;
mod shot;
mod target;
mod traffic;
mod trigger;

pub use beam::Beam;
pub use definition::{Blast, Bolt, Delivery, Mine, Ramp, WeaponDef};
pub(crate) use flight::Landing;
pub use gun::{Gun, GunSpec, Pull, Tempo};
pub use hit::HitRules;
pub use magazine::Magazine;
pub use shot::{Assailant, MAX_SHOTS, Shot, Side};
