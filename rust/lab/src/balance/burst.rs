//! How long a ship's energy lasts.

use suns_autopilot::SystemReport;
use suns_base::{TICK, TICKS_PER_SECOND};
use suns_combat::ship::{Gun, GunSpec, Pull, Tempo, Vitals};
use suns_game::Content;
use suns_loot::items::Item;

/// Energy that lasts this long counts as lasting no longer.
const LONGEST: u32 = 300 * TICKS_PER_SECOND;

/// Seconds from full to empty for a reported ship that fires the starting weapons at its level.
pub fn burst_seconds(content: &Content, report: &SystemReport) -> f64 {
    let (stats, level) = (&report.stats, content.scale.effective(report.level));
    let kit = content.ship.starting_kit.iter();
    let specs = kit.filter_map(|kind| Item::plain(*kind, level).gun(content, None, &stats.powers));
    let mut guns: Vec<(GunSpec, Gun)> = specs.map(|spec| (spec, Gun::default())).collect();
    let mut vitals = Vitals::full(stats);
    let lasts = (0..LONGEST).take_while(|_| {
        vitals.recharge(stats, 1.0, 1.0);
        guns.iter_mut().all(|(spec, gun)| {
            gun.pull(true, spec, Tempo::STEADY, &mut vitals.energy) != Pull::Starved
        })
    });
    lasts.count() as f64 * f64::from(TICK)
}
