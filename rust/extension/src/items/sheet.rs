//! The ship's stat sheet.

use suns_sim::items::rating;
use suns_sim::powers::Stat;
use suns_sim::ship::{Outfit, ShipStats};
use suns_sim::weapons::GunSpec;

use super::StatLine;
use super::line::Unit;

pub fn stat_sheet(outfit: Outfit<'_>) -> Vec<StatLine> {
    let stats = ShipStats::of(outfit);
    let guns = || stats.guns.iter().flatten();
    let bonus = |key, stat| StatLine::new(key, stats.bonuses[stat], Unit::Percent);
    vec![
        StatLine::new("sheet.rating", rating(outfit), Unit::Plain),
        StatLine::new(
            "sheet.damage_a_second",
            guns().map(GunSpec::damage_a_second).sum(),
            Unit::PerSecond,
        ),
        StatLine::new("sheet.hull", stats.hull, Unit::Plain),
        StatLine::new("sheet.armour", (1.0 / stats.armour - 1.0) * 100.0, Unit::Percent).cost(),
        StatLine::new("sheet.shield", stats.shield, Unit::Plain),
        StatLine::new("sheet.shield_regen", stats.shield_regen, Unit::PerSecond),
        StatLine::new("sheet.shield_delay", stats.shield_delay, Unit::Seconds).cost(),
        StatLine::new("sheet.energy", stats.energy, Unit::Plain),
        StatLine::new("sheet.energy_regen", stats.energy_regen, Unit::PerSecond),
        StatLine::new(
            "sheet.energy_a_second",
            guns().map(GunSpec::energy_a_second).sum(),
            Unit::PerSecond,
        )
        .cost(),
        StatLine::new("sheet.speed", stats.speed, Unit::Plain),
        bonus("sheet.range", Stat::RangePct),
        bonus("sheet.shot_speed", Stat::ShotSpeedPct),
        StatLine::new("sheet.pickup_range", stats.pickup_range, Unit::Plain),
        bonus("sheet.exp", Stat::ExpPct),
        bonus("sheet.credits", Stat::CreditsPct),
    ]
}
