//! The ship's stat sheet.

use suns_combat::content::Stat;
use suns_combat::ship::{GunSpec, Loadout};
use suns_loot::appraisal::rating;
use suns_loot::outfit::Outfit;

use super::StatLine;
use super::line::Unit;

pub fn stat_sheet(outfit: Outfit<'_>) -> Vec<StatLine> {
    let mut lines = vec![StatLine::new("sheet.rating", rating(&outfit), Unit::Plain)];
    lines.extend(ship_numbers(&outfit.loadout()));
    lines
}

/// The lines that need no measuring.
pub fn ship_numbers(stats: &Loadout) -> Vec<StatLine> {
    let guns = || stats.guns.iter().flatten();
    let damage = guns().map(GunSpec::damage_a_second).sum();
    let drain = guns().map(GunSpec::energy_a_second).sum();
    let bonus = |key, stat| StatLine::new(key, stats.bonus(stat), Unit::Percent);
    vec![
        StatLine::new("sheet.damage_a_second", damage, Unit::PerSecond),
        StatLine::new("sheet.hull", stats.hull, Unit::Plain),
        StatLine::new("sheet.armour", (1.0 / stats.armour - 1.0) * 100.0, Unit::Percent).cost(),
        StatLine::new("sheet.shield", stats.shield, Unit::Plain),
        StatLine::new("sheet.shield_regen", stats.shield_regen, Unit::PerSecond),
        StatLine::new("sheet.shield_delay", stats.shield_delay, Unit::Seconds).cost(),
        StatLine::new("sheet.energy", stats.energy, Unit::Plain),
        StatLine::new("sheet.energy_regen", stats.energy_regen, Unit::PerSecond),
        StatLine::new("sheet.energy_a_second", drain, Unit::PerSecond).cost(),
        StatLine::new("sheet.speed", stats.speed, Unit::Plain),
        bonus("sheet.range", Stat::RangePct),
        bonus("sheet.shot_speed", Stat::ShotSpeedPct),
        StatLine::new("sheet.pickup_range", stats.pickup_range, Unit::Plain),
        bonus("sheet.exp", Stat::ExpPct),
        bonus("sheet.credits", Stat::CreditsPct),
    ]
}
