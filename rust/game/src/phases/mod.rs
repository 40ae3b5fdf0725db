//! The phases of a tick that lie outside the fight. Each takes only what it uses.

mod clear;
mod dropper;
mod finds;
mod goal;
mod pay;
mod pickups;
mod power_ups;
mod rounds;
mod stasis;
mod waves;

pub(crate) use clear::judge_clear;
pub(crate) use dropper::Dropper;
pub(crate) use finds::work_finds;
pub(crate) use goal::run_goal;
pub(crate) use pay::pay_for_wrecks;
pub(crate) use pickups::pull_pickups;
pub(crate) use power_ups::{offer_power_up, take_power_up, use_power_up};
pub(crate) use rounds::{count_kills, judge_round, lay_eggs, run_round};
pub(crate) use stasis::{disable, hold_in_stasis};
pub(crate) use waves::{rout_stragglers, send_waves};
