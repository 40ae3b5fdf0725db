//! The one kind of ship. The player's, an enemy, a wingman, a drone and a story's prop all have a
//! team, a body, vitals, statuses, guns and a loadout. They differ in the helm that steers them.

mod gun;
mod gun_spec;
mod helm;
mod identity;
mod loadout;
mod role;
mod routine;
mod situation;
mod statuses;
mod timers;
mod vessel;
mod vitals;

pub use gun::{Beam, Gun, Pull, Tempo};
pub use gun_spec::GunSpec;
pub use helm::{Controls, Drone, Duty, Escort, EscortKit, Helm, Manual, Score};
pub use identity::{Culprit, Origin, Owner, ShipId, Source, Team};
pub use loadout::{Ability, Loadout};
pub use role::{Mounting, Overrides, Role, Spawn};
pub use routine::{AttackStep, Routine, Warning};
pub use situation::Situation;
pub use statuses::{Status, StatusRule, Statuses};
pub use timers::Timers;
pub use vessel::Ship;
pub use vitals::{Energy, Pool, Shield, Vitals, Wound};
