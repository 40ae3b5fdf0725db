//! The expedition of a day, which is the same for everyone.

use chrono::{Datelike, NaiveDate};
use suns_base::{Message, message};
use suns_game::Content;
use suns_game::expedition::Setup;

use super::CODE_SEEDS;
use crate::replay::Digest;

/// The set-up for a date written as `2027-01-31`: Heat 0 and no locks, with the ships in turn.
pub fn daily(content: &Content, date: &str) -> Result<Setup, Message> {
    // A date has one spelling, since the profile knows a daily by it.
    let is_plain = |day: &NaiveDate| (1..=9999).contains(&day.year()) && day.to_string() == date;
    let day = date.parse().ok().filter(is_plain).ok_or_else(|| {
        message!("`{date}` is not a date; expected a year, month and day such as 2027-01-31", date)
    })?;
    let number = day.num_days_from_ce().unsigned_abs();
    let seed = u64::from(Digest::new().word(number).finish()) % CODE_SEEDS;
    let ships: Vec<_> = content.ships.keys().collect();
    let ship = ships[number as usize % ships.len()];
    Ok(Setup { daily: Some(date.to_owned()), ..Setup::new(seed, ship) })
}
