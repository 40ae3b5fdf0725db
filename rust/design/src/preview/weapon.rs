//! What an average weapon of a kind does on a bare ship. Its damage is measured on the weapon range.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Key;
use suns_base::geometry::Circle;
use suns_combat::content::{Rank, WeaponDef};
use suns_game::Content;
use suns_loot::content::ItemKind;
use suns_loot::items::Item;

use super::{Preview, around_origin, film, ship};
use crate::trial::{self, Range, dummy_kind};

const FILM_SECONDS: u32 = 5;

pub(super) fn of(content: &Content, kind: Key<WeaponDef>, level: Level) -> Result<Preview, String> {
    let (weapon, stats) = (&content.weapons[kind], ship::bare_loadout(content, level));
    let item = Item::plain(ItemKind::Weapon(kind), level);
    let spec = item.gun(content, None, &stats.powers).expect("the item is a weapon");
    let measure = |shielded, endless_energy| {
        trial::range(content, kind.id(), Range { level, shielded, endless_energy })
            .map(trial::damage_a_second)
    };
    let (on_shield, on_hull) = (measure(true, true)?, measure(false, true)?);
    let affordable =
        if on_shield > 0.0 { (measure(true, false)? / on_shield).min(1.0) } else { 0.0 };

    let mut preview = Preview::new(format!("{}, level {level}", kind.id()));
    preview.add_figure("hit", "One hit", spec.damage);
    preview.add_figure("rate", "Shots a second", spec.rate);
    preview.add_figure("on_shield", "Damage a second, shield", on_shield);
    preview.add_figure("on_hull", "Damage a second, hull", on_hull);
    preview.add_figure("energy", "Energy a second", spec.energy_a_second());
    preview.add_figure("affordable_pct", "% that recharge pays for", affordable * 100.0);
    let reach = trial::reach(content, kind)?;
    preview.add_figure("range", "Range", reach);
    if weapon.drop_weight == 0.0 {
        let power = ship::specimen(content, dummy_kind(content), Rank::Normal, level).loadout.power;
        preview.add_figure("enemy_hit", "One hit from a Normal", power * weapon.hit);
    }
    preview.add_ring("Range", around_origin(reach));
    if let Some(blast) = weapon.blast {
        preview.add_ring("Blast", Circle::new(Vec2::X * reach, blast.radius));
    }
    let range = Range { level, shielded: false, endless_energy: true };
    preview.film = film::of(trial::firing(trial::range(content, kind.id(), range)?), FILM_SECONDS);
    Ok(preview)
}
