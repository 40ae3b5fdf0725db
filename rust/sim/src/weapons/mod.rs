//! Weapons, from the trigger to the damage: guns fire shots and beams, which strike ships.

mod beam;
mod definition;
mod gun;
mod hit;
mod shot;
mod trigger;

pub use beam::Beam;
pub use definition::{Blast, Bolt, Delivery, Mine, Ramp, WeaponDef};
pub use gun::{Gun, GunSpec, Pull, Tempo};
pub use hit::HitRules;
pub(crate) use shot::Landing;
pub use shot::{Assailant, MAX_SHOTS, Shot, Side};
