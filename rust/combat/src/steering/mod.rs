//! How each helm moves its ship, and how the Swarm moves. None of these can hurt anything.

mod escorts;
mod manual;
mod roles;
mod squad;
mod swarm;

pub(crate) use escorts::fly_escorts;
pub(crate) use manual::fly_manual;
pub(crate) use roles::fly_roles;
pub(crate) use swarm::move_creatures;
