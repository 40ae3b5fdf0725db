//! What a card must add, beside a fitted item, so that nothing that the ship would lose is hidden.

use suns_combat::content::Powers;
use suns_loot::content::Category;

use super::line::Unit;
use super::{ItemView, StatLine};
use crate::text;

/// A line for each special part that either weapon has.
pub(super) fn gun_parts(view: &ItemView, other: &ItemView) -> Vec<StatLine> {
    let (Some(own), Some(theirs)) = (parts_of(view), parts_of(other)) else { return Vec::new() };
    let either =
        own.into_iter().zip(theirs).filter(|((has, _), (they_have, _))| *has || *they_have);
    either.map(|((_, line), _)| line).collect()
}

/// Whether a weapon has each part, and its line with or without it.
fn parts_of(view: &ItemView) -> Option<[(bool, StatLine); 3]> {
    let gun = view.item.gun(&view.content, None, &Powers::default())?;
    let weapon = &view.content.weapons[gun.weapon];
    let damage = |key, factor: f32| {
        (factor != 1.0, StatLine::new(key, gun.damage_a_second() * factor, Unit::PerSecond))
    };
    let blast = weapon.blast.map_or(0.0, |blast| blast.radius);
    Some([
        damage("sheet.against_hull", weapon.hull_factor),
        damage("sheet.at_full_heat", weapon.full_heat()),
        (blast > 0.0, StatLine::new("sheet.blast", blast, Unit::Plain)),
    ])
}

/// The perk, the Extension, homing, the main stat and the addons of `fitted`, where `view` has less.
pub(super) fn losses(view: &ItemView, fitted: &ItemView) -> Vec<String> {
    let (new, old, content) = (&view.item, &fitted.item, &*view.content);
    let mut lost = Vec::new();
    if let Some(perk) = old.perk.filter(|_| old.perk != new.perk) {
        lost.push(text::fill("loss.perk", &[("name", text::name("perk", perk.id()).to_string())]));
    }
    if homes(fitted) && !homes(view) {
        lost.push(text::tr("loss.homing"));
    }
    let (lines, addons) = (view.own_lines(), view.addon_lines());
    if old.kind != new.kind && old.kind.category(content) == Category::Extension {
        lost.push(text::name("item", old.kind.id()).to_string());
    } else {
        let unmatched = |old: &StatLine| lines.iter().all(|line| line.id != old.id);
        lost.extend(fitted.own_lines().into_iter().filter(unmatched).map(|old| old.in_words()));
    }
    let unmatched = |old: &StatLine| {
        !addons.iter().any(|addon| addon.id == old.id && addon.value.abs() >= old.value.abs())
    };
    lost.extend(fitted.addon_lines().into_iter().filter(unmatched).map(|old| old.text.to_string()));
    lost
}

fn homes(view: &ItemView) -> bool {
    let gun = view.item.gun(&view.content, None, &Powers::default());
    gun.is_some_and(|gun| view.content.weapons[gun.weapon].homing > 0.0)
}
