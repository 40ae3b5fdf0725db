//! `Ship` and `Weapon`: nodes that work alone, or mirror a ship of a running `Simulation`.

mod activity;
mod damage_sum;
mod node;
mod numbers;
mod readout;
mod solo;
mod weapon;
mod weapon_numbers;

pub use node::Ship;
pub use readout::ShipReadout;
