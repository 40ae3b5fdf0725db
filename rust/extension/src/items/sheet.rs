//! The ship's stat sheet.

use suns_base::factor;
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
    FIGURES.iter().map(|figure| figure.line(stats)).collect()
}

/// A number of the sheet, and how it is read from a loadout.
pub(super) struct Figure {
    pub id: &'static str,
    pub unit: Unit,
    pub read: fn(&Loadout) -> f32,
    pub less_is_better: bool,
}

impl Figure {
    const fn gain(id: &'static str, unit: Unit, read: fn(&Loadout) -> f32) -> Self {
        Self { id, unit, read, less_is_better: false }
    }

    const fn cost(id: &'static str, unit: Unit, read: fn(&Loadout) -> f32) -> Self {
        Self { id, unit, read, less_is_better: true }
    }

    pub fn line(&self, stats: &Loadout) -> StatLine {
        let line = StatLine::new(&format!("sheet.{}", self.id), (self.read)(stats), self.unit);
        StatLine { less_is_better: self.less_is_better, ..line }
    }
}

pub(super) static FIGURES: [Figure; 15] = [
    Figure::gain("damage_a_second", Unit::PerSecond, |ship| guns(ship, GunSpec::damage_a_second)),
    Figure::gain("hull", Unit::Plain, |ship| ship.hull),
    Figure::cost("armour", Unit::Percent, hull_damage),
    Figure::gain("shield", Unit::Plain, |ship| ship.shield),
    Figure::gain("shield_regen", Unit::PerSecond, |ship| ship.shield_regen),
    Figure::cost("shield_delay", Unit::Seconds, |ship| ship.shield_delay),
    Figure::gain("energy", Unit::Plain, |ship| ship.energy),
    Figure::gain("energy_regen", Unit::PerSecond, |ship| ship.energy_regen),
    Figure::cost("energy_a_second", Unit::PerSecond, |ship| guns(ship, GunSpec::energy_a_second)),
    Figure::gain("speed", Unit::Plain, |ship| ship.speed),
    Figure::gain("range", Unit::Percent, |ship| ship.bonus(Stat::RangePct)),
    Figure::gain("shot_speed", Unit::Percent, |ship| ship.bonus(Stat::ShotSpeedPct)),
    Figure::gain("pickup_range", Unit::Plain, |ship| ship.pickup_range),
    Figure::gain("exp", Unit::Percent, |ship| ship.bonus(Stat::ExpPct)),
    Figure::gain("credits", Unit::Percent, |ship| ship.bonus(Stat::CreditsPct)),
];

fn guns(ship: &Loadout, read: fn(&GunSpec) -> f32) -> f32 {
    ship.guns.iter().flatten().map(read).sum()
}

/// By how many percent a hit to the hull is changed.
fn hull_damage(ship: &Loadout) -> f32 {
    let bonus = |stat| factor(ship.bonus(stat));
    (bonus(Stat::HullDamagePct) * bonus(Stat::DamageTakenPct) / ship.armour - 1.0) * 100.0
}
